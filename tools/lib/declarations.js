import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import ts from 'typescript';
import { dist, PLATFORMS, subpaths } from './bundle.js';
import { root } from './shell.js';

const sources = join(root, 'js');
const types = join(dist, 'types');

/** Each entry file of js/dist/, without its extension, and the source that it is made from. */
const entries = PLATFORMS.flatMap((platform) => [
  [platform, 'js/index.js'],
  ...subpaths(platform).map(([name, source]) => [`${platform}-${name}`, source]),
]);

/**
 * Writes the declarations of a source file, and of all that they import, under js/dist/types/.
 * @param {ts.Program} program
 * @param {string} source
 * @param {Set<string>} written
 */
function declare(program, source, written) {
  if (written.has(source)) return;
  written.add(source);
  const declarationFile = source.replace(/\.js$/, '.d.ts');
  const handWritten = program.getSourceFile(declarationFile);
  let text = handWritten?.text ?? '';
  if (!handWritten) program.emit(program.getSourceFile(source), (_, output) => (text = output));
  if (!text) throw new Error(`No declarations came from ${source}: run tsc to see why`);

  const target = join(types, relative(sources, declarationFile));
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text);
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    if (fileName.startsWith('.')) declare(program, join(dirname(source), fileName), written);
  }
}

/** Turns the JSDoc into declaration files, one beside each entry of js/dist/. */
export function writeDeclarations() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(
    [...entries.map(([, source]) => source), 'js/runtime/generated.d.ts'].map((source) =>
      join(root, source),
    ),
    { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true, outDir: types },
  );

  const written = new Set();
  for (const [entry, source] of entries) {
    declare(program, join(root, source), written);
    const facade =
      '/// <reference lib="esnext.disposable" />\n' +
      `export * from './types/${posix.relative('js', source)}';\n`;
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
