#pragma once

#include "ops/summary/wire.h"

namespace lanewise {

// Whether `bytes` is a list of Values whose fields are all whole. It does not look inside those.
bool isSummary(Bytes bytes);

}  // namespace lanewise
