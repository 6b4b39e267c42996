// A part of what `npm run accuracy` measures. GoogleTest has the part for the vector functions.
import { ALL_OPS, CATALOG, resultDtypes } from '../catalog/index.js';
import { useLanewise } from '../support/threads.js';
import { casesOf, judge, MEASURED, runLanewise } from './measure.js';
import { complexLn1p, exp, ln, ln1p, subtract, wide } from './wide.js';

useLanewise();

// The expected values are mpmath's.
test.each([
  ['exp(-600.3)', exp(wide(-600.3)), [1.9634620584977012e-261, 9.153447526726684e-279]],
  ['ln(0.7)', ln(wide(0.7)), [-0.35667494393873245, 4.82556379937662e-18]],
  ['ln(1 + 1e-5)', ln1p(wide(1e-5)), [9.999950000333332e-6, -2.3868637284493416e-22]],
  [
    'the angle of -2 + 3i',
    complexLn1p(wide(-3), wide(3))[1],
    [2.158798930342464, 2.1958367134601997e-16],
  ],
])('wide numbers give %s to 19 digits', (_name, actual, expected) => {
  expect(Math.abs(subtract(actual, expected)[0] / expected[0])).toBeLessThan(1e-19);
});

test('a result that is four ULP off is beyond the bound of three', () => {
  const args = [
    [1, 1],
    [1, 2],
  ].map((data) => ({ data, shape: [2] }));
  const { error, index } = judge({ op: 'xlogy', args }, 'float64')([0, Math.LN2 + 4 * 2 ** -53]);
  expect(index).toBe(1);
  expect(error).toBeGreaterThan(1);
  expect(error).toBeLessThan(2);
});

// Their floats are elements of the input, or samples whose every bit the seed decides.
const EXACT = [
  'topK',
  'statelessUniform',
  'statelessNormal',
  'statelessParameterizedTruncatedNormal',
];

test('every op with float results has accuracy cases, unless those results are exact', () => {
  const hasFloats = (op) => resultDtypes(op, 'float32').some((dtype) => dtype.startsWith('float'));
  const unmeasured = ALL_OPS.filter((op) => hasFloats(op) && !CATALOG[op].accuracy);
  expect(new Set(unmeasured)).toEqual(new Set(EXACT));
});

test.each(MEASURED)('%s keeps its bound in %s', (op, dtype) => {
  const beyond = casesOf(op, dtype, 1000)
    .map((given) => ({ name: given.name, ...judge(given, dtype)(runLanewise(given)) }))
    .filter(({ error }) => error > 1);
  expect(beyond).toEqual([]);
});
