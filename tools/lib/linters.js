import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runTool } from './cmake.js';
import { root, run, tsc } from './shell.js';
import { tidy } from './tidy.js';

const cppFiles = () =>
  ['include', 'src', 'docs/examples', 'tests/native', 'tests/accuracy'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(cc|h)$/.test(file))
      .map((file) => `${folder}/${file}`)
      .sort(),
  );

/** @param {string} name a development dependency's command @param {string[]} args */
const npmTool = (name, ...args) => run(join(root, 'node_modules/.bin', name), args);

/**
 * Each throws on a finding. The formatters mend the files instead if `fix` is set.
 * @type {Record<string, (fix?: boolean) => unknown>}
 */
export const linters = {
  prettier: (fix) => npmTool('prettier', fix ? '--write' : '--check', '--log-level=warn', '.'),
  'clang-format': (fix) =>
    runTool('clang-format', [fix ? '-i' : '--dry-run', '--Werror', ...cppFiles()]),
  eslint: () => npmTool('eslint', '--max-warnings=0'),
  tsc: () => tsc(),
  'clang-tidy': () => tidy(cppFiles()),
};
