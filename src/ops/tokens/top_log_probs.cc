#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/operands.h"
#include "engine/rows.h"
#include "lanewise/tokens.h"
#include "ops/softmax/rows.h"
#include "ops/softmax/rules.h"
#include "ops/tokens/top_k.h"
#include "simd/convert.h"
#include "simd/exp.h"

namespace lanewise {
namespace {

template <class T>
class TopLogProbs {
 public:
  HWY_NOINLINE TopLogProbs(WorkspaceLayout& layout, const TopK& top, double temperature)
      : top_(top),
        temperature_(static_cast<T>(temperature)),
        rowsAtOnce_(std::max(kLogitsAtOnce / top.length, 1)),
        converts_(top.dtype != kDTypeOf<T>),
        selection_(layout.take<std::byte>(top.workspaceBytes())),
        chosen_(layout.take<std::byte>(converts_ ? int64_t{rowsAtOnce_} * top.k * sizeOf(top.dtype)
                                                 : 0)),
        converted_(layout.take<T>(converts_ ? rowsAtOnce_ * top.length : 0)) {}

  void compute(const Rows& rows) const {
    rows.forEach(
        [&](Row& elements, int index) {
          computeSome(elements, reinterpret_cast<T*>(rows.results[0]) + (index * top_.k),
                      reinterpret_cast<int32_t*>(rows.results[1]) + (index * top_.k));
        },
        rowsAtOnce_);
  }

 private:
  static constexpr int kLogitsAtOnce = 4096;

  void computeSome(Row& elements, T* values, int32_t* indices) const {
    const int count = elements.length() / top_.length;
    top_.select({0, count, elements, top_.length, {}, selection_}, indices,
                converts_ ? chosen_ : reinterpret_cast<std::byte*>(values));
    const std::byte* logits = elements.read(0, elements.length());
    if (converts_) {
      convert(top_.dtype, logits, kDTypeOf<T>, converted_, elements.length());
      convert(top_.dtype, chosen_, kDTypeOf<T>, values, count * top_.k);
    }
    // A row that is long enough to be alone is spared a second search for its maximum.
    const T max = values[0];
    logSoftmaxAt<T>(converts_ ? converted_ : reinterpret_cast<const T*>(logits), count, top_.length,
                    temperature_, count == 1 ? &max : nullptr, values, top_.k);
  }

  const TopK& top_;
  T temperature_;
  int rowsAtOnce_;
  bool converts_;
  std::byte* selection_;
  std::byte* chosen_;
  T* converted_;
};

}  // namespace

Status topLogProbs(const Tensor& logits, int k, int axis, double temperature, Tensor& values,
                   Tensor& indices) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&logits}, dtype));
  LANEWISE_TRY(checkTemperature(temperature, dtype));
  LANEWISE_TRY(openTopK(logits, k, axis, computeType(dtype), values, indices));
  if (indices.size() == 0) return Status::kOk;

  const TopK top{logits.dtype, logits.shape.extents[axis], k};
  return withComputeType(dtype, [&]<class T>() {
    WorkspaceLayout measure;
    TopLogProbs<T>(measure, top, temperature);
    return runRows({
        .input = logits,
        .axis = axis,
        .results = {&values, &indices},
        .nanosPerRow = top.nanosPerRow() + (kExpNanos<T> * top.length),
        .workspaceBytes = measure.bytes(),
        .keepsRows = true,
        .compute =
            [&](const Rows& rows) {
              WorkspaceLayout layout(rows.workspace);
              TopLogProbs<T>(layout, top, temperature).compute(rows);
            },
    });
  });
}

}  // namespace lanewise
