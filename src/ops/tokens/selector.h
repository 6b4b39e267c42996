#pragma once

#include <cstdint>
#include <optional>

#include "engine/rows.h"
#include "ops/tokens/ranking.h"

namespace lanewise {

// Whether picking k reads so many blocks again that an external row is better kept than fetched.
constexpr bool readsMuchAgain(int length, int k) { return k > length / (16 << 10); }

// Picks elements of a row by rank, in linear time. One fast pass finds the largest key of each
// block. At least k elements reach the k-th largest of those, so only the blocks that reach it are
// read again.
template <class Key>
class Selector {
 public:
  // For rows of this length, from which about `usual` elements are to be picked, and up to `most`.
  Selector(WorkspaceLayout& layout, int length, int usual, int most);

  // Starts on a row, and returns its largest key.
  Key scan(Row& row);

  // The first k by rank of the scanned row.
  Candidates<Key> first(Row& row, int k);

  // All whose keys are at least `floor`, if they are fewer than `limit` and lie in few blocks.
  std::optional<Candidates<Key>> fewReaching(Row& row, Key floor, int limit);

 private:
  void gatherFirst(Row& row, int k, Key floor);
  void gatherBlock(Row& row, int block, Key floor);
  Key keepFirst(int k);

  int blockLength_;
  int blocks_;
  Key* maxima_;
  Key largest_ = 0;
  Candidates<Key> candidates_;
};

}  // namespace lanewise
