import { field } from '../ui/form.js';
import { numberThat } from '../ui/parse.js';

/** @param {string} value */
export const seedField = (value) =>
  field({
    name: 'seed',
    label: 'Seed',
    value,
    parse: numberThat('a whole number, below 2⁵³ in size', Number.isSafeInteger),
    track: { min: 0, max: 100, step: 1 },
  });
