#pragma once

#include <cstdint>

// Orders keys by rank. Each array of keys must be readable for a vector past its end.
namespace lanewise {

// Elements of a row, in order of index.
template <class Key>
struct Candidates {
  Key* keys;
  int32_t* indices;
  int count;
};

// Up to this many keys are ranked by comparing all pairs, which has no branch to mispredict.
inline constexpr int kMostComparedInPairs = 160;

// Sets order[r] to the position of the key of rank r, for at most kMostComparedInPairs keys.
template <class Key>
void rankInPairs(const Key* keys, int count, int32_t* order);

// Writes the candidates' indices in order of rank, in linear time. It overwrites the candidates,
// and `spare`, which has room for as many.
template <class Key>
void sortByRank(Candidates<Key> candidates, Candidates<Key> spare, int32_t* indices);

}  // namespace lanewise
