import {
  plainL2Loss,
  plainLogSoftmax,
  plainScalarSummary,
  plainTruncatedNormal,
  plainXlog1py,
} from './plain.js';

const SHAPE = [16, 16384];
export const SIZE = SHAPE[0] * SHAPE[1];
export const TAGS = Array.from({ length: 1000 }, (_, i) => `layer ${i}/gradient norm`);

// For each op, the calls to time: a plain loop, then lanewise on the same ordinary arrays, then
// lanewise on resident ones. All but the summaries write into an array that is already there.
/** @param {typeof import('lanewise')} lanewise @returns {Record<string, (() => unknown)[]>} */
export function contests(lanewise) {
  const resident = () =>
    lanewise.statelessUniform(SHAPE, [1, 2], { out: lanewise.allocate(SHAPE) });
  const inside = { x: resident(), y: resident(), out: resident() };
  const ordinary = () => ({ shape: SHAPE, data: new Float32Array(inside.x.data) });
  const outside = { x: ordinary(), y: ordinary(), out: ordinary() };
  const [x, y, out] = [outside.x.data, outside.y.data, outside.out.data];
  const values = x.subarray(0, TAGS.length);

  /** @param {(tensors: typeof inside | typeof outside) => unknown} call */
  const bothWays = (call) => [() => call(outside), () => call(inside)];
  const sample = lanewise.statelessParameterizedTruncatedNormal;

  return {
    'truncated normal': [
      () => plainTruncatedNormal(-2, 2, out),
      ...bothWays(({ out }) => sample(SHAPE, [1, 2], { minvals: -2, maxvals: 2, out })),
    ],
    l2Loss: [() => plainL2Loss(x), ...bothWays(({ x }) => lanewise.l2Loss(x))],
    logSoftmax: [
      () => plainLogSoftmax(x, SHAPE[1], out),
      ...bothWays(({ x, out }) => lanewise.logSoftmax(x, { out })),
    ],
    xlog1py: [
      () => plainXlog1py(x, y, out),
      ...bothWays(({ x, y, out }) => lanewise.xlog1py(x, y, { out })),
    ],
    scalarSummary: [
      () => plainScalarSummary(TAGS, values),
      () => lanewise.scalarSummary(TAGS, values),
    ],
  };
}
