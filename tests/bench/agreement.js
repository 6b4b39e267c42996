// A fast wrong answer is no result: every library's output is compared with lanewise's.

const PROBES = 2000;

/** This catches a wrong formula or layout, but lets a peer's float32 sums drift. */
const TOLERANCE = 0.01;

function arraysOf(result) {
  if (typeof result !== 'object') return [[result]];
  if (ArrayBuffer.isView(result) || typeof result[0] === 'number') return [result];
  return result.data ? [result.data] : Object.values(result).flatMap(arraysOf);
}

export const bytesOf = (result) =>
  arraysOf(result).reduce((sum, data) => sum + (data.byteLength ?? 0), 0);

/** Evenly spaced values from each array of a result, few enough to send between processes. */
export const probe = (result) =>
  arraysOf(result).map((data) => {
    const count = Math.min(PROBES, data.length);
    const step = (data.length - 1) / Math.max(count - 1, 1);
    return Array.from({ length: count }, (_, i) => Number(data[Math.round(i * step)]));
  });

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rootMeanSquare = (values) => Math.sqrt(mean(values.map((value) => value * value)));

function moments(values) {
  const center = mean(values);
  return [center, rootMeanSquare(values.map((value) => value - center))];
}

/** Libraries differ in their generators, so samples need only agree in mean and deviation. */
function sameDistribution(actual, expected) {
  const [theirs, ours] = [moments(actual), moments(expected)];
  const standardError = Math.max(theirs[1], ours[1]) * Math.sqrt(2 / expected.length);
  return theirs.every((moment, i) => Math.abs(moment - ours[i]) <= 6 * standardError);
}

function sameValues(actual, expected) {
  if (expected.every(Number.isInteger)) return expected.every((value, i) => actual[i] === value);
  const scale = rootMeanSquare(expected.filter(Number.isFinite));
  return expected.every((value, i) =>
    Number.isFinite(value)
      ? Math.abs(actual[i] - value) <= TOLERANCE * (Math.abs(value) + scale)
      : Object.is(actual[i], value),
  );
}

/** Compares two probes. A peer may leave out leading results, as an arg-max does the value. */
export function agrees(actual, expected, { isRandom }) {
  // A loop may give its scalar results in one array.
  if (actual.length === 1 && expected.length > 1 && actual[0].length === expected.flat().length) {
    return sameValues(actual[0], expected.flat());
  }
  if (actual.length === 0 || actual.length > expected.length) return false;
  return expected
    .slice(-actual.length)
    .every(
      (values, i) =>
        actual[i].length === values.length &&
        (isRandom ? sameDistribution(actual[i], values) : sameValues(actual[i], values)),
    );
}
