#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

#include "lanewise/cross_entropy.h"
#include "lanewise/l2_loss.h"
#include "lanewise/random.h"
#include "lanewise/records.h"
#include "lanewise/softmax.h"
#include "lanewise/summary.h"
#include "lanewise/tensor.h"
#include "lanewise/threads.h"
#include "lanewise/tokens.h"
#include "lanewise/xlog.h"

// Every op, for a C++ program that links the CMake target `lanewise`. That target's host works on
// the two kinds of tensor here.
namespace lanewise {

// For float, double and the integer types. Text is uint8.
template <class T>
constexpr DType dtypeOfElement() {
  if constexpr (std::is_floating_point_v<T>) {
    return kDTypeOf<T>;
  } else {
    const bool isSigned = std::is_signed_v<T> && !std::is_same_v<T, char>;
    const auto found = std::find(kElementBytes.begin() + static_cast<int>(DType::kInt8),
                                 kElementBytes.end(), sizeof(T));
    return static_cast<DType>(found - kElementBytes.begin() + (isSigned ? 0 : 1));
  }
}

inline Shape shapeOf(std::initializer_list<int> dims) {
  assert(dims.size() <= kMaxRank);
  Shape shape{};
  shape.rank = static_cast<int>(dims.size());
  std::ranges::copy(dims, shape.extents.begin());
  [[maybe_unused]] const bool fits = shape.countElements();
  assert(fits);
  return shape;
}

// A view of a container's elements, as an operand or as a result to write to.
template <std::ranges::contiguous_range Elements>
Tensor viewOf(Elements& elements, const Shape& shape) {
  using T = std::ranges::range_value_t<Elements>;
  assert(std::ranges::ssize(elements) == shape.size);
  return {.dtype = dtypeOfElement<T>(),
          .origin = Origin::kTyped,
          .data = reinterpret_cast<std::byte*>(const_cast<T*>(std::ranges::data(elements))),
          .shape = shape};
}

template <std::ranges::contiguous_range Elements>
Tensor viewOf(Elements& elements) {
  return viewOf(elements, shapeOf({static_cast<int>(std::ranges::size(elements))}));
}

// A result for one op to create. It owns its elements.
class Result : public Tensor {
 public:
  Result() : Tensor{.handle = reinterpret_cast<intptr_t>(&bytes_), .shape = {}} {}
  Result(const Result&) = delete;
  Result& operator=(const Result&) = delete;

  template <class T>
  std::span<const T> values() const {
    assert(sizeof(T) == sizeOf(dtype));
    return {reinterpret_cast<const T*>(bytes_.data()), static_cast<size_t>(size())};
  }

 private:
  std::vector<std::byte> bytes_;
};

}  // namespace lanewise
