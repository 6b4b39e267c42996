import { input } from './arguments.js';
import { BFLOAT16 } from './dtypes.js';
import { badNumber, describe } from './errors.js';
import { pick } from './strided.js';

const WORD = 2 ** 32;

/**
 * The two integers of a seed, unchecked. A plain array is read as it is, since as an operand its
 * BigInts would be rounded.
 * @param {string} op @param {any} seed
 * @returns {ArrayLike<unknown>}
 */
function partsOf(op, seed) {
  if (Array.isArray(seed)) return seed;
  if (typeof seed !== 'object' || seed === null) {
    throw new TypeError(`${op}: seed must be an array of two integers, not ${describe(seed)}`);
  }
  const isView = (seed.stride ?? seed.strides ?? seed.offset) !== undefined;
  if (Array.isArray(seed.data) && !isView) return seed.data;
  const { items, type, size, view } = input(op, 'seed', seed, true);
  if (type.code <= BFLOAT16.code || type.parts > 1) {
    throw new TypeError(`${op}: seed must hold integers, not ${type.name}`);
  }
  // Raw bytes are copied, in case they are misaligned.
  const isBytes = items.BYTES_PER_ELEMENT !== type.bytes;
  const numbers = isBytes ? new type.Array(new Uint8Array(items).buffer) : items;
  if (!view) return numbers;
  return size === 2 ? pick(numbers, view, size) : { length: size };
}

/**
 * A seed's four 32-bit words, the least significant first.
 * @param {string} op @param {unknown} seed
 */
export function seedWords(op, seed) {
  const parts = partsOf(op, seed);
  if (parts.length !== 2) {
    throw new RangeError(`${op}: seed must have two integers, not ${parts.length}`);
  }
  const words = [0, 0, 0, 0];
  for (let i = 0; i < 2; i++) {
    const part = parts[i];
    if (typeof part === 'bigint') {
      if (BigInt.asIntN(64, part) !== part) {
        throw new RangeError(
          `${op}: seed[${i}] must fit a signed 64-bit integer, not ${describe(part)}`,
        );
      }
      words[2 * i] = Number(BigInt.asIntN(32, part));
      words[2 * i + 1] = Number(part >> 32n);
    } else if (typeof part === 'number' && Number.isSafeInteger(part)) {
      words[2 * i] = part | 0;
      words[2 * i + 1] = Math.floor(part / WORD) | 0;
    } else {
      throw badNumber(op, `seed[${i}]`, 'a safe integer or a BigInt', part);
    }
  }
  return words;
}
