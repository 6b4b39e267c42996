import { cpSync, existsSync } from 'node:fs';
import { useProject } from '../package/project.js';
import { command, onThreads, OPS_MODULE, useApp } from './app.js';

const packed = useApp();
const app = useProject();

const env = {
  YARN_ENABLE_TELEMETRY: 'false',
  YARN_ENABLE_NETWORK: 'false',
  YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
  YARN_ENABLE_GLOBAL_CACHE: 'false',
  YARN_ENABLE_MIRROR: 'false',
};
const yarn = (...args) => app.run(command('yarn'), args, { env });

test("Yarn Plug'n'Play runs the five ops on threads, from the zip", async () => {
  cpSync(packed.tarball, app.path('lanewise.tgz'));
  app.write({
    'package.json': JSON.stringify({ dependencies: { lanewise: 'file:lanewise.tgz' } }),
    'main.mjs': `${OPS_MODULE} console.log(JSON.stringify(await outcome()));`,
  });
  await yarn('install');
  const made = ['.pnp.cjs', 'node_modules', '.yarn/unplugged'].filter((file) =>
    existsSync(app.path(file)),
  );
  expect(made).toEqual(['.pnp.cjs']);
  expect(JSON.parse((await yarn('node', 'main.mjs')).stdout)).toEqual(onThreads());
});
