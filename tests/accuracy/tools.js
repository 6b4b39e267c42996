// What an entry makes its accuracy cases with. `size` is about how many elements a case has.
import { DTYPES, tensorOf } from '../support/dtypes.js';
import { goldenCases } from '../support/golden.js';
import { seededRandom } from '../support/random.js';

export function toolsFor(dtype, size) {
  const { uniform, below } = seededRandom();
  const { part } = DTYPES[dtype];
  const isDouble = part === 'float64';
  // Powers of ten: as far as wide.js reaches for float64, and into the subnormals for float32.
  const [least, most] = isDouble ? [-280, 280] : [-44, 38];
  const fill = (length, value) => Float64Array.from({ length }, (_, i) => value(i));

  /** `makeRow()` gives each row a function from position to value. */
  function rows(length, makeRow, count = Math.ceil(size / length)) {
    const values = new Float64Array(count * length);
    for (let row = 0; row < count; row++) values.set(fill(length, makeRow()), row * length);
    return tensorOf(values, part, [count, length]);
  }

  return {
    ...{ dtype, size, isDouble, least, most, uniform, below, rows, goldenCases },
    signed: (value) => (below(2) ? value : -value),
    power: (low, high) => 10 ** uniform(low, high),
    vector: (value, length = size) => tensorOf(fill(length, value), part),
    usual: (name, ...args) => ({ name, isHard: false, args }),
    hard: (name, ...args) => ({ name, isHard: true, args }),
    /** The cases with `makeArgs(...args, case)` as their arguments. */
    withArgs: (cases, makeArgs) =>
      cases.map((given) => ({ ...given, args: makeArgs(...given.args, given) })),
    /** Equal terms round the same way each time, so their errors add up. */
    constantRow() {
      const value = uniform(-1, 1);
      return () => value;
    },
  };
}
