// What a call gives, and what it should give.
import { computeType, roundTo, valuesOf } from '../support/dtypes.js';
import { CATALOG, inputsOf, mapArgs, operandNames } from './index.js';

/** A result as a list of tensors, whether it is a number, bytes, seeds, a tensor or `{ x, y }`. */
export function asList(result) {
  if (typeof result === 'number') {
    return [{ data: Float64Array.of(result), shape: [], dtype: 'float64' }];
  }
  if (ArrayBuffer.isView(result)) return [{ data: result, shape: [result.length], dtype: 'uint8' }];
  if (Array.isArray(result)) {
    const data = BigInt64Array.from(result.flat(), BigInt);
    return [{ data, shape: [data.length], dtype: 'int64' }];
  }
  return result.data ? [result] : Object.values(result);
}

/** What `library`, which has a function for each op, returns for the call. */
export const invoke = (library, { op, args, options }) =>
  library[op](...args, ...(options ? [options] : []));

/** The dtype of a call's float operands. */
export function dtypeOf(call) {
  const inputs = inputsOf(call);
  const typed = operandNames(call.op).find((name) => inputs[name]?.dtype);
  return inputs[typed]?.dtype ?? inputs.dtype ?? 'float64';
}

/** What the reference returns for a call on numbers and on tensors of one dtype. */
export function referenceOf(call) {
  const entry = CATALOG[call.op];
  const dtype = dtypeOf(call);
  const { args, options } = mapArgs(call, (operand) =>
    typeof operand === 'number'
      ? { data: Float64Array.of(roundTo(operand, computeType(dtype))), shape: [] }
      : {
          data: operand.dtype ? valuesOf(operand) : Float64Array.from(operand.data, Number),
          shape: operand.shape,
        },
  );
  const settings = { ...options, dtype };
  for (const { name, forReference } of entry.options) {
    if (forReference && name in settings) settings[name] = forReference(settings[name], dtype);
  }
  return entry.reference(...args, settings);
}
