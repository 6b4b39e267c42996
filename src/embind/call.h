#pragma once

#include <array>
#include <cstdint>

#include "embind/arguments.h"
#include "embind/host.h"
#include "engine/tiles.h"
#include "lanewise/status.h"

namespace lanewise::embind {

// What happens around every op that JavaScript calls: its arrays are opened in turn, each `out` is
// checked against the others, the call is timed, and a refusal is handed on.
//
// An `out` that might change an input before that is read takes a *detour*: the op writes to a new
// array, which is copied to `out` afterwards.
class Call {
 public:
  // `op` is any number that tells this op from others.
  Call(uint32_t op, int results) : results_(results), kind_(op) {}

  // One of these for each argument, in order.
  void addNumber() { ++position_; }
  void addInput(TensorArgument& input);
  void addShape(TensorArgument& dims);
  void addSeed(TensorArgument& seed);
  void addResult(TensorArgument& result);

  // False if an argument was refused. Otherwise the op runs, and `end` follows.
  bool begin() const;
  void end(Status status) const;

 private:
  bool accept(Status status, int position = kNoArgument);
  bool open(TensorArgument& argument);
  Status checkOverlap(TensorArgument& out) const;

  std::array<TensorArgument*, kMaxPorts> arrays_;
  int arrayCount_ = 0;
  int inputCount_ = 0;  // among the arrays
  int position_ = -1;
  int results_;
  uint32_t kind_;  // for threads/budget.h, as is the size
  double size_ = 0;
  bool isRefused_ = false;
};

}  // namespace lanewise::embind
