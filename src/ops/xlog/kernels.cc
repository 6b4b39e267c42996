#include "ops/xlog/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "simd/log.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// The extremes of some numbers, by the upper words of their bits, which order NaN too.
template <class T>
class Extremes {
 public:
  HWY_INLINE explicit Extremes(Vec<T> x) : least_(wordsOf(x)), greatest_(least_) {}

  HWY_INLINE void add(Vec<T> x) {
    least_ = hn::Min(least_, wordsOf(x));
    greatest_ = hn::Max(greatest_, wordsOf(x));
  }

  HWY_INLINE bool areUsualFor(const Log<T>& log) const {
    return hn::AllTrue(
        kTag<T>, hn::And(log.isUsual(fromBits<T>(least_)), log.isUsual(fromBits<T>(greatest_))));
  }

 private:
  static HWY_INLINE Vec<int32_t> wordsOf(Vec<T> x) { return hn::BitCast(kTag<int32_t>, x); }

  Vec<int32_t> least_;
  Vec<int32_t> greatest_;
};

// out[i] = use(logarithm of y[i], others[i]...). A run with no special case takes the logarithm
// in two loops, which is faster: see Log.
template <LogOf kLog, class T, class Use, class... Others>
HWY_INLINE void useLogs(int count, T* out, const Use& use, const T* y, const Others*... others) {
  constexpr bool kOfY = kLog == LogOf::kY;
  constexpr int kVectorsAtOnce = 64;
  const Log<T> log;
  const auto inTwoLoops = [&](int first, int vectors) {
    std::array<typename Log<T>::Reduced, kVectorsAtOnce> reduced;
    Extremes<T> extremes(log.onePlus(hn::Zero(kTag<T>)));
    for (int i = 0; i < vectors; ++i) {
      const Vec<T> ys = load(y + first + (i * kLanes<T>));
      extremes.add(kOfY ? ys : log.onePlus(ys));
      reduced[i] = kOfY ? log.reduce(ys) : log.reduceOnePlus(ys);
    }
    if (!extremes.areUsualFor(log)) return false;
    for (int i = 0; i < vectors; ++i) {
      const int at = first + (i * kLanes<T>);
      store(use(log.finish(reduced[i]), load(others + at)...), out + at);
    }
    return true;
  };
  const auto inOneLoop = [&](Vec<T> ys, auto... other) {
    return use(kOfY ? log(ys) : log.ofOnePlus(ys), other...);
  };

  for (int first = 0, size = 0; first < count; first += size) {
    const int vectors = std::min((count - first) / kLanes<T>, kVectorsAtOnce);
    size = vectors > 0 ? vectors * kLanes<T> : count - first;
    if (vectors > 0 && inTwoLoops(first, vectors)) continue;
    transform(size, out + first, inOneLoop, y + first, (others + first)...);
  }
}

template <class T>
HWY_INLINE Vec<T> timesUnlessZero(Vec<T> factor, Vec<T> x) {
  return hn::IfThenZeroElse(x == hn::Zero(kTag<T>), x * factor);
}

// a b / c for a finite b and c, by significands and exponents, so that no step leaves the range.
template <class T>
T productOver(T a, T b, T c) {
  std::array<int, 3> exponents{};
  const T significand =
      std::frexp(a, &exponents[0]) * std::frexp(b, &exponents[1]) / std::frexp(c, &exponents[2]);
  return std::ldexp(significand, exponents[0] + exponents[1] - exponents[2]);
}

// out = dy x / (y + offset), and 0 where x is 0.
template <class T>
HWY_NOINLINE void timesQuotient(const T* dy, const T* x, const T* y, T offset, T* out, int count) {
  static constexpr T kLeast = std::numeric_limits<T>::min();
  static constexpr T kMost = std::numeric_limits<T>::max();
  auto areNormal = hn::Not(hn::MaskFalse(kTag<T>));
  const auto formula = [&, offsets = pinned(offset), least = pinned(kLeast), most = pinned(kMost)](
                           Vec<T> dys, Vec<T> xs, Vec<T> ys) {
    const Vec<T> quotient = xs / (ys + offsets);
    const Vec<T> size = hn::Abs(quotient);
    const auto isFlat = xs == hn::Zero(kTag<T>);
    areNormal = hn::And(areNormal, hn::Or(isFlat, hn::And(size >= least, size <= most)));
    return hn::IfThenZeroElse(isFlat, dys * quotient);
  };
  transform(count, out, formula, dy, x, y);
  if (hn::AllTrue(kTag<T>, areNormal)) return;

  // dy may bring a quotient that overflowed or underflowed back into range.
  for (int i = 0; i < count; ++i) {
    const T divisor = y[i] + offset;
    if (x[i] == 0 || std::isnormal(x[i] / divisor)) continue;
    if (std::isfinite(x[i]) && std::isfinite(divisor)) out[i] = productOver(dy[i], x[i], divisor);
  }
}

}  // namespace

template <class T, LogOf kLog>
HWY_FLATTEN void XlogKernels<T, kLog>::multiply(const T* x, const T* y, T* out, int count) {
  useLogs<kLog>(count, out, timesUnlessZero<T>, y, x);
}

template <class T, LogOf kLog>
HWY_FLATTEN void XlogKernels<T, kLog>::takeLogs(const T* y, T* logs, int count) {
  useLogs<kLog>(count, logs, [](Vec<T> log) { return log; }, y);
}

template <class T, LogOf kLog>
void XlogKernels<T, kLog>::multiplyByLogs(const T* x, const T* logs, T* out, int count) {
  transform<4>(count, out, timesUnlessZero<T>, logs, x);
}

template <class T, LogOf kLog>
HWY_FLATTEN void XlogKernels<T, kLog>::gradients(const T* dy, const T* x, const T* y, T* xGrad,
                                                 T* yGrad, int count) {
  // At x = 0 the function is flat in y, and in x too where the logarithm is not finite.
  const auto timesLog = [](Vec<T> log, Vec<T> dys, Vec<T> xs) {
    const Vec<T> zero = hn::Zero(kTag<T>);
    return hn::IfThenZeroElse(hn::And(xs == zero, hn::IsNaN(log * zero)), dys * log);
  };
  useLogs<kLog>(count, xGrad, timesLog, y, dy, x);
  const T offset = kLog == LogOf::kOnePlusY ? 1 : 0;
  timesQuotient(dy, x, y, offset, yGrad, count);
}

template struct XlogKernels<float, LogOf::kY>;
template struct XlogKernels<float, LogOf::kOnePlusY>;
template struct XlogKernels<double, LogOf::kY>;
template struct XlogKernels<double, LogOf::kOnePlusY>;

}  // namespace lanewise
