#pragma once

#include <cstdint>

#include "engine/rows.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// The steps that topK shares with the ops that are built on it.
namespace lanewise {

// Checks k and the axis, counts that from the front, and opens both results.
Status openTopK(const Tensor& x, int k, int& axis, DType valueType, Tensor& values,
                Tensor& indices);

// Finds the first k by rank in rows of one dtype and length.
struct TopK {
  DType dtype;
  int length;
  int k;

  int64_t workspaceBytes() const;
  double nanosPerRow() const;

  // Writes k indices for each row, in order of rank, and the elements there.
  void select(const Rows& rows, int32_t* indices, std::byte* values) const;
};

}  // namespace lanewise
