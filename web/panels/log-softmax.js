import { logSoftmax } from 'lanewise';
import { el } from '../ui/dom.js';
import { field, presets, readAll } from '../ui/form.js';
import { formatCount, formatNumber, plural } from '../ui/format.js';
import { fillPanel, table } from '../ui/panel.js';
import { parseRow } from '../ui/parse-row.js';
import { positive } from '../ui/parse.js';
import { createPlot, rangeFromZero } from '../ui/plot.js';
import { literal } from '../ui/program.js';

/** @import { Range } from '../ui/plot.js' */

const MOST_BARS = 40;

const PRESETS = {
  Large: { logits: '708.4, 711.2, 709.1, 705.8, 710.3, 707.0', temperature: '1' },
  Everyday: { logits: '1.2, 3.1, -0.4, 2.2, 0.3, -1.5', temperature: '1' },
  Confident: { logits: '2, 44, -3, 5, 1, -6', temperature: '1' },
  Masked: { logits: '[2.5, 0.8, 1.9, -0.7, -inf, -inf]', temperature: '1' },
};

/** @param {number[]} logits @param {number} temperature */
const program = (logits, temperature) => `\
import { init, logSoftmax } from 'lanewise';

await init();
const logits = ${literal(logits)};
console.log(logSoftmax(logits, { temperature: ${temperature} }).data);
`;

/** The textbook formula. @param {number[]} logits @param {number} temperature */
function naive(logits, temperature) {
  const exps = logits.map((logit) => Math.exp(logit / temperature));
  const sum = exps.reduce((a, b) => a + b);
  return exps.map((exp) => Math.log(exp / sum));
}

/** @param {number} value @param {number} right */
const agrees = (value, right) =>
  Object.is(value, right) ||
  (Number.isFinite(right) && Math.abs(value - right) <= 1e-6 * Math.abs(right));

/** Bars of log-probabilities, with a ring on the axis for each that has no bar. */
function barChart(/** @type {string} */ title, /** @type {string} */ color) {
  const plot = createPlot({
    title,
    height: 180,
    xTicks: 'whole',
    series: [
      { label: '', color, style: 'bars' },
      { label: 'NaN or −∞', color, style: 'dots' },
    ],
  });
  return {
    element: plot.element,
    /** @param {number[]} values @param {Range} yRange */
    draw: (values, yRange) =>
      plot.draw({
        x: values.map((_, i) => i),
        ys: [values, values.map((value) => (Number.isFinite(value) ? NaN : 0))],
        xRange: [-0.6, values.length - 0.4],
        yRange,
      }),
  };
}

/** @param {number[]} results @param {number} wrong */
function verdictOn(results, wrong) {
  if (Number.isNaN(results[0])) {
    return 'A row with NaN or +∞, or with −∞ alone, has no softmax: it is all NaN, as in TensorFlow.';
  }
  const verdict = wrong
    ? `The naive formula gets ${formatCount(wrong)} of ${plural(results.length, 'value')} wrong.`
    : 'The naive formula agrees to six digits.';
  return results.length > MOST_BARS
    ? `${verdict} Shown are the ${MOST_BARS} likeliest, by rank.`
    : verdict;
}

/** The indices to draw: all in order, or else the likeliest first. @param {number[]} results */
function indicesToShow(results) {
  const indices = results.map((_, i) => i);
  if (indices.length <= MOST_BARS) return indices;
  return indices.sort((a, b) => results[b] - results[a] || a - b).slice(0, MOST_BARS);
}

export function mountLogSoftmax() {
  const fields = {
    logits: field({ name: 'logits', label: 'Logits', parse: parseRow, rows: 4 }),
    temperature: field({
      name: 'temperature',
      label: 'Temperature',
      parse: positive,
      track: { min: -2, max: 1, step: 0.05, log: true },
    }),
  };
  const charts = [barChart('logSoftmax', 'accent'), barChart('Naive formula', 'rival')];
  const values = table(['Index', 'Logit', 'logSoftmax', 'Naive']);
  values.element.className = 'logits';
  const scroller = el(
    'div',
    { class: 'scroller', tabindex: 0, role: 'region', 'aria-label': 'Values' },
    values.element,
  );
  const verdict = el('p', { class: 'note verdict', role: 'status' });
  const reading = el('p', { class: 'note reading', role: 'status' });

  function update() {
    const settings = readAll(fields);
    reading.hidden = !settings;
    if (!settings) return undefined;
    const { temperature } = settings;
    const { numbers: logits, leftOut } = settings.logits;
    const without = leftOut.length > 0 ? `, without ${leftOut.join(' and ')}` : '';
    reading.textContent = `Read as ${plural(logits.length, 'logit')}${without}.`;
    const ours = Array.from(logSoftmax(logits, { temperature }).data);
    const theirs = naive(logits, temperature);

    const isWrong = theirs.map((value, i) => !agrees(value, ours[i]));

    const shown = indicesToShow(ours);
    const heights = [ours, theirs].map((row) => shown.map((i) => row[i]));
    const [low] = rangeFromZero(heights[0]);
    charts.forEach((chart, i) => chart.draw(heights[i], [low, 0]));
    const rows = shown.map((i) =>
      el(
        'tr',
        {},
        el('th', { scope: 'row' }, `${i}`),
        el('td', {}, formatNumber(logits[i], 7)),
        el('td', {}, formatNumber(ours[i], 7)),
        el('td', { class: isWrong[i] ? 'wrong' : '' }, formatNumber(theirs[i], 7)),
      ),
    );
    values.body.replaceChildren(...rows);
    verdict.textContent = verdictOn(ours, isWrong.filter(Boolean).length);
    return program(logits, temperature);
  }

  const pair = el('div', { class: 'pair' }, ...charts.map(({ element }) => element));
  fillPanel('log-softmax', {
    controls: [
      presets(fields, PRESETS),
      fields.logits.element,
      reading,
      fields.temperature.element,
    ],
    results: [pair, scroller, verdict],
  }).live(update);
}
