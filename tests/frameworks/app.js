import { join } from 'node:path';
import { answers, fiveOps } from '../package/five-ops.js';
import { useInstalledPackage } from '../package/project.js';

/** Where `npm run test:frameworks` has installed the tools. */
export const frameworks = process.env.LANEWISE_FRAMEWORKS;

/** The path of one of those tools' commands. */
export const command = (name) => join(frameworks, 'node_modules/.bin', name);

/** A project that has the package's tarball, and finds the tools' packages above itself. */
export const useApp = () => useInstalledPackage(frameworks);

export const onThreads = () => ({ threads: 2, ...answers() });
export const onEdge = () => ({
  threads: 1,
  reason: 'Edge runtimes have no threads.',
  ...answers(),
});

/** A module whose `outcome()` calls the five ops, and logs through a subpath. */
export const OPS_MODULE = `
  import * as lanewise from 'lanewise';
  import { summaryFileWriter } from 'lanewise/tensorboard';
  export async function outcome() {
    const result = await (${fiveOps})(lanewise);
    summaryFileWriter('runs').scalar('loss', 1, 0);
    return result;
  }`;
