// The parts of the demo that need no browser.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import * as lanewise from 'lanewise';
import { root } from '../../tools/lib/shell.js';
import { contests } from '../../web/code/benchmark.js';
import { truncatedNormal } from '../../web/panels/density.js';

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

test('the benchmark’s plain loops do the same work as the ops', async () => {
  await lanewise.init({ threads: 1 });
  const { 'truncated normal': samplers, ...others } = contests(lanewise);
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
  await lanewise.shutdown();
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
    ['/README.md', expect.stringMatching('^text/')],
    ['/docs/benchmarks/node-20.svg', 'image/svg+xml'],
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
