// Runs the catalog's calls, and judges what comes back.
import { expect } from '@jest/globals';
import * as lanewise from 'lanewise';
import {
  CATALOG,
  callOf,
  changeArg,
  floatNames,
  inputsOf,
  optionNames,
  resultDtypes,
  resultNames,
  withOut,
} from '../catalog/index.js';
import { asList, dtypeOf, invoke, referenceOf } from '../catalog/results.js';
import { sum } from '../reference/sum.js';
import { DTYPES } from '../support/dtypes.js';
import '../support/matchers.js';
import { blankLike, withMemory } from '../support/memory.js';
import { seededRandom } from '../support/random.js';

/** The call's results, as a list of tensors. */
export const run = (call) => asList(invoke(lanewise, call));

/** The reference's results, as a list of tensors. */
export const runReference = (call) => asList(referenceOf(call));

export const hasOut = (op) => optionNames(op).includes('out');

const layoutOf = ({ data, dtype, shape }) => `${data.constructor.name} ${dtype} [${shape}]`;
const storageOf = (dtype) => (dtype === 'int32' ? Int32Array : DTYPES[dtype].Storage);

/** Expects the reference's shapes and, within the op's bound, its values. Returns the results. */
export function expectRight(call) {
  const { results: rule, bound } = CATALOG[call.op];
  const [result, reference] = [invoke(lanewise, call), referenceOf(call)];
  if (rule === 'list') {
    expect([...result]).toEqual([...reference]);
    return asList(result);
  }

  const [results, expected] = [asList(result), asList(reference)];
  const dtype = dtypeOf(call);
  const types = call.options?.dtype ? [call.options.dtype] : resultDtypes(call.op, dtype);
  if (resultNames(call.op)) expect(Object.keys(result)).toEqual(resultNames(call.op));
  expect(results.map(layoutOf)).toEqual(
    expected.map(({ shape }, i) => `${storageOf(types[i]).name} ${types[i]} [${shape}]`),
  );
  results.forEach((each, i) => {
    const tolerance = types[i] === 'int32' ? () => 0 : bound(dtype, expected[i], i);
    expect(each).toBeWithin(expected[i], tolerance);
  });
  return results;
}

/** Expects two lists of tensors to agree in dtype, shape and bits. */
export function expectSame(results, expected) {
  expect(results.map(layoutOf)).toEqual(expected.map(layoutOf));
  results.forEach((result, i) => expect(result).toHaveSameBits(expected[i]));
}

/** Expects an error of the given type (or types) that starts with the op and matches `cause`. */
export function expectRefusal(call, types, cause = /./) {
  let error = { name: 'no error', message: '' };
  try {
    run(call);
  } catch (thrown) {
    error = thrown;
  }
  const names = [types].flat().map(({ name }) => name);
  expect(`${error.name}: ${error.message}`).toMatch(
    new RegExp(`^(${names.join('|')}): ${call.op}: `),
  );
  expect(error.message.slice(call.op.length)).toMatch(cause);
}

/** Expects `spoil(call)` to be refused with `out` untouched, and the call itself to work after. */
export function expectCleanRefusal(call, spoil, types, cause) {
  const expected = run(call);
  const blanks = expected.map(blankLike);
  for (const form of ['ordinary', 'resident']) {
    withMemory((place) => {
      const outs = blanks.map((blank) => place(blank, form));
      expectRefusal(spoil(hasOut(call.op) ? withOut(call, outs) : call), types, cause);
      expectSame(outs, blanks);
    });
  }
  expectSame(run(call), expected);
}

// Five-point differences are then good to about 1e-10, which is rounding: 1e-15 / STEP.
const STEP = 1e-5;
const differenceError = (expected) => 1e-8 * Math.max(Math.abs(expected), 1);

/** The derivative of sum(dy · result) with respect to each element of the named operand. */
function differences(call, name, dy) {
  const { data } = inputsOf(call)[name];
  const objective = (index, value) => {
    const [result] = run(
      changeArg(call, name, (arg) => ({ ...arg, data: data.with(index, value) })),
    );
    return sum(dy.data.length, (i) => dy.data[i] * result.data[i]);
  };
  return data.map((value, i) => {
    const rise = (step) => objective(i, value + step) - objective(i, value - step);
    return (8 * rise(STEP) - rise(2 * STEP)) / (12 * STEP);
  });
}

/** Expects the gradient of a float64 call to match central differences of the call itself. */
export function expectGradient(call) {
  const op = `${call.op}Grad`;
  const [output] = run(call);
  const dy = seededRandom(2).tensor(output.shape, 'float64');
  const inputs = inputsOf(call);
  const { args } = callOf(op, { ...inputs, dy, output });
  run({ op, args, options: call.options }).forEach((gradient, i) => {
    const name = (resultNames(op) ?? floatNames(call.op))[i];
    expect(gradient.shape).toEqual(inputs[name].shape);
    expect(gradient).toBeWithin(differences(call, name, dy), differenceError);
  });
}
