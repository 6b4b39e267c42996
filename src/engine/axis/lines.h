#pragma once

#include <array>
#include <cassert>
#include <cstddef>

#include "base/function_ref.h"
#include "engine/axis/layout.h"

// What an op along an axis sees. It is a function of some Lines, on which it runs its passes one
// after the other:
//
//   T* sums = lines.newValues();
//   lines.reduce(Reduction::kSum, {sums}, cost, [&](const Panel<T>& panel, Results<T> results)
//   {...}); lines.write(cost, [&](const Panel<T>& panel, T* result) {...});
//
// The engine calls each pass's kernel once if the lines fit in the cache. Otherwise it calls it on
// each segment of them, on any thread, and combines the results.
namespace lanewise {

inline constexpr int kMaxLineInputs = 2;

// How often an op may call `newValues`.
inline constexpr int kMaxValuesPerLine = 8;

// What a kernel works on: some lines, or the same segment of each, packed in the compute type.
template <class T>
struct Panel {
  Extents extents;
  int lines;     // any more that `extents` has are padding
  int firstRow;  // where the panel starts in its lines

  std::array<const T*, kMaxLineInputs> inputs;
  // Room for an element each, which may be the memory of input 0 and of the result. See `canKeep`.
  T* kept;
  T* partialResults;  // for sweep.h

  // The index of a line's element, or -1 if that row of it is not in this panel.
  int indexOf(int line, int row) const {
    const auto [slabs, length, columns, isShort] = extents;
    if (row < firstRow || row - firstRow >= length) return -1;
    const int slab = slabs == 1 ? 0 : line / columns;
    return line + (((slab * (length - 1)) + (row - firstRow)) * columns);
  }
};

// Where a pass puts what it finds: arrays with a value for each line. Those not used are null.
template <class T>
using Results = std::array<T*, kMaxReductions>;

// The memory of the values that an op has for each line.
struct LineValues {
  std::byte* first;
  ptrdiff_t bytesEach;
  std::array<double*, kMaxLineInputs> inputs;
};

template <class T>
class Lines {
 public:
  using Reducer = FunctionRef<void(const Panel<T>&, const Results<T>&)>;
  using Writer = FunctionRef<void(const Panel<T>&, T* result)>;

  int count() const { return count_; }
  int length() const { return length_; }

  // Whether what a pass leaves in `Panel::kept` is still there in later passes. If so, it may have
  // replaced input 0. If not, the lines are too long to hold, and input 0 is read again.
  bool canKeep() const { return canKeep_; }

  // An uninitialised array with a value for each line, padded to whole vectors.
  T* newValues() {
    assert(valuesTaken_ < kMaxValuesPerLine);
    return reinterpret_cast<T*>(values_.first + (valuesTaken_++ * values_.bytesEach));
  }

  // The values of `AxisJob::perLine[index]`.
  const double* perLine(int index) const { return values_.inputs[index]; }

  // A pass that sets each of `results` to a sum or a maximum over each line. `nanos` is about what
  // it costs one thread for each element.
  virtual void reduce(Reduction reduction, const Results<T>& results, double nanos,
                      const Reducer& kernel) = 0;

  // An op ends with one of these: a pass that writes each element, or a value for each line.
  virtual void write(double nanos, const Writer& kernel) = 0;
  virtual void writePerLine(T* values) = 0;

 protected:
  Lines(int count, int length, bool canKeep, const LineValues& values)
      : count_(count), length_(length), canKeep_(canKeep), values_(values) {}
  ~Lines() = default;

 private:
  int count_;
  int length_;
  bool canKeep_;
  int valuesTaken_ = 0;
  LineValues values_;
};

}  // namespace lanewise
