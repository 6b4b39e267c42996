// A parameter called `at` names a value in messages, as in "softmax: logits".

const MAX_SHOWN = 40;

/** @param {string} text */
const shorten = (text) => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text);

/** A short account of any value, for an error message. @param {unknown} value */
export function describe(value) {
  if (typeof value === 'string') return JSON.stringify(shorten(value));
  if (typeof value === 'bigint') return `${shorten(String(value))}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return kind === 'Object' ? 'an object' : `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** @param {readonly unknown[]} shape */
export const describeShape = (shape) => `[${shape.join(', ')}]`;

/** @param {string} at @param {string} rule @param {unknown} value */
export const mustBe = (at, rule, value, Refusal = TypeError) =>
  new Refusal(`${at} must be ${rule}, not ${describe(value)}`);

/** A RangeError if the value is a number at all. @param {string} at @param {string} rule @param {unknown} value */
export const badNumber = (at, rule, value) =>
  mustBe(at, rule, value, typeof value === 'number' ? RangeError : TypeError);
