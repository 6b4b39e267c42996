import { readdirSync } from 'node:fs';
import { command, onEdge, OPS_MODULE, useApp } from './app.js';

const app = useApp();
const DATE = '2026-01-01';

/** Bundles as a deployment would. The banner would look for updates. */
async function bundle(flags) {
  const settings = { name: 'app', main: 'worker.js', compatibility_date: DATE };
  app.write({ 'wrangler.json': JSON.stringify({ ...settings, compatibility_flags: flags }) });
  const env = {
    WRANGLER_SEND_METRICS: 'false',
    WRANGLER_SEND_ERROR_REPORTS: 'false',
    WRANGLER_HIDE_BANNER: 'true',
    XDG_CONFIG_HOME: app.path('config'),
  };
  await app.run(command('wrangler'), ['deploy', '--dry-run', '--outdir=out'], { env });
}

/** Runs the bundle's `test` handler in workerd, with no socket and no network. */
async function runInWorkerd(flags) {
  const wasm = readdirSync(app.path('out')).find((file) => file.includes('.wasm'));
  app.write({
    'config.capnp': `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [
        (name = "internet", network = (allow = [])),
        (name = "app", worker = (
          compatibilityDate = "${DATE}",
          compatibilityFlags = ${JSON.stringify(flags)},
          modules = [
            (name = "worker.js", esModule = embed "out/worker.js"),
            (name = "${wasm}", wasm = embed "out/${wasm}"),
          ],
        )),
      ]);`,
  });
  const { stdout } = await app.run(command('workerd'), ['test', 'config.capnp']);
  return JSON.parse(stdout);
}

test.each([[[]], [['nodejs_compat']]])(
  "workerd runs the five ops in Wrangler's bundle, with the flags %j",
  async (flags) => {
    app.write({
      'ops.js': OPS_MODULE,
      'worker.js': `
        import { outcome } from './ops.js';
        export default { test: async () => console.log(JSON.stringify(await outcome())) };`,
    });
    await bundle(flags);
    expect(await runInWorkerd(flags)).toEqual(onEdge());
  },
);
