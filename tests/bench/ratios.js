// Ratios within one cell's result, `{ name, times }`. One that was not measured is NaN.

export const fastest = (result, isWanted) =>
  result.times.filter(isWanted).toSorted((a, b) => a.ns - b.ns)[0];

export const timeOf = (result, isWanted) => fastest(result, isWanted)?.ns ?? NaN;

/** lanewise's time in a form, on that many threads or on its default. */
export const ours = (result, form = 'ordinary', threads = undefined) =>
  timeOf(
    result,
    (time) =>
      time.kind === 'lanewise' &&
      time.form === form &&
      (threads ? time.threads === threads : time.isDefault),
  );

/** The form with `out`, where a result is large enough for that to matter. */
export const steady = (result, threads) =>
  ours(result, 'out', threads) || ours(result, 'ordinary', threads);

export const isJs = ({ kind }) => kind === 'js';

/** How many times as fast as the best JavaScript peer lanewise is. */
export const lead = (result, form) => timeOf(result, isJs) / ours(result, form);

export const leadOnOneThread = (result) =>
  timeOf(result, (time) => isJs(time) && time.threads === 1) / ours(result, 'ordinary', 1);

/** The lead over one library, with both on `threads`, or each at its best. */
export const leadOver = (result, library, form, threads) =>
  timeOf(result, (time) => time.library === library && (!threads || time.threads === threads)) /
  ours(result, form, threads);

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
