import { existsSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { dist, PLATFORMS, subpaths } from './bundle.js';
import { root, tsc } from './shell.js';

const sources = join(root, 'js');
const types = join(dist, 'types');

/** Each entry file of js/dist/, without its extension, and the source that it is made from. */
const entries = PLATFORMS.flatMap((platform) => [
  [platform, 'js/index.js'],
  ...subpaths(platform).map(([name, source]) => [`${platform}-${name}`, source]),
]);

/** The relative paths that a declaration file imports, outside its comments. @param {string} text */
const importsOf = (text) =>
  text
    .replaceAll(/\/\*.*?\*\//gs, '')
    .matchAll(/(?:from |import\()['"](\.[^'"]+)/g)
    .map(([, path]) => path);

/**
 * Writes the declarations of a module, and of all that they import, under js/dist/types/.
 * @param {string} module its path within js/
 * @param {string} emitted the folder that holds the compiler's output
 */
function declare(module, emitted) {
  const file = module.replace(/\.js$/, '.d.ts');
  const target = join(types, file);
  if (existsSync(target)) return;
  const isHandWritten = existsSync(join(sources, file));
  const text = readFileSync(join(isHandWritten ? sources : emitted, file), 'utf8');
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text);
  for (const path of importsOf(text)) declare(join(dirname(module), path), emitted);
}

/** Turns the JSDoc into declaration files, one beside each entry of a fresh js/dist/. */
export function writeDeclarations() {
  using emitted = mkdtempDisposableSync(join(tmpdir(), 'lanewise-types-'));
  tsc('--project', 'tools/tsconfig.declarations.json', '--outDir', emitted.path);

  for (const [entry, source] of entries) {
    const module = posix.relative('js', source);
    declare(module, emitted.path);
    const facade =
      '/// <reference lib="esnext.disposable" />\n' + `export * from './types/${module}';\n`;
    writeFileSync(join(dist, `${entry}.d.ts`), facade);
    if (entry.startsWith('node')) writeFileSync(join(dist, `${entry}.d.cts`), facade);
    if (!entry.startsWith('browser')) continue;
    for (const extension of ['d.ts', 'd.cts']) {
      writeFileSync(join(dist, `${entry.replace('browser', 'either')}.${extension}`), facade);
    }
  }
  // As CommonJS, one set of declarations serves both import and require.
  writeFileSync(join(types, 'package.json'), '{ "type": "commonjs" }\n');
}
