import { broadcastIndices, expand, sizeOf } from './shapes.js';
import { Sum } from './sum.js';

/**
 * Sums dy times each element's `derivatives` to the shapes of `operands`. Each gradient comes with
 * `terms`: the same sum of |dy| times the element's `sizes`, which its error bound is relative to.
 */
export function sumGradients(dy, operands, { results, shape }) {
  const dys = expand(dy, shape);
  const gradients = Object.entries(operands).map(([name, operand], k) => {
    const terms = new Float64Array(sizeOf(operand.shape));
    const sums = Array.from(terms, () => new Sum());
    broadcastIndices(operand.shape, shape).forEach((at, i) => {
      const { derivatives, sizes, isConstant } = results[i];
      if (isConstant) return;
      sums[at].add(dys[i] * derivatives[k]);
      terms[at] += Math.abs(dys[i]) * sizes[k];
    });
    return [
      name,
      { data: Float64Array.from(sums, ({ value }) => value), terms, shape: operand.shape },
    ];
  });
  return Object.fromEntries(gradients);
}
