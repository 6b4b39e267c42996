#include "ops/summary/crc32c.h"

#include <array>
#include <cstddef>
#include <cstdint>

// WebAssembly has no CRC instruction and no carry-less multiply, so this takes eight bytes at a
// time through eight tables.
namespace lanewise {
namespace {

constexpr uint32_t kReflectedPolynomial = 0x82f63b78;
constexpr size_t kWordBytes = 8;

// tables[n][byte] is the remainder of `byte` followed by n zero bytes.
using Tables = std::array<std::array<uint32_t, 256>, kWordBytes>;

// Run on first use: as constants, the tables would add 8 KB to the download.
[[gnu::cold]] Tables makeTables() {
  Tables tables;
  for (uint32_t byte = 0; byte < tables[0].size(); ++byte) {
    uint32_t remainder = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) {
        remainder = (remainder >> 1) ^ ((remainder & 1) * kReflectedPolynomial);
      }
      table[byte] = remainder;
    }
  }
  return tables;
}

}  // namespace

uint32_t crc32c(Bytes bytes) {
  static const Tables tables = makeTables();
  uint32_t crc = ~0U;
  for (; bytes.size() >= kWordBytes; bytes = bytes.subspan(kWordBytes)) {
    const uint64_t word = readRaw<uint64_t>(bytes.data()) ^ crc;
    crc = 0;
    for (size_t i = 0; i < kWordBytes; ++i) {
      crc ^= tables[kWordBytes - 1 - i][static_cast<uint8_t>(word >> (8 * i))];
    }
  }
  for (const std::byte byte : bytes) {
    crc = (crc >> 8) ^ tables[0][static_cast<uint8_t>(crc ^ static_cast<uint32_t>(byte))];
  }
  return ~crc;
}

}  // namespace lanewise
