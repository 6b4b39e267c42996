// The rules by which times become verdicts and published figures.
import { agrees } from './agreement.js';
import { CELLS, FIVE_OPS } from './cells.js';
import { repeated } from './runs.js';
import { verdicts } from './targets.js';

test('cells have names of their own, and the README’s are among them', () => {
  const names = CELLS.map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(names).toEqual(expect.arrayContaining(Object.values(FIVE_OPS)));
});

test.each([
  [[2, 2.2, 2.1], 2.1],
  [[2, 2.1], undefined],
  [[2, 2.1, 1], undefined],
  [[2, 2.1, 1, 2.2, 9], 2.1],
])('runs of %j make the figure %p', (values, figure) => {
  expect(repeated(values)).toBe(figure);
});

test('a peer agrees if its values are close, and its indices equal', () => {
  const result = (value, index) => [[value, -2.5], [index]];
  expect(agrees(result(1.501, 5000), result(1.5, 5000), {})).toBe(true);
  expect(agrees(result(1.6, 5000), result(1.5, 5000), {})).toBe(false);
  expect(agrees(result(NaN, 5000), result(1.5, 5000), {})).toBe(false);
  expect(agrees(result(1.5, 5001), result(1.5, 5000), {})).toBe(false);
});

test('a lead is over the fastest peer, and one cell below the target misses it', () => {
  const timed = (name, ...peers) => ({
    name,
    times: [
      { kind: 'lanewise', isDefault: true, threads: 2, form: 'ordinary', ns: 10 },
      ...peers.map((ns) => ({ kind: 'js', threads: 2, ns })),
    ],
  });
  const [fast, slow] = [FIVE_OPS['`xlog1py`'], FIVE_OPS['`logSoftmax`']];
  expect(verdicts([timed(fast, 50)])).toContain('| 5.0x | met |');
  const text = verdicts([timed(fast, 50), timed(slow, 90, 18)]);
  expect(text).toContain('| 3.0x | missed in 1 of 2; mean missed |');
  expect(text).toContain(`${slow}: 1.8x, not ≥ 2x`);
});
