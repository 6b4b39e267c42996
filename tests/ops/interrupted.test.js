import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(new URL('interrupted.js', import.meta.url));

// In a process of its own, since a failure here is a crash or a hang.
test.each([
  ['timeout', 1],
  ['timeout', 4],
  ['overflow', 1],
  ['overflow', 4],
])('after a %s on %i threads, every later call is right', (way, threads) => {
  const output = execFileSync(process.execPath, [script, way, String(threads)], {
    timeout: 50_000,
  });
  const { interrupted, ...rest } = JSON.parse(output);
  expect(interrupted).toBeGreaterThan(100);
  expect(rest).toEqual({ wrong: 0, restarted: 3 });
});
