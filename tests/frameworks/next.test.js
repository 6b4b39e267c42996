import { cpSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ISOLATED } from '../../tools/lib/serve.js';
import { browsers, launch, openPage } from '../browser/launch.js';
import { freePort, useProject } from '../package/project.js';
import { command, onEdge, onThreads, OPS_MODULE, useApp } from './app.js';

const app = useApp();
const deployment = useProject();
const env = { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' };

const route = (runtime) => `
  import { outcome } from '../../ops.js';
  export const runtime = '${runtime}';
  export const GET = async () => Response.json(await outcome());`;

beforeAll(() =>
  app.write({
    'ops.js': OPS_MODULE,
    'app/node/route.js': route('nodejs'),
    'app/edge/route.js': route('edge'),
    'app/layout.js': `export default function Layout({ children }) {
      return <html><head><link rel="icon" href="data:," /></head><body>{children}</body></html>;
    }`,
    'app/page.js': `'use client';
      import { outcome } from '../ops.js';
      if (typeof window === 'object') globalThis.outcome = outcome();
      export default function Page() {
        return null;
      }`,
  }),
);

/** Builds the app, and moves the files that Next.js has traced away from every node_modules. */
async function deploy(bundler, settings) {
  const headers = Object.entries(ISOLATED).map(([key, value]) => ({ key, value }));
  app.write({
    'next.config.js': `module.exports = {
      ...${JSON.stringify({ output: 'standalone', ...settings })},
      headers: () => [{ source: '/:path*', headers: ${JSON.stringify(headers)} }],
    };`,
  });
  rmSync(app.path('.next'), { recursive: true, force: true });
  await app.run(command('next'), ['build', bundler], { env, timeout: 200_000 });

  const site = deployment.path('site');
  rmSync(site, { recursive: true, force: true });
  cpSync(app.path('.next/standalone'), site, { recursive: true, verbatimSymlinks: true });
  const folder = join(site, basename(app.folder));
  cpSync(app.path('.next/static'), join(folder, '.next/static'), { recursive: true });
  return join(folder, 'server.js');
}

describe.each([
  ['Turbopack', '--turbopack', {}],
  ['Turbopack and serverExternalPackages', '--turbopack', { serverExternalPackages: ['lanewise'] }],
  ['webpack', '--webpack', {}],
])('Next.js with %s', (_, bundler, settings) => {
  let server;
  beforeAll(async () => (server = await deploy(bundler, settings)));

  const whileServing = async (visit) =>
    deployment.serve(process.execPath, [server], visit, {
      env: { ...env, HOSTNAME: '127.0.0.1', PORT: await freePort() },
    });
  const answerAt = (path) => whileServing(async (origin) => (await fetch(origin + path)).json());

  test('runs the five ops on threads in a server route', async () => {
    expect(await answerAt('/node')).toEqual(onThreads());
  });

  test('runs them in an edge route', async () => {
    expect(await answerAt('/edge')).toEqual(onEdge());
  });

  (browsers.length > 0 ? test : test.skip)('runs them on threads in a page', async () => {
    await whileServing(async (origin) => {
      const browser = await launch(browsers[0]);
      try {
        const { page, errors } = await openPage(browser, origin);
        await page.waitForFunction(() => 'outcome' in globalThis);
        expect(await page.evaluate(() => globalThis.outcome)).toEqual(onThreads());
        expect(errors).toEqual([]);
      } finally {
        await browser.close(); // The server waits for its connections to end.
      }
    });
  });
});
