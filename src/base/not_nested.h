#pragma once

#include <cassert>
#include <utility>

namespace lanewise {

// Asserts that no two objects of one `Kind` are alive at once. It is nothing without assertions.
template <class Kind>
class NotNested {
#ifndef NDEBUG
 public:
  NotNested() {
    const bool isNested = std::exchange(isAlive, true);
    assert(!isNested);
  }
  ~NotNested() { isAlive = false; }
  NotNested(const NotNested&) = delete;
  NotNested& operator=(const NotNested&) = delete;

 private:
  static inline bool isAlive = false;
#endif
};

}  // namespace lanewise
