#pragma once

#include "ops/summary/wire.h"

namespace lanewise {

// Whether `bytes` is a list of Values in which no field is cut short. What a field holds is not
// checked.
bool isSummary(Bytes bytes);

}  // namespace lanewise
