#pragma once

namespace lanewise {

// Which logarithm of y an op takes.
enum class LogOf : bool { kY, kOnePlusY };

// In the first three, the output may be the same array as an input.
template <class T, LogOf kLog>
struct XlogKernels {
  // out = x * log, and +0 where x is 0.
  static void multiply(const T* x, const T* y, T* out, int count);

  // The same in two steps, for a y that is used many times.
  static void takeLogs(const T* y, T* logs, int count);
  static void multiplyByLogs(const T* x, const T* logs, T* out, int count);

  // Its outputs are separate from each other and from the inputs.
  static void gradients(const T* dy, const T* x, const T* y, T* xGrad, T* yGrad, int count);
};

}  // namespace lanewise
