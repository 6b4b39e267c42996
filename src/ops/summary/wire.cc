#include "ops/summary/wire.h"

#include <cstddef>
#include <cstring>

namespace lanewise {

// The content's size comes before it, in as few bytes as it needs. So the content is written past
// room for the longest size, and then moved back.
[[gnu::noinline]] void WireWriter::messageField(int field, FunctionRef<void()> writeContent) {
  std::byte* const start = next_;
  const std::byte* const content = next_ += kMaxDelimiterSize;
  writeContent();
  const size_t size = next_ - content;
  next_ = start;
  openField(field, size);
  std::memmove(next_, content, size);
  next_ += size;
}

}  // namespace lanewise
