// Each generator fills `words` with the stream's blocks of four, from block `first` on.

import { SEED } from '../bench/inputs.js';

const { imul } = Math;

/** The high word of a product of unsigned words, in integer steps that the engines keep unboxed. */
function multiplyHigh(a, high, low) {
  const carried = (imul(a >>> 16, low) + (imul(a & 0xffff, low) >>> 16)) | 0;
  const middle = (imul(a & 0xffff, high) + (carried & 0xffff)) | 0;
  return (imul(a >>> 16, high) + (carried >>> 16) + (middle >>> 16)) | 0;
}

function philoxBlock(words, at, c0, c1, c2, c3, k0, k1) {
  for (let round = 0; round < 10; round++) {
    const next0 = multiplyHigh(c2, 0xcd9e, 0x8d57) ^ c1 ^ k0;
    const next2 = multiplyHigh(c0, 0xd251, 0x1f53) ^ c3 ^ k1;
    c1 = imul(c2, 0xcd9e8d57);
    c3 = imul(c0, 0xd2511f53);
    c0 = next0;
    c2 = next2;
    k0 = (k0 + 0x9e3779b9) | 0;
    k1 = (k1 + 0xbb67ae85) | 0;
  }
  words[at] = c0;
  words[at + 1] = c1;
  words[at + 2] = c2;
  words[at + 3] = c3;
}

const key = new Int32Array(4);
philoxBlock(key, 0, SEED[0], 0, SEED[1], 0, 0x3ec8f720, 0x02461e29);

/** TensorFlow's generator, which the ops are defined by. */
export function philox(words, first) {
  for (let at = 0; at < words.length; at += 4) {
    philoxBlock(words, at, first + (at >> 2), 0, key[2], key[3], key[0], key[1]);
  }
}

/** About the cheapest generator there is. Its numbers are poorer, and not TensorFlow's. */
export function xorshift(words, first) {
  let state = first === 0 ? key[0] : words[words.length - 1];
  for (let i = 0; i < words.length; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    words[i] = state;
  }
}
