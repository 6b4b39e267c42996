#pragma once

#include <cstdint>

#include "lanewise/status.h"
#include "lanewise/tensor.h"

// TensorFlow's Summary protocol buffers. Text and results are uint8 tensors, and text is UTF-8.
namespace lanewise {

// A Summary that pairs each tag with a value, rounded to float32.
//
// The tags come as JavaScript can produce them in one step: `text` has them all, with one ASCII
// character between neighbours, and the int32 `lengths` count their UTF-16 code units. `lengths`
// has the shape of `values`, though a single tag takes one element of any rank.
Status scalarSummary(const Tensor& text, const Tensor& lengths, const Tensor& values,
                     Tensor& result);

inline constexpr int kMaxBuckets = 10'000;

// A Summary with a histogram of the finite `values`, in `buckets` equal buckets from the least to
// the greatest. Equal values make one bucket, and no values none. If some values are not finite, a
// scalar with the tag "<tag>/non_finite" follows and counts them.
Status histogramSummary(const Tensor& tag, const Tensor& description, const Tensor& values,
                        int buckets, Tensor& result);

// A Summary with `text`, which TensorBoard shows as Markdown.
Status textSummary(const Tensor& tag, const Tensor& text, Tensor& result);

enum class HParamKind : uint8_t { kNumber, kString, kBool };

// A Summary with the hyperparameters of a run that began `startTime` seconds after 1970.
//
// Each has a uint8 HParamKind in `kinds`, a float64 in `numbers`, and two strings in `text` and
// `lengths`, which are as for scalarSummary. The first string is its name. Its value is the second
// string or the number, as its kind says.
Status hparamsSummary(const Tensor& text, const Tensor& lengths, const Tensor& kinds,
                      const Tensor& numbers, double startTime, Tensor& result);

}  // namespace lanewise
