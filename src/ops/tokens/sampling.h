#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/rows.h"
#include "lanewise/dtype.h"
#include "ops/tokens/draws.h"

// The two ways to filter rows and draw from them, which give the same samples.
namespace lanewise {

// A call's checked settings.
struct Sampling {
  int samplesPerRow;
  double temperature;  // above 0
  int topK;            // from 1 to the length of a row
  double topP;
  // What min-p asks of (logit - max) / temperature. It is -infinity if that keeps all.
  double lowestExponent;
};

// A row that cannot be drawn from, since its first logit by rank is not finite.
struct BadRow {
  int index = INT32_MAX;  // of no row
  double first = 0;

  explicit operator bool() const { return index != INT32_MAX; }
};

inline constexpr int kLongestShortSampled = 64;

// Follows the definition step by step, in double, for rows of at most kLongestShortSampled logits.
// It stops at a bad row.
BadRow sampleShortRows(const Sampling& sampling, Row& elements, int length, Uniforms& uniforms,
                       int32_t* samples);

// For rows of any length, in linear time.
class LongRows {
 public:
  LongRows(const Sampling& sampling, DType dtype, int length)
      : sampling_(sampling), dtype_(dtype), length_(length) {}

  int64_t workspaceBytes() const;
  double nanosPerRow() const;

  // It stops at a bad row.
  BadRow sample(const Rows& rows, Uniforms& uniforms, int32_t* samples) const;

 private:
  const Sampling& sampling_;
  DType dtype_;
  int length_;
};

}  // namespace lanewise
