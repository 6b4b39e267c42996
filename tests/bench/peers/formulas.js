import { mapValues } from '../inputs.js';

const isMissingFunction = (error) => error instanceof TypeError && /not a function/.test(error);

/**
 * A cell's formulas, as `(m, inputs) => tensors`. One gives nothing if it does not apply to the
 * cell, or needs a function that the library `m` lacks.
 */
export const formulasOf = (cell) =>
  mapValues(cell.formulas ?? {}, (formula) => (m, inputs) => {
    try {
      const result = formula(m, inputs, cell);
      return result && [result].flat();
    } catch (error) {
      if (isMissingFunction(error)) return undefined;
      throw error;
    }
  });
