/** Two of the widest vectors, eight halves each, and a tail. */
export const LANES = 19;

/** The integers from `first` to `last`, inclusive. */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/**
 * 0, 1 and the lengths at, below and above each power of two up to 2^maxExponent. Vector, tile and
 * staging sizes are all powers of two, so these are their edges.
 */
export function edgeLengths(maxExponent = 21) {
  const edges = range(0, maxExponent).flatMap((n) => [2 ** n - 1, 2 ** n, 2 ** n + 1]);
  return [...new Set(edges)];
}

/** Each pair of shapes, and its reverse. */
export const bothWays = (pairs) => pairs.flatMap((pair) => [pair, pair.toReversed()]);
