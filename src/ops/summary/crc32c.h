#pragma once

#include <cstdint>

#include "ops/summary/wire.h"

namespace lanewise {

// The Castagnoli CRC of RFC 3720.
uint32_t crc32c(Bytes bytes);

}  // namespace lanewise
