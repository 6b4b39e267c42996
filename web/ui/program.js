// Helps a panel to write the program that it lists.

import { fetchText } from './fetch-text.js';

const TYPE_COMMENT = /^ *\/\*\*[^]*?\*\/\n/gm;
const IMPORT = /^import \{([^}]*)\} from '(.*)';\n/gm;

/** The lines of a program that fetch this page's logits, as `rows`. */
export const FETCH_LOGITS = `\
// DistilGPT2's logits, from the server of this page. A clone has them in web/data/.
const file = await fetch('${new URL('../data/logits.f32', import.meta.url)}');
const rows = new Float32Array(await file.arrayBuffer());`;

/** JavaScript for a number, a string, or an array or object of them. @param {unknown} value @returns {string} */
export function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string') {
    const json = JSON.stringify(value);
    return /['\\]/.test(json) ? json : `'${value}'`;
  }
  if (value instanceof Object) {
    const entries = Object.entries(value).map(([name, item]) => `${name}: ${literal(item)}`);
    return `{ ${entries.join(', ')} }`;
  }
  return Object.is(value, -0) ? '-0' : `${value}`;
}

/**
 * Modules of web/code/ as parts of one file, less their types. They are fetched from the addresses
 * that the panels import them from, so they cannot differ from what runs.
 * @param {string[]} names
 */
export async function joinModules(names) {
  const sources = await Promise.all(
    names.map((name) => fetchText(new URL(`../code/${name}.js`, import.meta.url))),
  );
  const source = sources.join('\n').replaceAll('\r', '').replace(TYPE_COMMENT, '');
  const imported = [...source.matchAll(IMPORT)]
    .filter(([, , from]) => from === 'lanewise')
    .flatMap(([, list]) => list.match(/\w+/g) ?? []);
  return {
    imports: `import { ${['init', ...new Set(imported)].join(', ')} } from 'lanewise';`,
    body: source
      .replace(IMPORT, '')
      .replace(/^export /gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  };
}
