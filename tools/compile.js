// Builds js/dist/. With --quick: no wasm-opt, minifying or declarations, and function names kept.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle, dist, PLATFORMS } from './lib/bundle.js';
import { build } from './lib/cmake.js';
import { finishWasm } from './lib/finish-wasm.js';
import { root } from './lib/shell.js';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;

const target = quick ? 'quick' : 'release';
const linked = join(build('wasm', target), target);

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
finishWasm(`${linked}.wasm`, join(dist, 'lanewise.wasm'), { quick });

const settings = { glue: `${linked}.cjs`, minify: !quick };
await Promise.all(PLATFORMS.map((platform) => bundle(platform, settings)));

if (!quick) await import('./lib/declarations.js').then((module) => module.writeDeclarations());

// The demo's libraries, so that it needs no install.
const installed = (/** @type {string} */ path) => join(root, 'node_modules', path);
const demoFiles = {
  'uPlot.esm.js': 'uplot/dist/uPlot.esm.js',
  'uPlot.min.css': 'uplot/dist/uPlot.min.css',
  'markdown-it.js': 'markdown-it/dist/browser/markdown-it.esm.min.mjs',
};
for (const [to, from] of Object.entries(demoFiles)) cpSync(installed(from), join(dist, 'demo', to));

// markdown-it's file holds the five that follow it.
const licensors = 'uplot markdown-it entities linkify-it mdurl punycode.js uc.micro'.split(' ');
const licences = licensors.map((name) => {
  const file = readdirSync(installed(name)).find((file) => file.startsWith('LICENSE'));
  return `${name}\n\n${readFileSync(installed(`${name}/${file}`), 'utf8').trim()}\n`;
});
writeFileSync(join(dist, 'demo/LICENSE'), licences.join('\n\n'));
