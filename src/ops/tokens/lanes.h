#pragma once

#include <cstdint>

#include "engine/rows.h"
#include "lanewise/dtype.h"

// Selection with a row in each lane of a vector, for rows that are short or lie side by side.
namespace lanewise {

inline constexpr int kLongestRowInLane = 128;

// The indices of the first k by rank in each row of `elements`. It takes length * k steps a row.
void selectInLanes(Row& elements, int length, int k, int32_t* indices);

// The index of the first by rank in each column.
void argMaxOfColumns(DType dtype, const Columns& columns, int32_t* indices);

}  // namespace lanewise
