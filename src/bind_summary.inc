#include "lanewise/records.h"
#include "lanewise/short_scalar.h"
#include "lanewise/summary.h"

namespace lanewise::embind {
namespace {

ShortScalar shortScalar;

template <size_t kSize>
emscripten::val viewOf(std::array<std::byte, kSize>& bytes) {
  return emscripten::val(
      emscripten::typed_memory_view(kSize, reinterpret_cast<uint8_t*>(bytes.data())));
}

}  // namespace

EMSCRIPTEN_BINDINGS(summary) {
  OP(scalarSummary, In text, In lengths, In values, Out result);
  OP(histogramSummary, In tag, In description, In values, int buckets, Out result);
  OP(textSummary, In tag, In text, Out result);
  OP(hparamsSummary, In text, In lengths, In kinds, In numbers, double startTime, Out result);
  OP(versionRecord, double wallTime, Out record);
  OP(restartRecord, double wallTime, int64_t step, Out record);
  OP(summaryRecord, double wallTime, int64_t step, In summary, Out record);

  using emscripten::function;
  function("shortScalarTag", +[] { return viewOf(shortScalar.tag); });
  function("shortScalarMessage", +[] { return viewOf(shortScalar.message); });
  function(
      "shortScalarSummary",
      +[](int tagSize, float value) { return shortScalar.summary(tagSize, value); });
  function(
      "shortScalarRecord", +[](int tagSize, float value, double time, int64_t step) {
        return shortScalar.record(tagSize, value, time, step);
      });
}

}  // namespace lanewise::embind
