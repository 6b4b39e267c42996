// Errors of an implementation of the ops, as multiples of the catalog's bounds.
import * as lanewise from 'lanewise';
import { ALL_OPS, CATALOG, resultDtypes } from '../catalog/index.js';
import { asList, invoke, referenceOf } from '../catalog/results.js';
import { FULL_DTYPES, isComplex, roundTo } from '../support/dtypes.js';
import { toolsFor } from './tools.js';

const { abs } = Math;
const { isFinite, POSITIVE_INFINITY } = Number;

/** Each `[op, dtype]` that has accuracy cases. */
export const MEASURED = ALL_OPS.filter((op) => CATALOG[op].accuracy).flatMap((op) =>
  (CATALOG[op].accuracy.dtypes ?? FULL_DTYPES).map((dtype) => [op, dtype]),
);

/** Calls that also have a `name`, `isHard`, and perhaps their `expected` values and `terms`. */
export const casesOf = (op, dtype, size) =>
  CATALOG[op].accuracy.cases(toolsFor(dtype, size)).map((given) => ({ op, ...given }));

/** The values of a call's float results, end to end. */
export const runLanewise = (call) =>
  asList(invoke(lanewise, call))
    .filter(({ dtype }) => dtype !== 'int32')
    .flatMap(({ data }) => Array.from(data));

/** The bound on those values, as `tolerance(expected, index)`. */
function toleranceOf(call, dtype) {
  const { bound } = CATALOG[call.op];
  // Only some bounds depend on more than the value, and so need the reference.
  if (bound.length === 1) return bound(dtype);
  if (call.terms) return bound(dtype, call);
  const results = asList(referenceOf(call));
  const tolerances = results.map((result, i) => bound(dtype, result, i));
  return (expected, index) => {
    let i = 0;
    for (; index >= results[i].data.length; i++) index -= results[i].data.length;
    return tolerances[i](expected, index);
  };
}

/** Returns a function that finds the worst of a result's errors: `{ error, index }`. */
export function judge(call, dtype) {
  const { op, args, options } = call;
  const expected = call.expected ?? CATALOG[op].accuracy.exact(...args, options ?? {});
  const tolerance = toleranceOf(call, dtype);
  const [resultType] = resultDtypes(op, dtype);

  function errorAt(actual, i) {
    const [high, low] = expected[i];
    if (!isFinite(actual[i]))
      return actual[i] === roundTo(high, resultType) ? 0 : POSITIVE_INFINITY;
    if (!isFinite(high)) return POSITIVE_INFINITY;
    const miss = abs(actual[i] - high - low);
    return miss === 0 ? 0 : miss / tolerance(high, i);
  }

  // The parts of a complex result share one error and one bound.
  const normwiseErrorAt = (actual, i) => Math.hypot(errorAt(actual, i), errorAt(actual, i ^ 1));

  return (actual) => {
    const worst = { error: 0, index: 0 };
    for (let index = 0; index < expected.length; index++) {
      const error = (isComplex(dtype) ? normwiseErrorAt : errorAt)(actual, index);
      if (error !== error) throw new Error(`${op} has no bound at value ${index}`);
      if (error > worst.error) Object.assign(worst, { error, index });
    }
    return worst;
  };
}
