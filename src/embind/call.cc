#include "embind/call.h"

#include <algorithm>
#include <cstdint>

#include "embind/host.h"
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
  if (a.place == Place::kModule && b.place == Place::kModule) return true;
  return a.given.operand && b.given.operand && isOneBuffer(a.given, b.given);
}

// Shared memory that was posted twice has two buffer objects, which nothing tells from strangers.
bool isShared(const TensorArgument& array) {
  return array.place == Place::kModule || isSharedBuffer(array.given);
}

}  // namespace

bool Call::accept(Status status, const TensorArgument* about) {
  if (status == Status::kOk) return true;
  refuse(status, about);
  isRefused_ = true;
  return false;
}

void Call::add(TensorArgument& argument) {
  if (isRefused_ || !accept(openArgument(argument), &argument)) return;
  kind_ = mixKind(kind_, (static_cast<int>(argument.dtype) * 8) +
                             (static_cast<int>(argument.origin) * 2) + int{argument.isReachable()});
  size_ += argument.size();
  arrays_[count_++] = &argument;
}

[[gnu::noinline]] void Call::addInput(TensorArgument& input) {
  add(input);
  inputs_ = count_;
  hasComplexInput_ |= isComplex(input.dtype);
}

[[gnu::noinline]] void Call::addShape(TensorArgument& dims) {
  Shape& shape = dims.shape;
  shape.rank = static_cast<int>(dims.byteLength / sizeof(int));
  std::copy_n(reinterpret_cast<const int*>(dims.room.data()), shape.rank, shape.extents.begin());
  if (!isRefused_ && !shape.countElements()) accept(refuseSize(shape), &dims);
  size_ += shape.size;
}

[[gnu::noinline]] void Call::addSeed(TensorArgument& seed) {
  if (!isRefused_) accept(openSeed(seed), &seed);
}

[[gnu::noinline]] void Call::addResult(TensorArgument& result) {
  // A bare array of floats holds a complex result as its parts.
  if (hasComplexInput_ && result.isBare) {
    if (result.dtype == DType::kFloat32) result.dtype = DType::kComplex64;
    if (result.dtype == DType::kFloat64) result.dtype = DType::kComplex128;
  }
  add(result);
  if (isRefused_ || result.isAbsent()) return;
  if (result.view) {
    accept(typeError(" must be a typed array, or a contiguous, writable tensor over one"), &result);
  } else {
    accept(checkOverlap(result), nullptr);
  }
}

// `out` is the last of the arrays so far.
Status Call::checkOverlap(TensorArgument& out) const {
  bool needsDetour = false;
  for (int i = 0; i < count_ - 1; ++i) {
    const TensorArgument& other = *arrays_[i];
    if (other.origin != Origin::kTyped || !rangesMeet(out, other)) continue;
    const bool isWhole = startOf(out) == startOf(other) && endOf(out) == endOf(other) &&
                         out.size() == other.size() && !other.view;
    // An op's only result may be written over the very elements that it reads.
    if (isWhole && results_ == 1) continue;

    const bool isCopied = out.place == Place::kRoom || other.place == Place::kRoom;
    if (!isOneMemory(out, other)) {
      needsDetour |= !isCopied && isShared(out) && isShared(other);
    } else if (i >= inputs_) {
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
  if (status != Status::kOk) return refuse(status, nullptr);
  for (int i = inputs_; i < count_; ++i) {
    const TensorArgument& result = *arrays_[i];
    if (result.created.operand && result.byteLength > 0) copyElements(result, result.destination);
  }
}

}  // namespace lanewise::embind
