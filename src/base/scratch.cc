#include "base/scratch.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

#include "base/arithmetic.h"
#include "base/heap.h"

namespace lanewise {
namespace {

// Not a static array: the module would zero that, page by page, before its first call.
std::byte* const arena =
    static_cast<std::byte*>(std::aligned_alloc(kCacheLine, Scratch::kArenaBytes));
size_t arenaUsed = 0;

// The header of a heap allocation. The memory handed out follows it.
struct alignas(kCacheLine) HeapBlock {
  HeapBlock* previous;
};
HeapBlock* lastHeapBlock = nullptr;

void releaseDownTo(size_t arenaMark, const void* heapMark) {
  arenaUsed = arenaMark;
  while (lastHeapBlock != heapMark) {
    heap::release(std::exchange(lastHeapBlock, lastHeapBlock->previous));
  }
}

}  // namespace

Scratch::Scratch() : arenaMark_(arenaUsed), heapMark_(lastHeapBlock) {}

Scratch::~Scratch() { releaseDownTo(arenaMark_, heapMark_); }

void Scratch::releaseAll() { releaseDownTo(0, nullptr); }

void* Scratch::takeBytes(int64_t bytes) {
  if (bytes > INT32_MAX) return nullptr;
  const size_t size = roundUp<size_t>(bytes, kCacheLine);
  if (size <= kArenaBytes - arenaUsed) return arena + std::exchange(arenaUsed, arenaUsed + size);

  void* memory = heap::allocate(sizeof(HeapBlock) + size);
  if (!memory) return nullptr;
  lastHeapBlock = new (memory) HeapBlock{lastHeapBlock};
  return lastHeapBlock + 1;
}

Status Scratch::outOfMemory(int64_t bytes) {
  return rangeError("out of memory: the call needs ", static_cast<double>(bytes),
                    " bytes of working space, and the module holds at most 2 GiB");
}

}  // namespace lanewise
