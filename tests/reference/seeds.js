// TensorFlow's derived seeds: the first integers of a seed's stream.
import { streamOf } from './philox.js';

const isInt64 = (integer) => typeof integer === 'bigint' || Math.abs(integer + 0.5) > 2 ** 31;

function integersOf(seed, count, areInt64) {
  const nextBlock = streamOf(seed);
  const words = Uint32Array.from(Array.from({ length: count }, nextBlock).flat());
  return new (areInt64 ? BigInt64Array : Int32Array)(words.buffer, 0, count);
}

export function splitSeed(seed, count) {
  const integers = integersOf(seed, 2 * count, seed.some(isInt64));
  return Array.from({ length: count }, (_, i) => [...integers.subarray(2 * i, 2 * i + 2)]);
}

export function foldIn(seed, data) {
  const [first] = integersOf(seed, 1, isInt64(data));
  return [first, isInt64(data) ? BigInt(data) : data];
}
