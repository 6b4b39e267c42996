// Ways to hold numbers that several tests use.
import ndarray from 'ndarray';

export const INTEGER_ARRAYS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Int32Array,
  Uint32Array,
  BigInt64Array,
  BigUint64Array,
];

export const integers = (Storage, values) =>
  Storage.from(values, Storage.name.startsWith('Big') ? BigInt : Number);

/** An `ndarray` of the same values, stored backwards with gaps, first axis fastest. */
export function scatteredView({ data, shape }) {
  const store = new data.constructor(2 * data.length + 3);
  const stride = shape.map((_, axis) => -2 * shape.slice(0, axis).reduce((a, b) => a * b, 1));
  const view = ndarray(store, shape, stride, store.length - 2);
  const source = ndarray(data, shape);
  const fill = (index) => {
    if (index.length === shape.length) store[view.index(...index)] = data[source.index(...index)];
    else for (let i = 0; i < shape[index.length]; i++) fill([...index, i]);
  };
  fill([]);
  return view;
}
