// The parts of the demo that need no browser.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import * as lanewise from 'lanewise';
import { root } from '../../tools/lib/shell.js';
import { contests, FILTERS } from '../../web/code/benchmark.js';
import { plainNextToken } from '../../web/code/plain.js';
import { loadLogits } from '../../web/data/load.js';
import { truncatedNormal } from '../../web/panels/density.js';
import { keptLogits } from '../../web/panels/kept-tokens.js';

const { logits, vocabulary } = await loadLogits();
const rowOf = (i) => logits.data.subarray(i * vocabulary.length, (i + 1) * vocabulary.length);

beforeAll(() => lanewise.init({ threads: 1 }));
afterAll(() => lanewise.shutdown());

// The expected values are mpmath's, from the normal distribution function at 50 digits.
test.each([
  [0, 1, -1.5, 2.5, 0.5, 0.37979690684441, 0.1208104992816],
  [0, 1, 30, Infinity, 30.05, 6.6929546150547, 30.033259667434],
  [0, 0.05, 1, 1.005, 1.002, 207.89063001294, 1.0017159201606],
  [3, 2, -Infinity, -4, -4.5, 0.75784954277707, -4.5027825297154],
  [1, 2, -Infinity, Infinity, 0, 0.17603266338215, 1],
])('the exact density of N(%d, %d) in [%d, %d]', (means, stddevs, minvals, maxvals, x, y, mean) => {
  const exact = truncatedNormal({ means, stddevs, minvals, maxvals });
  expect(exact.density(x) / y).toBeCloseTo(1, 9);
  expect(exact.expectation((value) => value) / mean).toBeCloseTo(1, 9);
});

test('the benchmark’s plain loops do the same work as the ops', () => {
  const {
    'truncated normal': samplers,
    'next token': steps,
    ...others
  } = contests(lanewise, logits.data);
  const valuesOf = (result) =>
    typeof result === 'number' ? [result] : (result.data ?? result).slice();

  for (const calls of Object.values(others)) {
    const [plain, ...ours] = calls.map((call) => valuesOf(call()));
    for (const values of ours) {
      expect(values).toHaveLength(plain.length);
      expect(values.every((x, i) => (x - plain[i]) ** 2 <= 1e-12 * x * x)).toBe(true);
    }
  }
  for (const draw of samplers) {
    const samples = valuesOf(draw());
    const variance = 0.7737; // Of a standard normal cut at ±2.
    expect(Math.abs((2 * lanewise.l2Loss(samples)) / samples.length - variance)).toBeLessThan(0.02);
  }
  const tokens = steps.map((step) => vocabulary[valuesOf(step())[0]]);
  expect(tokens).toEqual([' Angeles', ' Angeles', ' Angeles']);
});

test.each([1, 3, 5])('the plain next token has the op’s chances on row %d', (row) => {
  const COUNT = 500;
  const share = (ids, id) => ids.filter((drawn) => drawn === id).length / ids.length;
  const ours = lanewise.statelessCategorical(rowOf(row), 40_000, [1, 2], FILTERS).data;
  const plain = Array.from({ length: COUNT }, (_, i) =>
    plainNextToken(rowOf(row), FILTERS, i / COUNT),
  );
  expect(new Set(plain)).toEqual(new Set(ours));
  for (const id of new Set(ours))
    expect(Math.abs(share(plain, id) - share(ours, id))).toBeLessThan(0.01);
});

test.each([
  { temperature: 0 },
  { topK: 7, temperature: 3 },
  { topP: 0.6 },
  { minP: 0.1, temperature: 1.5 },
  { temperature: 0.7, topK: 30, topP: 0.9, minP: 0.02 },
])('with %j, the tokens shown as kept are those that the op draws', (settings) => {
  const filters = { temperature: 1, topK: 0, topP: 1, minP: 0, ...settings };
  for (let row = 0; row < logits.shape[0]; row++) {
    const { length } = keptLogits(rowOf(row), filters);
    const shown = lanewise.topK(rowOf(row), length).indices.data;
    const drawn = lanewise.statelessCategorical(rowOf(row), 200_000, [1, 2], filters).data;
    expect(new Set(drawn)).toEqual(new Set(shown));
  }
});

describe('npm run demo', () => {
  const start = (...args) => spawn(process.execPath, [join(root, 'web/server.js'), ...args]);
  let server, address;
  beforeAll(async () => {
    server = start();
    const [line] = await once(server.stdout, 'data');
    address = new URL(String(line).match(/http:\S+/));
  });
  afterAll(() => server.kill());

  /** Sends the path as it is written, which `fetch` would not. */
  async function request(path) {
    const [response] = await once(get(address, { path, agent: false }), 'response');
    return response.resume();
  }

  test.each([
    ['/', 'text/html'],
    ['/?from=readme', 'text/html'],
    ['/styles/page.css', 'text/css'],
    ['/manual.html?page=docs/api.md', 'text/html'],
    ['/README.md', expect.stringMatching('^text/markdown')],
    ['/docs/demo.png', 'image/png'],
    ['/js/dist/browser.js', 'text/javascript'],
    ['/js/dist/lanewise.wasm', 'application/wasm'],
  ])('serves %s on loopback, isolated', async (path, type) => {
    expect(address.hostname).toBe('127.0.0.1');
    expect(await request(path)).toMatchObject({
      statusCode: 200,
      headers: {
        'content-type': type,
        'cross-origin-opener-policy': 'same-origin',
        'cross-origin-embedder-policy': 'require-corp',
      },
    });
  });

  test.each([
    '/package.json',
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fpackage.json',
    '/..\\package.json',
    '/js/dist/../api.js',
    '/js/dist/node-core.cjs',
    '/server.js',
    '/web/server.js',
    '/docs/../package.json',
    '/panels',
    '/%',
  ])('does not serve %s', async (path) => {
    expect((await request(path)).statusCode).toBe(404);
  });

  test('says so when its port is taken', async () => {
    const second = start('--port', address.port);
    const [[message], [code]] = await Promise.all([
      once(second.stderr, 'data'),
      once(second, 'exit'),
    ]);
    expect(String(message)).toMatch(/^Cannot serve the demo: .*in use/);
    expect(code).toBe(1);
  });
});
