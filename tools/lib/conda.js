import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedInstall } from './cache.js';
import { findProgram, root, run } from './shell.js';

/** Something that a step needs is not on this machine and cannot be fetched. */
export class Unavailable extends Error {}

/** A pin is `name=version` or `name=version=build`, and builds are those of x86-64 Linux. */
const pinForHost = (/** @type {string} */ pin) =>
  process.platform === 'linux' && process.arch === 'x64' ? pin : pin.split('=', 2).join('=');

/**
 * The folder of a set of packages from tools/environments.json, installed on first use.
 * @param {string} name
 */
export function environment(name) {
  // conda-forge's Windows packages have other names and another layout.
  if (process.platform === 'win32') throw new Unavailable(`the "${name}" tools need Linux or WSL`);
  const sets = JSON.parse(readFileSync(join(root, 'tools/environments.json'), 'utf8'));
  const pins = sets[name].map(pinForHost);
  return cachedInstall(name, pins.join(), (prefix) => {
    const installer = findProgram('micromamba', 'mamba', 'conda');
    if (!installer) {
      throw new Unavailable(`install micromamba, mamba or conda for the "${name}" tools`);
    }
    console.log(`Installing ${name} in ${prefix}`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    try {
      run(installer, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...pins]);
    } catch (cause) {
      throw new Unavailable(`${installer} could not install ${pins.join(' ')}`, { cause });
    }
  });
}
