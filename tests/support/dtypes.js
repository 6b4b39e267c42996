// Conversions between numbers and each dtype's storage, independent of the package.

// Inside Jest every read of a global is a slow call, so loops use module-level names.
const { abs, floor, fround, max } = Math;
const { isFinite, POSITIVE_INFINITY } = Number;

/** `precision` counts significand bits; `part` is the real dtype of one stored number. */
export const DTYPES = {
  float16: { Storage: Uint16Array, part: 'float16', precision: 11, maxExponent: 15 },
  bfloat16: { Storage: Uint16Array, part: 'bfloat16', precision: 8, maxExponent: 127 },
  float32: { Storage: Float32Array, part: 'float32', precision: 24, maxExponent: 127 },
  float64: { Storage: Float64Array, part: 'float64', precision: 53, maxExponent: 1023 },
  complex64: { Storage: Float32Array, part: 'float32', precision: 24, maxExponent: 127 },
  complex128: { Storage: Float64Array, part: 'float64', precision: 53, maxExponent: 1023 },
};

export const FULL_DTYPES = ['float32', 'float64'];
export const HALF_DTYPES = ['float16', 'bfloat16'];
export const REAL_DTYPES = [...HALF_DTYPES, ...FULL_DTYPES];
export const COMPLEX_DTYPES = ['complex64', 'complex128'];

export const isHalf = (dtype) => HALF_DTYPES.includes(dtype);
export const isComplex = (dtype) => COMPLEX_DTYPES.includes(dtype);

/** The real dtype that an op does its arithmetic in. */
export const computeType = (dtype) => (DTYPES[dtype].part === 'float64' ? 'float64' : 'float32');

const POWERS_OF_TWO = Float64Array.from({ length: 2098 }, (_, i) => 2 ** (i - 1074));
const powerOfTwo = (exponent) => POWERS_OF_TWO[exponent + 1074];

const scratch = new DataView(new ArrayBuffer(8));

function exponentOf(value) {
  scratch.setFloat64(0, value);
  return ((scratch.getUint16(0) >> 4) & 0x7ff) - 1023;
}

/** The distance between the dtype's values around a finite `value`. */
export function ulp(value, dtype) {
  const { precision, maxExponent } = DTYPES[dtype];
  return powerOfTwo(max(exponentOf(value), 1 - maxExponent) - precision + 1);
}

export const epsilon = (dtype) => ulp(1, dtype);
export const smallest = (dtype) => ulp(0, dtype);
export const largest = (dtype) => (2 - epsilon(dtype)) * powerOfTwo(DTYPES[dtype].maxExponent);

/** The dtype's value nearest to `value`, ties to even. */
export function roundTo(value, dtype) {
  const { part } = DTYPES[dtype];
  if (part === 'float32') return fround(value);
  if (part === 'float64' || value === 0 || !isFinite(value)) return value;

  const step = ulp(value, dtype);
  const steps = abs(value) / step;
  const below = floor(steps);
  const roundsUp = steps - below > 0.5 || (steps - below === 0.5 && below % 2 === 1);
  const magnitude = (roundsUp ? below + 1 : below) * step;
  return (value < 0 ? -1 : 1) * (magnitude > largest(dtype) ? POSITIVE_INFINITY : magnitude);
}

function halfFromBits(bits, dtype) {
  const { precision, maxExponent } = DTYPES[dtype];
  const implicitBit = 1 << (precision - 1);
  const sign = bits & 0x8000 ? -1 : 1;
  const field = (bits & 0x7fff) >> (precision - 1);
  const fraction = bits % implicitBit;
  if (field > 2 * maxExponent) return fraction ? NaN : sign * Infinity;
  if (field === 0) return sign * fraction * smallest(dtype);
  return sign * (1 + fraction / implicitBit) * powerOfTwo(field - maxExponent);
}

function halfToBits(value, dtype) {
  const { precision, maxExponent } = DTYPES[dtype];
  const rounded = roundTo(value, dtype);
  if (rounded !== rounded) return 0x7fff;
  const sign = 1 / rounded < 0 || rounded < 0 ? 0x8000 : 0;
  if (!isFinite(rounded)) return sign | ((2 * maxExponent + 1) << (precision - 1));
  // A normal value's implicit bit carries into the exponent field.
  const binades = max(exponentOf(rounded) + maxExponent - 1, 0);
  return sign | ((binades << (precision - 1)) + abs(rounded) / ulp(rounded, dtype));
}

/** A tensor of `values` (interleaved if complex), each rounded once to the dtype. */
export function tensorOf(
  values,
  dtype = 'float32',
  shape = [values.length / (isComplex(dtype) ? 2 : 1)],
) {
  if (!isHalf(dtype)) return { data: new DTYPES[dtype].Storage(values), shape, dtype };
  const data = new Uint16Array(values.length);
  for (let i = 0; i < data.length; i++) data[i] = halfToBits(values[i], dtype);
  return { data, shape, dtype };
}

/** A tensor's numbers, exactly, as a new `Float64Array`. */
export function valuesOf({ data, dtype }) {
  const values = new Float64Array(data);
  if (isHalf(dtype)) {
    for (let i = 0; i < values.length; i++) values[i] = halfFromBits(data[i], dtype);
  }
  return values;
}

/** A copy of the tensor with `value` at each of the indices. */
export function setValues(tensor, indices, value) {
  const values = valuesOf(tensor);
  for (const index of indices) values[index] = value;
  return tensorOf(values, tensor.dtype, tensor.shape);
}

/** A view of a typed array's bytes. */
export const bytesOf = (data) => Buffer.from(data.buffer, data.byteOffset, data.byteLength);
