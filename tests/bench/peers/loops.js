// Plain JavaScript: the catalog's tuned loops.
import { mapValues } from '../inputs.js';

const prepare = (cell, inputs) =>
  mapValues(
    cell.loops,
    (loop) => loop(inputs, cell) !== undefined && loop.bind(null, inputs, cell),
  );

export const open = () => ({ prepare });
