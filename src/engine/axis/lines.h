#pragma once

#include <array>

#include "engine/axis/panel.h"

// What an op along an axis gives the engine in axis.h, and what its kernels get back.
namespace lanewise {

inline constexpr int kMaxLineInputs = 2;
inline constexpr int kMaxStatistics = 4;

struct LineOptions {
  double temperature = 1;
  double ignoreIndex = -1;
};

// Some lines, or the same part of each, in the compute type.
struct Lines {
  Panel panel;
  int count;     // the panel's first lines; any others are padding
  int firstRow;  // where the panel starts in its lines
  int length;    // of a whole line

  // Arrays in the panel's layout. The last two may be the same memory as each other or an input.
  std::array<const void*, kMaxLineInputs> inputs;
  void* kept;  // see LinePasses::keeps
  void* result;

  // Arrays with a value for each line.
  std::array<double*, kMaxLineInputs> perLine;
  std::array<void*, kMaxStatistics> statistics;

  void* partialSums;  // room for `partialSumsOf(panel)` values
  LineOptions options;

  template <class T>
  const T* input(int index) const {
    return static_cast<const T*>(inputs[index]);
  }
  template <class T>
  T* statistic(int index) const {
    return static_cast<T*>(statistics[index]);
  }
};

constexpr int partialSumsOf(const Panel& panel) {
  constexpr int kMostSumsAtOnce = 2;
  constexpr int kFewestRowsInBlock = 2 * kBlockSteps;
  constexpr int kMostLanes = 4;
  const int rows = (panel.length / kFewestRowsInBlock) + 1 + kMostLanes;
  return panel.isShort ? 0 : kMostSumsAtOnce * rows * panel.columns;
}

using LineKernel = void (*)(const Lines&);

// A pass that sets the `count` statistics from `first` on, each by a fold over its line.
struct FoldPass {
  LineKernel kernel = nullptr;
  Fold fold = Fold::kSum;
  int first = 0;
  int count = 1;
  double nanosPerElement = 0;  // about what it costs one thread
};

struct LinePasses {
  std::array<FoldPass, 2> folds;
  // If set, works on the statistics alone, once they are complete.
  LineKernel settle = nullptr;
  // Fills `result`. If it is not set, the op's result is statistic 0.
  LineKernel write = nullptr;
  double writeNanosPerElement = 0;
  // Whether the last fold leaves values in `kept` for `write`.
  bool keeps = false;
};

}  // namespace lanewise
