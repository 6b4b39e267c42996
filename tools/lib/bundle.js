import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { root } from './shell.js';

/** @import { BuildOptions, Plugin } from 'esbuild' */
/** @typedef {'node' | 'browser' | 'edge'} Platform */

export const dist = join(root, 'js/dist');

/** @type {Platform[]} */
export const PLATFORMS = ['node', 'browser', 'edge'];

/** The source of each subpath of the package. @param {Platform} platform */
export const subpaths = (platform) =>
  Object.entries({
    tensorboard: `js/tensorboard/${platform === 'node' ? 'node' : 'browser'}.js`,
    tfjs: 'js/tfjs.js',
  });

/** The globals that js/runtime/emscripten.js gives Emscripten's JS, or else hides from it. */
const GLUE_GLOBALS = [
  ...['window', 'document', 'process', 'WorkerGlobalScope', 'self', 'globalThis', 'Atomics'],
  ...['postMessage', 'startWorker', 'Worker', 'module', 'exports', 'define'],
];

/**
 * Makes the modules whose names match.
 * @param {string} name @param {RegExp} filter @param {(path: string) => string} sourceOf
 * @returns {Plugin}
 */
const generated = (name, filter, sourceOf) => ({
  name,
  setup({ onResolve, onLoad }) {
    onResolve({ filter }, ({ path, namespace }) =>
      namespace === name ? { path, external: true } : { path, namespace: name },
    );
    onLoad({ filter, namespace: name }, ({ path }) => ({ contents: sourceOf(path) }));
  },
});

/** @param {string} file Emscripten's JS */
const gluePlugin = (file) =>
  generated('emscripten', /^#glue$/, () => {
    const glue = readFileSync(file, 'utf8');
    return `export default function ({ ${GLUE_GLOBALS} }) {\n${glue}\nreturn Module;\n}`;
  });

// Bundled into an ES module, CommonJS has no `require`.
const builtinsPlugin = generated(
  'builtin',
  /^node:/,
  (name) => `module.exports = process.getBuiltinModule('${name}');`,
);

/** @type {Plugin} */
const embeddedPlugin = {
  name: 'embedded',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^#embedded$/ }, () => ({ path: './node-embedded.cjs', external: true })),
};

/** @type {BuildOptions} */
const FOR_THE_WEB = { platform: 'browser', format: 'esm', target: 'es2022' };

/** @type {Record<Platform, BuildOptions>} */
const SETTINGS = {
  node: {
    platform: 'node',
    format: 'cjs', // Loads by import, by require and under Jest alike.
    target: 'node26',
    minify: false, // Node prints the whole line on which an uncaught error was thrown.
    banner: { js: "'use strict';" },
    define: { 'import.meta.url': 'process.execPath' },
    inject: ['js/runtime/node-globals.js'],
    plugins: [builtinsPlugin, embeddedPlugin],
  },
  browser: FOR_THE_WEB,
  edge: { ...FOR_THE_WEB, external: ['*.wasm?module'] },
};

/**
 * Takes the given modules from the core bundle, so that a subpath shares their state.
 * @param {string} core the bundle's file name
 * @param {Set<string>} modules what it holds
 * @param {Set<string>} borrowed gains the modules that were asked for
 * @returns {Plugin}
 */
const borrowFrom = (core, modules, borrowed) => ({
  name: 'borrow',
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) => {
      const module = relative(root, join(resolveDir, path)).replaceAll(sep, '/');
      if (kind === 'entry-point' || !modules.has(module)) return undefined;
      borrowed.add(module);
      return { path: `./${core}`, external: true };
    });
  },
});

/**
 * Writes the files that `exports` names for one entry, each with its public names alone. They are
 * plain values, so that calling an op does not run one of the CommonJS bundle's getters.
 * @param {Platform} platform
 * @param {string[]} names
 */
function writeFacades(platform, names) {
  const list = `{\n${names.map((name) => `  ${name},\n`).join('')}}`;
  if (platform !== 'node') {
    writeFileSync(join(dist, `${platform}.js`), `export ${list} from './${platform}-core.js';\n`);
  } else {
    const code = `const ${list} = require('./node-core.cjs');\nmodule.exports = ${list};\n`;
    writeFileSync(join(dist, 'node.cjs'), code);
    writeImportFacade('node', 'node-core', names);
  }
}

/** @param {string} file @param {string} bundle @param {string[]} names */
function writeImportFacade(file, bundle, names) {
  const code = `import bundle from './${bundle}.cjs';\nexport const { ${names.join(', ')} } = bundle;\n`;
  writeFileSync(join(dist, `${file}.js`), code);
}

/**
 * Writes the entries for a tool that asks for `browser` without a bundler's usual `module`. It is
 * either Jest with jsdom, which needs Node's build, or a bundler with conditions of its own, which
 * the `browser` field of package.json sends on to the browser's.
 */
function writeEitherEntries() {
  for (const part of ['', ...subpaths('node').map(([name]) => `-${name}`)]) {
    writeFileSync(join(dist, `either${part}.js`), `export * from './node${part}.js';\n`);
    writeFileSync(
      join(dist, `either${part}.cjs`),
      `module.exports = require('./node${part}.cjs');\n`,
    );
  }
}

/** The .wasm and the worker as strings, in a file of their own so that the rest stays readable. */
function writeEmbedded() {
  const read = (/** @type {string} */ file) => readFileSync(join(dist, file));
  const code =
    `exports.wasmInBase64 = '${read('lanewise.wasm').toString('base64')}';\n` +
    `exports.workerSource = ${JSON.stringify(read('node-worker.cjs').toString())};\n`;
  writeFileSync(join(dist, 'node-embedded.cjs'), code);
}

/**
 * Bundles the wrapper for one platform: a core that holds all state, the entries, and the worker.
 * @param {Platform} platform
 * @param {{ glue: string, minify: boolean }} settings
 */
export async function bundle(platform, { glue, minify }) {
  /** @param {BuildOptions} options */
  const run = ({ plugins = [], ...options }) =>
    build({
      absWorkingDir: root,
      bundle: true,
      minify,
      alias: { '#platform': `./js/runtime/${platform}.js` },
      logLevel: 'warning',
      metafile: true,
      // Next.js's minifier moves a read of a variable ahead of the `??=` that sets it.
      supported: { 'logical-assignment': false },
      ...SETTINGS[platform],
      ...options,
      plugins: [gluePlugin(glue), ...(SETTINGS[platform].plugins ?? []), ...plugins],
    });
  /** @param {string} part */
  const fileOf = (part) => `${platform}-${part}.${platform === 'node' ? 'cjs' : 'js'}`;
  /** @param {string} part @param {BuildOptions} options */
  const write = (part, options) => run({ outfile: join(dist, fileOf(part)), ...options });
  /** @param {string} source */
  const survey = async (source) => {
    const { metafile } = await run({ entryPoints: [source], write: false, format: 'esm' });
    const { inputs, outputs } = /** @type {import('esbuild').Metafile} */ (metafile);
    return { names: Object.values(outputs)[0].exports, modules: new Set(Object.keys(inputs)) };
  };

  const { names, modules } = await survey('js/index.js');
  const borrowed = new Set(['js/index.js']);
  for (const [name, source] of subpaths(platform)) {
    const plugins = [borrowFrom(fileOf('core'), modules, borrowed)];
    await write(name, { entryPoints: [source], plugins });
    if (platform === 'node') {
      writeImportFacade(`node-${name}`, `node-${name}`, (await survey(source)).names);
    }
  }
  const contents = [...borrowed].sort().map((module) => `export * from './${module}';`);
  await write('core', { stdin: { contents: contents.join(''), resolveDir: root } });
  writeFacades(platform, names);
  if (platform === 'edge') return;
  await write('worker', { entryPoints: [`js/runtime/${platform}-worker.js`] });
  if (platform === 'node') writeEmbedded();
  else writeEitherEntries();
}
