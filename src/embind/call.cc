#include "embind/call.h"

#include <algorithm>
#include <cstdint>

#include "engine/staging.h"
#include "threads/budget.h"

namespace lanewise::embind {
namespace {

double startOf(const TensorArgument& array) { return array.given.byteOffset; }
double endOf(const TensorArgument& array) { return startOf(array) + array.byteLength; }

// Whether they would overlap if they were in one buffer.
bool rangesMeet(const TensorArgument& a, const TensorArgument& b) {
  return std::max(startOf(a), startOf(b)) < std::min(endOf(a), endOf(b));
}

bool isOneMemory(const TensorArgument& a, const TensorArgument& b) {
  if (a.form == Form::kInModule || b.form == Form::kInModule) return a.form == b.form;
  return isOneBuffer(a.given, b.given);
}

// Shared memory that was posted twice has two buffer objects, which nothing tells from strangers.
bool isShared(const TensorArgument& array) {
  return array.form == Form::kInModule || isSharedBuffer(array.given);
}

}  // namespace

bool Call::accept(Status status, int position) {
  if (status == Status::kOk) return true;
  refuse(status, position);
  isRefused_ = true;
  return false;
}

// False once the call has been refused.
[[gnu::noinline]] bool Call::open(TensorArgument& argument) {
  ++position_;
  if (isRefused_) return false;
  if (argument.form == Form::kLost) {
    return accept(typeError("an argument was detached, resized or disposed during the call"));
  }
  if (!accept(openArgument(argument), position_)) return false;
  kind_ = mixKind(kind_, (static_cast<int>(argument.dtype) * 8) +
                             (static_cast<int>(argument.origin) * 2) + int{argument.isReachable()});
  size_ += argument.size();
  if (argument.isArray()) arrays_[arrayCount_++] = &argument;
  return true;
}

void Call::addInput(TensorArgument& input) {
  open(input);
  inputCount_ = arrayCount_;
}

[[gnu::noinline]] void Call::addShape(TensorArgument& dims) {
  if (open(dims) && accept(readShape(dims))) size_ += dims.size();
}

[[gnu::noinline]] void Call::addSeed(TensorArgument& seed) {
  if (open(seed)) accept(readSeed(seed));
  arrayCount_ = inputCount_;  // The op reads a copy of a seed, so `out` may overlap it.
}

[[gnu::noinline]] void Call::addResult(TensorArgument& result) {
  // A bare array of floats holds a complex result as its parts.
  if (results_ == 1 && result.isArray() && result.typing == Typing::kKindOfArray &&
      std::any_of(arrays_.begin(), arrays_.begin() + inputCount_,
                  [](const Tensor* input) { return isComplex(input->dtype); })) {
    if (result.dtype == DType::kFloat32) result.dtype = DType::kComplex64;
    if (result.dtype == DType::kFloat64) result.dtype = DType::kComplex128;
  }
  if (!open(result) || !result.isArray()) return;
  if (result.view) {
    accept(typeError(" must be a typed array, or a contiguous, writable tensor over one"),
           position_);
  } else {
    accept(checkOverlap(result));
  }
}

// `out` is the last of the arrays so far.
Status Call::checkOverlap(TensorArgument& out) const {
  bool needsDetour = false;
  for (int i = 0; i < arrayCount_ - 1; ++i) {
    const TensorArgument& other = *arrays_[i];
    if (!rangesMeet(out, other)) continue;
    const bool isWhole = startOf(out) == startOf(other) && endOf(out) == endOf(other) &&
                         out.size() == other.size() && !other.view;
    // An op's only result may be written over the very elements that it reads.
    if (isWhole && results_ == 1) continue;

    const bool isCopied = out.form == Form::kInRoom || other.form == Form::kInRoom;
    if (!isOneMemory(out, other)) {
      needsDetour |= !isCopied && isShared(out) && isShared(other);
    } else if (i >= inputCount_) {
      return rangeError("two results in out overlap; they must be separate");
    } else if (isWhole || other.view) {
      needsDetour |= !isCopied;
    } else {
      return rangeError(
          "out overlaps part of an input; it must be separate from each input, or the same as it");
    }
  }
  if (!needsDetour) return Status::kOk;
  out.destination = out;
  if (createArray(out)) return Status::kOk;
  return rangeError("out of memory for ", out.size(), " elements of ", out.dtype);
}

[[gnu::noinline]] bool Call::begin() const {
  if (!isRefused_) beginCall(kind_, size_);
  return !isRefused_;
}

[[gnu::noinline]] void Call::end(Status status) const {
  endCall();
  if (status != Status::kOk) return refuse(status);
  for (int i = inputCount_; i < arrayCount_; ++i) {
    const TensorArgument& result = *arrays_[i];
    const bool tookDetour = result.created.operand != 0;
    if (tookDetour) copyElements(result, result.destination);
  }
}

}  // namespace lanewise::embind
