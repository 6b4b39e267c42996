// One row of numbers, as Python, a console or a spreadsheet prints it. Text that could be read in
// two ways is refused, with a RangeError written for the visitor.

import { COMMA_INSIDE, plainText, quote, toNumber } from './parse.js';

/** @typedef {{ cells: string[], leftOut: string[] }} Reading */

/** `x = […]`, `tensor([…], dtype=…)`, `Float32Array(3) […]` and their kin, around the list. */
const PRINTOUT =
  /^(?![-+.\d])([^[\]]*(?:\w\(|[=:]|\(\d+\)|Array|Tensor))\s*(\[.*\])(?:\s*,\s*\w+=[^[\]]*|[\s);>]*)$/s;

/** A Markdown fence, IPython's prompt, and what Chromium lists after a typed array's values. */
const NOT_VALUES = /^```\w*$|^Out\[\d+\]:|, buffer: \w*ArrayBuffer\(.*(?=\])/gm;

/** The last line of a pandas Series, which always has an index. */
const SERIES_FOOTER = /\n(?:Name: .*, )?dtype: \w+$/;

/** A column's name, unlike the words that stand for a value or for the lack of one. */
const HEADING = /^(?!(?:inf|infinity|nan?|null|none|undefined|true|false)$)\p{L}[\p{L}\d_ ()]*$/iu;

/** Takes off a cell's spaces and quotation marks. @param {string} cell */
const bare = (cell) => cell.trim().replace(/^(["'])(.*)\1$/, (_, __, inside) => inside.trim());

/** The cells of a line, less blank ones at its end. @param {string} line @param {string} separator */
function cellsOf(line, separator) {
  const cell = new RegExp(
    `(?<=^|${separator})(?: *"[^"]*" *|[^${separator}]*)(?=${separator}|$)`,
    'g',
  );
  const cells = (separator === ' ' ? line.trim().split(/\s+/) : (line.match(cell) ?? [])).map(bare);
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

/** The inside of brackets, where a line break only wraps. @param {string} list @returns {Reading} */
function readList(list) {
  const inside = list.replace(/^[[({\s]+/, '').replace(/(?<![\])}\s,;])[\])}\s,;]+$/, '');
  if (/[\])}][\s,;]*[[({]|[\])],\s*\w+[=:]|;/.test(inside)) {
    throw new RangeError('This has several rows. Paste one.');
  }
  return { cells: cellsOf(inside, inside.includes(',') ? ',' : ' '), leftOut: [] };
}

/** Refuses a comma that may be inside a number, and so may not separate two. @param {string} text */
function checkCommas(text) {
  const groups = text.trim().split(/,?[\s;]+/);
  const isUnclear = (/** @type {string} */ group) =>
    COMMA_INSIDE.test(group) && (groups.length > 1 || /,0\d|^[^,]*,\d{3}(\.\d*)?$/.test(group));
  const unclear = groups.find(isUnclear);
  if (unclear) {
    throw new RangeError(
      `${quote(unclear)} could be one number or several. ` +
        'Use a point for decimals, and a space after a comma that separates.',
    );
  }
}

/** Whether the first of at most two columns counts up from `first`. @param {string[][]} rows @param {number} first */
const countsFrom = (rows, first) =>
  rows.every((row, i) => row.length <= 2 && row[0] !== '' && Number(row[0]) === first + i);

/** The rows of cells, less blank ones at the end. @param {string[]} lines @param {string} unquoted */
function rowsOf(lines, unquoted) {
  // A tab beside a comma or a semicolon is only space.
  const separator = [';', ',', '\t'].find((mark) => unquoted.includes(mark)) ?? ' ';
  const rows = lines.map((line) => cellsOf(line, separator));
  while (rows.length > 1 && rows.at(-1)?.length === 0) rows.pop();
  return rows;
}

/** Whether the first row names the columns. pandas names one "0". @param {string[][]} rows */
function hasHeading([top, ...rest]) {
  if (top.length === 0 || rest.length === 0) return false;
  if (top.join('') === '0') return rest[0].length === 2 && countsFrom(rest, 0);
  return top.every((cell) => !cell || HEADING.test(cell));
}

/** A row or a column, which may have a heading and an index. @param {string} text @returns {Reading} */
function readTable(text) {
  const lines = text.replace(SERIES_FOOTER, '').split('\n');
  const unquoted = lines.join('\n').replace(/"[^"]*"/g, '');
  const rows = rowsOf(lines, unquoted);
  const heading = hasHeading(rows) ? rows.shift() : undefined;
  const leftOut = heading ? [`the heading ${quote(heading.join(' ').trim())}`] : [];
  const columns = rows.reduce((most, row) => Math.max(most, row.length), heading?.length ?? 0);

  // Under a heading for each of several columns, a comma can only separate.
  if (!heading || heading.length === 1) checkCommas(unquoted);

  if (columns <= 1) return { cells: rows.map(([cell = '']) => cell), leftOut };
  // Without a heading or a footer, a few pairs could as well be a small matrix.
  const isLabelled = heading || SERIES_FOOTER.test(text);
  const isIndexed = [0, 1].some(
    (first) => countsFrom(rows, first) && (isLabelled || rows.length > 1 + first),
  );
  if (columns === 2 && isIndexed) {
    return { cells: rows.map(([, cell = '']) => cell), leftOut: [...leftOut, 'the index column'] };
  }
  if (rows.length === 1) return { cells: rows[0], leftOut };
  // A wrapped list has a comma at the end of each line but its last.
  if (lines.every((line, i) => line.trimEnd().endsWith(',') === i < lines.length - 1)) {
    return readList(text);
  }
  throw new RangeError(
    `This is a table of ${rows.length} rows and ${columns} columns. Paste one row or one column.`,
  );
}

/** @param {string} cell @param {number} index */
function toValue(cell, index) {
  if (cell === '') throw new RangeError(`Value ${index + 1} is missing.`);
  if (/^0\d\d/.test(cell)) {
    throw new RangeError(
      `${quote(cell)} looks like part of a number. Write it without separators.`,
    );
  }
  return toNumber(cell);
}

/**
 * @param {string} pasted
 * @returns {{ numbers: number[], leftOut: string[] }} `leftOut` names what was not taken as numbers
 */
export function parseRow(pasted) {
  // Tabs at the start stay, since each is a blank cell.
  const text = plainText(pasted)
    .replace(/\r\n?/g, '\n')
    .replace(NOT_VALUES, '')
    .replace(/^\s*\n/, '')
    .trimEnd();
  if (/\.\.\.|…/.test(text)) {
    throw new RangeError('This printout is shortened with “…”. Paste all of the values.');
  }
  const [grouped] = text.match(/\d{1,3}[\u00a0\u202f\u2009]\d{3}\b/) ?? [];
  if (grouped) throw new RangeError(`Write ${quote(grouped)} without a space between its digits.`);

  const [, prefix = '', list = text.trim()] = PRINTOUT.exec(text.trim()) ?? [];
  const { cells, leftOut } = /^[[({]/.test(list) ? readList(list) : readTable(text);
  if (text === '' || cells.length === 0) throw new RangeError('Enter at least one number.');
  const numbers = cells.map(toValue);

  const [, length] = prefix.match(/\((\d+)\)$/) ?? [];
  if (length && Number(length) !== numbers.length) {
    throw new RangeError(`This printout has ${numbers.length} of its ${length} values.`);
  }
  return { numbers, leftOut };
}
