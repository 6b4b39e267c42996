import { execFileSync } from 'node:child_process';
import { statelessParameterizedTruncatedNormal } from '../reference/samplers.js';
import { scalarSummary } from '../reference/summary.js';

// docs/examples/five-ops.cc, which `npm test` links with the CMake target `lanewise`.
const program = process.env.LANEWISE_FIVE_OPS;

(program ? test : test.skip)('a C++ program calls the five ops through the library', () => {
  const printed = execFileSync(program, { encoding: 'utf8' }).split(' ').map(Number);
  const vector = (...values) => ({ data: Float64Array.from(values), shape: [2] });
  const samples = statelessParameterizedTruncatedNormal([3, 2], [1, 2], {
    ...{ means: vector(0, 0), stddevs: vector(1, 1), minvals: vector(0, 0), maxvals: vector(3, 4) },
    dtype: 'float32',
  });
  const expected = [
    12.5,
    -Math.log1p(Math.E),
    3 * Math.LN2,
    samples.data[0],
    scalarSummary(['loss'], [12.5]).length,
  ];
  expect(printed).toEqual(expected.map((value) => expect.closeTo(value, 4)));
});
