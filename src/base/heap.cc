#include "base/heap.h"

#include <cstddef>
#include <cstdlib>

#include "base/arithmetic.h"

#ifndef __EMSCRIPTEN__

void* lanewise::heap::allocate(size_t bytes) {
  return std::aligned_alloc(kCacheLine, roundUp<size_t>(bytes + 1, kCacheLine));
}

void lanewise::heap::release(void* memory) { std::free(memory); }

#else

#include <unistd.h>

#include <array>
#include <bit>
#include <cstdint>

// Not malloc: a timeout or a stack overflow within that leaves it locked for good. An engine
// interrupts WebAssembly only at a call or a loop, so each change here is made without either.
namespace lanewise::heap {
namespace {

// Heads each stretch of memory, used or free. One of size 0 ends what the system has given.
struct alignas(kCacheLine) Header {
  size_t size;     // with this header
  Header* before;  // the stretch at the next lower address, if that is ours
  Header** link;   // what points to it in a free list; null if it is in use
  Header* nextFree;

  [[gnu::always_inline]] Header* after() { return this + (size / sizeof(Header)); }
};

// One for each power of two.
std::array<Header*, 33> freeLists{};
Header* end = nullptr;

[[gnu::always_inline]] inline void unlist(Header* stretch) {
  *stretch->link = stretch->nextFree;
  if (stretch->nextFree) stretch->nextFree->link = stretch->link;
  stretch->link = nullptr;
}

// Joins a stretch to its free neighbours, and lists the whole.
[[gnu::always_inline]] inline void makeFree(Header* stretch) {
  if (Header* after = stretch->after(); after->link) {
    unlist(after);
    stretch->size += after->size;
  }
  if (Header* before = stretch->before; before && before->link) {
    unlist(before);
    before->size += stretch->size;
    stretch = before;
  }
  stretch->after()->before = stretch;
  stretch->link = &freeLists[std::bit_width(stretch->size)];
  stretch->nextFree = *stretch->link;
  if (stretch->nextFree) stretch->nextFree->link = &stretch->nextFree;
  *stretch->link = stretch;
}

Header* findFree(size_t size) {
  for (size_t list = std::bit_width(size); list < freeLists.size(); ++list) {
    for (Header* stretch = freeLists[list]; stretch; stretch = stretch->nextFree) {
      if (stretch->size >= size) return stretch;
    }
  }
  return nullptr;
}

// Asks the system for what a stretch of `size` lacks. False if it refuses.
bool grow(size_t size) {
  const auto top = reinterpret_cast<uintptr_t>(sbrk(0));
  const bool isAtTop = end && top == reinterpret_cast<uintptr_t>(end + 1);
  const size_t freeAtTop = isAtTop && end->before->link ? end->before->size : 0;
  const size_t padding = isAtTop ? 0 : sizeof(Header) + (-top % sizeof(Header));
  const size_t bytes = size - freeAtTop + padding;
  if (bytes > INT32_MAX) return false;
  const auto start = reinterpret_cast<uintptr_t>(sbrk(static_cast<intptr_t>(bytes)));
  if (start == UINTPTR_MAX) return false;
  // A thread that was starting has moved the top. That is rare enough to leave these bytes unused.
  if (start != top) return true;

  Header* stretch = isAtTop ? end : reinterpret_cast<Header*>(top + padding) - 1;
  *stretch = {bytes - padding, isAtTop ? end->before : nullptr, nullptr, nullptr};
  end = stretch->after();
  *end = {0, stretch, nullptr, nullptr};
  makeFree(stretch);
  return true;
}

}  // namespace

void* allocate(size_t bytes) {
  const size_t size = sizeof(Header) + roundUp(bytes, sizeof(Header));
  Header* stretch = nullptr;
  while (!(stretch = findFree(size))) {
    if (!grow(size)) return nullptr;
  }
  unlist(stretch);
  if (const size_t spare = stretch->size - size; spare > 0) {
    stretch->size = size;
    *stretch->after() = {spare, stretch, nullptr, nullptr};
    makeFree(stretch->after());
  }
  return stretch + 1;
}

void release(void* memory) { makeFree(static_cast<Header*>(memory) - 1); }

}  // namespace lanewise::heap

#endif
