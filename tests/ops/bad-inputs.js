// Values that no op takes as a tensor, as `[description, create, error type, cause]`.
import { Float16Array } from '@petamoriken/float16';
import { allocate } from 'lanewise';
import ndarray from 'ndarray';
import { Tensor } from 'onnxruntime-common';
import { EITHER } from '../catalog/arguments.js';

const six = () => new Float32Array(6);
const shaped =
  (shape, data = six()) =>
  () => ({ data, shape });

function cyclic(isFirst) {
  const rows = isFirst ? [] : [[1]];
  rows.push(rows);
  return rows;
}

export function detached(data = six()) {
  const { port1 } = new MessageChannel();
  port1.postMessage(data.buffer, [data.buffer]);
  port1.close();
  return data;
}

export function disposed(shape = [2, 3]) {
  const tensor = allocate(shape);
  tensor.dispose();
  return tensor;
}

const nestedTo = (rank) => (rank === 0 ? 1 : [nestedTo(rank - 1)]);

export const BAD_TENSORS = [
  ['undefined', () => undefined, TypeError, /undefined/],
  ['null', () => null, TypeError, /null/],
  ['a string', () => '12', TypeError, /12/],
  ['a boolean', () => true, TypeError, /true/],
  ['a symbol', () => Symbol('s'), TypeError],
  ['a function', () => () => 1, TypeError],
  ['an empty object', () => ({}), TypeError],
  ['an object with no prototype', () => Object.create(null), TypeError],
  ['a promise', () => Promise.resolve([1]), TypeError],
  ['a Set', () => new Set([1]), TypeError],
  ['a DataView', () => new DataView(new ArrayBuffer(8)), TypeError],
  ['a string among numbers', () => [1, '2'], TypeError, /2/],
  [
    'null among numbers',
    () => [
      [1, 2],
      [3, null],
    ],
    TypeError,
    /null/,
  ],
  ['a hole among numbers', () => Object.assign(Array(3), { 0: 1, 2: 1 }), TypeError],
  ['a huge array of holes', () => Array(2 ** 32 - 1), EITHER],
  ['a string in plain data', shaped([2], [1, '2']), TypeError],
  ['a short row', () => [[1, 2], [3]], EITHER],
  ['a long typed row', () => [Float32Array.of(1), Float32Array.of(2, 3)], EITHER],
  ['a number beside a row', () => [[1], 2], EITHER],
  ['a row beside a number', () => [1, [2]], EITHER],
  ['a row after an empty one', () => [[], [1]], EITHER],
  ['an array that starts with itself', () => cyclic(true), EITHER],
  ['an array that ends with itself', () => cyclic(false), EITHER],
  ['a bare Buffer', () => Buffer.alloc(8), TypeError, /dtype/],
  ['a bare ArrayBuffer', () => new ArrayBuffer(8), TypeError, /dtype/],
  ['a bare Uint16Array', () => new Uint16Array(6), TypeError, /dtype/],
  ['a Uint16Array with only a shape', shaped([6], new Uint16Array(6)), TypeError, /dtype/],
  ['rows of Uint16Array', () => [new Uint16Array(3), new Uint16Array(3)], TypeError],
  ['an unknown dtype', () => ({ data: six(), shape: [6], dtype: 'float8' }), EITHER, /float8/],
  [
    'a dtype that every object inherits',
    () => ({ data: six(), shape: [6], dtype: 'constructor' }),
    EITHER,
  ],
  [
    'a dtype that is not its data’s',
    () => ({ data: six(), shape: [6], dtype: 'float64' }),
    TypeError,
    /float64/,
  ],
  [
    'bytes that end inside an element',
    () => ({ data: Buffer.alloc(7), shape: [1], dtype: 'float32' }),
    RangeError,
  ],
  [
    'pixels that claim to be float32',
    () => ({ data: new Uint8ClampedArray(24), shape: [6], dtype: 'float32' }),
    TypeError,
    /Uint8ClampedArray; convert/,
  ],
  [
    'rows of bytes that claim to be float32',
    () => ({ data: [new Uint8Array(12), new Uint8Array(12)], dtype: 'float32' }),
    TypeError,
    /Uint8Array; convert/,
  ],
  [
    'a Float16Array that claims to be bfloat16',
    () => ({ data: new Float16Array(6), shape: [2, 3], dtype: 'bfloat16' }),
    TypeError,
    /bfloat16/,
  ],
  [
    'an image, whose shape has other names',
    () => ({ data: six(), width: 3, height: 2 }),
    TypeError,
    /"width" but no shape.*pass \{ data, shape \}/,
  ],
  ['all of a model’s outputs', () => ({ logits: six() }), TypeError, /with "logits"/],
  ['an array of tensors', () => [new Tensor('float32', six())], TypeError, /stack/],
  ['the data of a disposed tensor', () => ({ ...disposed() }), TypeError, /disposed/],
  ['a string tensor', () => new Tensor('string', ['1'], [1]), TypeError],
  ['a shape that is a string', shaped('6'), TypeError],
  ['a shape that holds a string', shaped(['6']), EITHER],
  ['a shape larger than its data', shaped([2, 4]), RangeError, /\[2, 4\]/],
  ['a shape smaller than its data', shaped([5]), RangeError, /\[5\]/],
  ['a negative shape', shaped([-2, -3]), RangeError, /-2/],
  ['a fractional shape', shaped([1.5, 4]), EITHER, /1\.5/],
  ['a shape of NaN', shaped([NaN]), EITHER, /NaN/],
  ['an infinite shape', shaped([Infinity, 0], new Float32Array(0)), EITHER, /Infinity/],
  ['a length that wraps 32 bits', shaped([2 ** 32 + 6]), RangeError],
  ['a size that wraps 32 bits', shaped([2 ** 16, 2 ** 16], new Float32Array(0)), RangeError],
  ['a size that wraps 64 bits', shaped(Array(4).fill(2 ** 16), new Float32Array(0)), RangeError],
  ['a shape of rank 33', shaped([...Array(32).fill(1), 6]), RangeError, /32/],
  ['arrays nested 33 deep', () => nestedTo(33), RangeError, /32/],
  ['a view that ends past its data', () => ndarray(six(), [2, 3], [4, 1]), RangeError],
  ['a view that starts before its data', () => ndarray(six(), [2, 3], [-3, 1], 0), RangeError],
  ['a view with a fractional stride', () => ndarray(six(), [2, 3], [1.5, 1]), EITHER],
  [
    'a .npy file in Fortran order',
    () => ({ data: six(), shape: [2, 3], fortranOrder: true }),
    TypeError,
    /fortranOrder/,
  ],
  ['a detached array', detached, EITHER, /detached/],
  [
    'a tensor whose array is detached',
    () => ({ data: detached(), shape: [2, 3] }),
    EITHER,
    /detached/,
  ],
  ['a disposed tensor', disposed, EITHER, /disposed/],
];
