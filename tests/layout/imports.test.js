// The direction of includes and imports, as docs/architecture.md gives it.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const root = new URL('../../', import.meta.url);

/** Each `[file, name]` that `pattern` finds in the files of a folder. */
function uses(folder, extension, pattern) {
  const files = readdirSync(new URL(folder, root), { recursive: true })
    .map((file) => posix.join(folder, file.replaceAll('\\', '/')))
    .filter((file) => extension.test(file));
  expect(files.length).toBeGreaterThan(0);
  return files.flatMap((file) =>
    [...readFileSync(new URL(file, root), 'utf8').matchAll(pattern)].map(([, name]) => [
      file,
      name,
    ]),
  );
}

const includesIn = (folder) => uses(folder, /\.(cc|h)$/, /^#include "(.*)"/gm);

const LAYERS = ['lanewise', 'base', 'simd', 'threads', 'engine', 'ops', 'embind'];

test('src/ has no folder but the layers', () => {
  const entries = readdirSync(new URL('src', root), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders.sort()).toEqual(LAYERS.slice(1).sort());
});

test.each(LAYERS)('%s includes only itself and the layers before it', (layer) => {
  const allowed = LAYERS.slice(0, LAYERS.indexOf(layer) + 1);
  const includes = includesIn(layer === 'lanewise' ? 'include/lanewise' : `src/${layer}`);
  expect(includes.filter(([, name]) => !allowed.includes(name.split('/')[0]))).toEqual([]);
});

test.each(['base', 'simd', 'threads', 'engine'])('%s knows no op', (layer) => {
  const isOpHeader = (name) => /^lanewise\/(?!(dtype|host|status|tensor|threads)\.h)/.test(name);
  expect(includesIn(`src/${layer}`).filter(([, name]) => isOpHeader(name))).toEqual([]);
  expect(uses(`src/${layer}`, /\.(cc|h)$/, /(temperature|ignoreIndex)/gi)).toEqual([]);
});

test.each([
  ['js/bridge', ['js/bridge']],
  ['js/ops', ['js/bridge', 'js/ops']],
])('%s imports only %j', (folder, allowed) => {
  const imports = uses(folder, /\.js$/, /^(?:import|export)\b[^;]*? from '(.*)';/gm);
  const isAllowed = ([file, name]) =>
    name.startsWith('.') && allowed.includes(posix.dirname(posix.join(posix.dirname(file), name)));
  expect(imports.filter((each) => !isAllowed(each))).toEqual([]);
});
