// One number, as people type and paste it. Each refusal is a RangeError written for the visitor.

const MINUS_SIGNS = /[\u2010-\u2014\u2212\uff0d]/g;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const INFINITE = /^[-+]?(inf|infinity|∞)$/i;

/** Python's ways to print a scalar, each with one group around the number. */
const SCALAR = new RegExp(
  [
    /\bnp\.(?:float|u?int)\d+\(([^()]*)\)/, // np.int64(1)
    /\b(?:tensor|array)\(([^()[\],]*)(?:,[^()[\]]*)?\)/, // tensor(1.5, grad_fn=<…>)
    /<tf\.Tensor: shape=\(\), dtype=\w+, numpy=([^<>]*)>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** A comma that may be a decimal mark or may group thousands. */
export const COMMA_INSIDE = /^[-+]?(\d+,\d+(e[-+]?\d+)?|\d{1,3}(,\d{3})+(\.\d*)?)$/i;

/** @param {string} text */
export const quote = (text) => `“${text.length > 24 ? `${text.slice(0, 23)}…` : text}”`;

/** With ASCII minus signs, and bare numbers in place of Python's scalars. @param {string} text */
export const plainText = (text) => text.replace(MINUS_SIGNS, '-').replace(SCALAR, '$1$2$3');

/** @param {string} word */
export function toNumber(word) {
  if (INFINITE.test(word)) return word.startsWith('-') ? -Infinity : Infinity;
  if (/^[-+]?nan$/i.test(word)) return NaN;
  if (COMMA_INSIDE.test(word)) {
    throw new RangeError(`Write ${quote(word)} without a comma; the decimal mark is a point.`);
  }
  if (!DECIMAL.test(word)) throw new RangeError(`${quote(word)} is not a number.`);
  const value = Number(word);
  if (!Number.isFinite(value)) throw new RangeError(`${quote(word)} is beyond float64.`);
  return value;
}

/** One number, which may be infinite or NaN. @param {string} text */
export function parseNumber(text) {
  const word = plainText(text).replace(/^[["'\s]+|(?<![\]"'\s,;])[\]"'\s,;]+$/g, '');
  if (word === '') throw new RangeError('Enter a number.');
  return toNumber(word);
}

/**
 * A parser of one number that must pass a test.
 * @param {string} rule completes "Must be …"
 * @param {(value: number) => boolean} holds
 */
export const numberThat = (rule, holds) => (/** @type {string} */ text) => {
  const value = parseNumber(text);
  if (!holds(value)) throw new RangeError(`Must be ${rule}.`);
  return value;
};

export const finite = numberThat('finite', Number.isFinite);
export const positive = numberThat('finite and above 0', (x) => x > 0 && x < Infinity);

/** @param {number} min @param {number} max */
export const between = (min, max) =>
  numberThat(`from ${min} to ${max}`, (x) => x >= min && x <= max);

/** @param {number} min @param {number} max */
export const wholeBetween = (min, max) =>
  numberThat(
    `a whole number from ${min} to ${max}`,
    (x) => Number.isInteger(x) && x >= min && x <= max,
  );
