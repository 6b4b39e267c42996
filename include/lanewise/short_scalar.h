#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace lanewise {

// Encodes one number under a short tag, which is most of logging. Passing these as tensors
// takes several times as long, so the caller fills `tag` and reads `message` in place.
struct ShortScalar {
  std::array<std::byte, 384> tag;  // UTF-8
  std::array<std::byte, 512> message;

  // These return the size of the message: a Summary, or a record of an event file that holds one.
  int summary(int tagSize, float value);
  int record(int tagSize, float value, double wallTime, int64_t step);
};

}  // namespace lanewise
