#include "engine/row.h"

#include <hwy/base.h>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "engine/staging.h"
#include "threads/budget.h"
#include "threads/parallel.h"

namespace lanewise {

int64_t Row::bufferBytes(DType dtype, int length, bool isKept) {
  return (int64_t{isKept ? length : std::min(length, kPartLength)} * sizeOf(dtype)) + kSkewPeriod;
}

HWY_NOINLINE void Row::forEachPart(double nanosPerElement, PartVisitor visit) const {
  const int parts = ceilDiv(length_, kPartLength);
  const int threads = hasPool_ && parts > 1 ? threadsFor(nanosPerElement * length_) : 1;
  parallelFor(parts, threads, [&](int part, int /*slot*/) {
    const Region run = runOf(part, kPartLength, length_);
    visit(run.first, run.count);
  });
}

// Only the calling thread can fetch, and a part costs less to scan than to hand to another core.
HWY_NOINLINE void Row::scan(double nanosPerElement, ElementsVisitor visit) {
  forEachPart(elements_ ? nanosPerElement : 0, [&](int first, int count) {
    if (!elements_) readElements(*source_, sourceFirst_ + first, count, placeOf(first));
    visit(elements_ ? read(first, count) : placeOf(first), first, count);
  });
  if (!elements_ && isKept_) elements_ = placeOf(0);
}

HWY_NOINLINE const std::byte* Row::fetch(int first, int count) {
  if (isKept_) {
    readElements(*source_, sourceFirst_, length_, placeOf(0));
    elements_ = placeOf(0);
  } else {
    assert(count <= kPartLength);
    readElements(*source_, sourceFirst_ + first, count, placeOf(first));
  }
  return placeOf(first);
}

// Where element `first` is fetched to, which has the skew of its source.
std::byte* Row::placeOf(int first) const {
  if (!isKept_) return buffer_ + skewAt(*source_, sourceFirst_ + first);
  return buffer_ + skewAt(*source_, sourceFirst_) +
         (static_cast<ptrdiff_t>(first) * sizeOf(dtype_));
}

}  // namespace lanewise
