/** At most `digits` significant digits, with a true minus sign. @param {number} value */
export function formatNumber(value, digits = 6) {
  const short = Number(value.toPrecision(digits));
  const rounded = Number.isFinite(short) ? short : value;
  const size = Math.abs(rounded);
  const text = size !== 0 && (size < 1e-4 || size >= 1e9) ? rounded.toExponential() : `${rounded}`;
  return text.replace('Infinity', '∞').replace('e+', 'e').replaceAll('-', '−');
}

/** @param {number} count */
export const formatCount = (count) => count.toLocaleString('en');

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} milliseconds */
export const formatTime = (milliseconds) =>
  milliseconds < 1
    ? `${formatNumber(milliseconds * 1000, 3)} µs`
    : `${formatNumber(milliseconds, 3)} ms`;

/** @param {number} fraction */
export const formatPercent = (fraction) => `${formatNumber(100 * fraction, 3)}%`;

/**
 * To about five digits of `width`, the range that the value is seen in, and to more if fewer would
 * round it past a bound.
 * @param {number} value @param {number} width @param {[number, number]} bounds
 */
export function formatWithin(value, width, [min, max]) {
  const [size, unit] = [value, width].map((x) => Math.floor(Math.log10(Math.abs(x))));
  const rounded = () => (digits >= 1 ? Number(value.toPrecision(digits)) : 0);
  let digits = Math.min(Math.max(size - unit + 5, 0), 12) || 0;
  while (digits < 17 && (rounded() < min || rounded() > max)) digits++;
  return formatNumber(rounded(), 17);
}
