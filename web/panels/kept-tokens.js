// Which tokens `statelessCategorical` draws from. The op itself gives only its draws.

import { softmax, topLogProbs } from 'lanewise';

/** @typedef {Record<'temperature' | 'topK' | 'topP' | 'minP', number>} Filters */

/** How many of the probabilities, which fall and sum to 1, pass. @param {ArrayLike<number>} shares @param {Filters} filters */
function countKept(shares, { topP, minP }) {
  let count = 0;
  let sum = 0;
  while (count < shares.length && (topP === 1 || sum < topP) && shares[count] >= minP * shares[0]) {
    sum += shares[count++];
  }
  return count;
}

/**
 * The tempered logits of the tokens that stay, likeliest first.
 * @param {Float32Array} logits @param {Filters} filters
 */
export function keptLogits(logits, filters) {
  const { temperature, topK } = filters;
  if (temperature === 0) return Float64Array.of(0);
  const k = Math.min(topK || Infinity, logits.length);
  // The op settles a close cut in float64.
  const ranked = topLogProbs(Float64Array.from(logits), k, { temperature }).values.data;
  return ranked.subarray(0, countKept(softmax(ranked).data, filters));
}
