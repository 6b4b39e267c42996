// What Linux allows this process.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** The text of a file that only some systems have. @param {string} path */
function readIfThere(path) {
  if (process.versions.deno) return ''; // It would ask the user's permission.
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** @param {string} group @returns {string[]} the group and those above it */
const lineage = (group) => (group === '/' ? [group] : [group, ...lineage(posix.dirname(group))]);

/**
 * How many cores' worth of time Linux lets this process use: Infinity unless a control group sets
 * a quota, as containers do. Node 20's `availableParallelism` does not look.
 * @param {(path: string) => string} read
 */
export function cpuQuota(read = readIfThere) {
  const groups = read('/proc/self/cgroup');
  const version1 = /^\d+:(?:\w+,)*cpu(?:,\w+)*:(\/.*)$/m.exec(groups)?.[1];
  const version2 = /^0::(\/.*)$/m.exec(groups)?.[1];

  /** @param {string[]} path */
  const readSetting = (...path) => read(posix.join('/sys/fs/cgroup', ...path));

  /** @param {string} group */
  const limitOf = (group) => {
    const [quota, period] = version1
      ? ['quota', 'period'].map((name) => readSetting('cpu', group, `cpu.cfs_${name}_us`))
      : readSetting(group, 'cpu.max').split(' ');
    // No quota reads as "max", "-1" or nothing.
    const cores = Number(quota) / Number(period);
    return cores > 0 ? Math.max(1, Math.floor(cores)) : Infinity;
  };
  return Math.min(...lineage(version1 ?? version2 ?? '/').map(limitOf));
}

/** How many more bytes this process may reserve: Infinity unless `ulimit -v` has set a limit. */
export function freeAddressSpace() {
  const limit = /^Max address space +(\d+)/m.exec(readIfThere('/proc/self/limits'))?.[1];
  if (!limit) return Infinity;
  const usedKiB = /^VmSize:\s+(\d+)/m.exec(readIfThere('/proc/self/status'))?.[1];
  return Number(limit) - 1024 * Number(usedKiB);
}
