import {
  plainL2Loss,
  plainLogSoftmax,
  plainNextToken,
  plainScalarSummary,
  plainTruncatedNormal,
  plainXlog1py,
} from './plain.js';

const SHAPE = [16, 16384];
export const SIZE = SHAPE[0] * SHAPE[1];
export const TAGS = Array.from({ length: 1000 }, (_, i) => `layer ${i}/gradient norm`);
export const VOCABULARY = 50257;
export const FILTERS = { temperature: 0.8, topK: 40, topP: 0.95 };

// For each op, the calls to time: a plain loop, then lanewise on the same ordinary arrays, then
// lanewise on resident ones. Large results go into an array that is already there.
/** @param {typeof import('lanewise')} lanewise @param {Float32Array} rows a language model's logits @returns {Record<string, (() => unknown)[]>} */
export function contests(lanewise, rows) {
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

  const residentRows = lanewise.allocate([rows.length]).data;
  residentRows.set(rows);
  // Each call takes the next row, since the work depends on the logits.
  /** @param {Float32Array} rows @param {(logits: Float32Array, step: number) => unknown} call */
  function rowByRow(rows, call) {
    let step = 0;
    return () => {
      const start = (step * VOCABULARY) % rows.length;
      return call(rows.subarray(start, start + VOCABULARY), step++);
    };
  }
  /** @param {Float32Array} logits @param {number} step */
  const nextToken = (logits, step) => lanewise.statelessCategorical(logits, 1, [1, step], FILTERS);

  return {
    'next token': [
      rowByRow(rows, (logits) => plainNextToken(logits, FILTERS, Math.random())),
      rowByRow(rows, nextToken),
      rowByRow(residentRows, nextToken),
    ],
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
