#include "simd/repeat.h"

#include <cstddef>
#include <cstdint>

#include "simd/arrays.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// Both loops store whole vectors: what overshoots one run is overwritten by the next.

template <class Word>
void repeatWords(const Repeat& along, const Word* from, Word* to) {
  for (int group = 0; group < along.groups; ++group, to += along.times) {
    const Vec<Word> value = splat(from[group]);
    for (int i = 0; i < along.times; i += 2 * kLanes<Word>) {
      store(value, to + i);
      store(value, to + i + kLanes<Word>);
    }
  }
}

void repeatRuns(const Repeat& along, int runBytes, const uint8_t* from, uint8_t* to) {
  for (int group = 0; group < along.groups; ++group, from += runBytes) {
    for (int time = 0; time < along.times; ++time, to += runBytes) {
      for (int i = 0; i < runBytes; i += 2 * kVectorBytes) {
        store(load(from + i), to + i);
        store(load(from + i + kVectorBytes), to + i + kVectorBytes);
      }
    }
  }
}

template <class T>
void sumRepeats(const Repeat& along, T* values) {
  const ptrdiff_t run = along.run;
  for (ptrdiff_t group = 0; group < along.groups; ++group) {
    T* rows = values + (group * along.times * run);
    for (int left = along.times; left > 1; left -= left / 2) {
      const int folded = left / 2 * along.run;
      arrayOf(rows, folded) += arrayOf(rows + (left * run) - folded, folded);
    }
    for (int i = 0; i < along.run; ++i) values[(group * run) + i] = rows[i];
  }
}

}  // namespace

void repeat(int elementBytes, const Repeat& along, const std::byte* from, std::byte* to) {
  const int runBytes = along.run * elementBytes;
  if (runBytes == sizeof(float)) {
    repeatWords(along, reinterpret_cast<const float*>(from), reinterpret_cast<float*>(to));
  } else if (runBytes == sizeof(double)) {
    repeatWords(along, reinterpret_cast<const double*>(from), reinterpret_cast<double*>(to));
  } else {
    repeatRuns(along, runBytes, reinterpret_cast<const uint8_t*>(from),
               reinterpret_cast<uint8_t*>(to));
  }
}

void sumRepeats(DType dtype, const Repeat& along, std::byte* values) {
  withComputeType(dtype, [&]<class T>() { sumRepeats(along, reinterpret_cast<T*>(values)); });
}

}  // namespace lanewise
