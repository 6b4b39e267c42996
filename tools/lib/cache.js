import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const cache =
  process.env.LANEWISE_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'lanewise');

/**
 * A folder of the cache that all clones share, filled on first use. It is named after the pins, so
 * a changed pin gets a new one.
 * @param {string} name @param {string} pins @param {(folder: string) => void} install makes it
 */
export function cachedInstall(name, pins, install) {
  const hash = createHash('sha256').update(pins).digest('hex').slice(0, 8);
  const folder = join(cache, `${name}-${hash}`);
  const stamp = join(folder, '.complete');
  if (existsSync(stamp)) return folder;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  install(folder);
  writeFileSync(stamp, '');
  return folder;
}
