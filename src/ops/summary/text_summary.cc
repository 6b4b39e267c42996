#include <cstddef>

#include "base/scratch.h"
#include "lanewise/summary.h"
#include "ops/summary/messages.h"
#include "ops/summary/transfer.h"
#include "ops/summary/wire.h"

namespace lanewise {

// TensorBoard's text plugin takes a string tensor; this one has rank 0.
[[gnu::cold]] Status textSummary(const Tensor& tag, const Tensor& text, Tensor& result) {
  constexpr int kStringDType = 7;
  Scratch scratch;
  Bytes tagBytes;
  Bytes textBytes;
  std::byte* summary = nullptr;
  LANEWISE_TRY(readWhole(tag, scratch, tagBytes));
  LANEWISE_TRY(readWhole(text, scratch, textBytes));
  LANEWISE_TRY(scratch.take(kValueRoom + tag.size() + text.size(), summary));

  WireWriter wire(summary);
  writeValue(wire, tagBytes, [&] {
    wire.messageField(ValueField::kTensor, [&] {
      wire.varintField(TensorField::kDType, kStringDType);
      wire.bytesField(TensorField::kShape, {});
      wire.bytesField(TensorField::kStrings, textBytes);
    });
    wire.messageField(ValueField::kMetadata, [&] { writePluginData(wire, "text", {}); });
  });
  return writeWhole(wire.written(), result);
}

}  // namespace lanewise
