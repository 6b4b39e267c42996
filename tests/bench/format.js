// Figures and tables as Markdown, which serves the terminal too.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

/** A number to that many significant digits. */
export const figure = (value, digits = 2) =>
  value.toLocaleString('en', { maximumSignificantDigits: digits });

export const times = (ratio) =>
  `${ratio < 10 ? ratio.toFixed(ratio < 1.5 ? 2 : 1) : figure(ratio)}x`;

export function duration(ns) {
  const [unit, size] = ns < 1e3 ? ['ns', 1] : ns < 1e6 ? ['µs', 1e3] : ['ms', 1e6];
  return `${figure(ns / size)} ${unit}`;
}

export const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** Aligns the tables, as the repository's formatter would. */
export const tidy = async (markdown) =>
  format(markdown, { ...(await resolveConfig(import.meta.url)), parser: 'markdown' });

/** Puts each text between its `<!-- name -->` and the next `<!-- end -->`, in a repository's file. */
export async function writeSections(path, sections) {
  const file = new URL(`../../${path}`, import.meta.url);
  let page = readFileSync(file, 'utf8');
  for (const [name, text] of Object.entries(sections)) {
    const marked = new RegExp(`(?<=<!-- ${name} -->)[^]*?(?=<!-- end -->)`);
    if (!marked.test(page)) throw new Error(`${path} has no <!-- ${name} --> and <!-- end -->`);
    page = page.replace(marked, () => `\n\n${text}\n\n`);
  }
  writeFileSync(file, await tidy(page));
}
