import uPlot from 'uplot';
import { el } from './dom.js';
import { formatNumber } from './format.js';
import { onThemeChange, themed } from './theme.js';

/** @typedef {[number, number]} Range */
/** @typedef {{ label: string, color: string, style: keyof typeof STYLES }} Series */

const FONT = `12px ${themed('sans')}`;
const DIGIT_WIDTH = 7;

const bars = /** @type {uPlot.Series.BarsPathBuilderFactory} */ (uPlot.paths.bars);

/** @satisfies {Record<string, (paint: () => string) => uPlot.Series>} */
const STYLES = {
  line: (stroke) => ({ stroke, width: 2, pxAlign: 0 }),
  dashed: (stroke) => ({ stroke, width: 1.5, dash: [6, 6] }),
  bars: (fill) => ({ fill, width: 0, paths: bars({ size: [0.7, 40, 1] }) }),
  /** Each bar reaches from its x to the next. */
  bins: (fill) => ({ fill, width: 0, paths: bars({ size: [1], align: 1, gap: 1 }) }),
  dots: (stroke) => ({
    paths: () => null,
    points: { show: true, size: 9, width: 2, stroke, fill: () => themed('card') },
  }),
};

/** `count` evenly spaced numbers, both ends included. @param {Range} range @param {number} count */
export const spaced = ([low, high], count) =>
  Array.from({ length: count }, (_, i) => low + (high - low) * (i / (count - 1)));

/** The range of 0 and the finite values, with some room. @param {number[]} values @returns {Range} */
export function rangeFromZero(values) {
  const finite = values.filter(Number.isFinite);
  const low = finite.reduce((a, b) => Math.min(a, b), 0);
  const high = finite.reduce((a, b) => Math.max(a, b), 0);
  if (low === high) return [-1, 1];
  return [Math.max(low * 1.08, -Number.MAX_VALUE), Math.min(high * 1.08, Number.MAX_VALUE)];
}

/** uPlot finds ticks only for everyday magnitudes, so it is given values in a power of ten. */
class Scale {
  /** @type {Range} */
  range = [1, 10];
  unit = 1;

  /** @param {Range} range */
  fit([low, high]) {
    this.unit = 10 ** Math.floor(Math.log10(Math.max(-low, high, 1e-300)));
    this.range = [low / this.unit, high / this.unit];
  }

  /** @param {number} value */
  place = (value) => (Number.isFinite(value) ? value / this.unit : null);

  /** @param {number | null} tick */
  label = (tick) => (tick === null ? '' : formatNumber(tick * this.unit, 14));
}

/** @param {Scale} scale @returns {uPlot.Axis} */
const axis = (scale) => ({
  font: FONT,
  stroke: () => themed('muted'),
  ticks: { show: false },
  gap: 8,
  grid: { stroke: () => themed('grid'), width: 1 },
  values: (_, ticks) => ticks.map(scale.label),
});

/** What each colour stands for. @param {Series[]} keys whose colours are CSS values */
export const legend = (keys) =>
  el(
    'span',
    { class: 'keys' },
    ...keys.map(({ label, color, style }) =>
      el('span', { class: `key ${style}`, style: `--color: ${color}` }, label),
    ),
  );

/**
 * A chart that fills its container's width. It leaves out values that are not finite.
 * @param {{
 *   title: string, series: Series[], height?: number, xLabel?: string,
 *   xTicks?: 'whole' | 'decades',
 * }} options
 */
export function createPlot({ title, series, height = 280, xLabel = '', xTicks }) {
  const [xScale, yScale] = [new Scale(), new Scale()];
  const canvas = el('div', { class: 'canvas', role: 'img', 'aria-label': title });
  const keys = series
    .filter(({ label }) => label)
    .map((one) => ({ ...one, color: `var(--${one.color})` }));
  const caption = el('figcaption', {}, el('strong', {}, title), legend(keys));

  /** @type {uPlot.Axis} */
  const xAxis = {
    ...axis(xScale),
    label: xLabel || undefined,
    labelFont: FONT,
    labelSize: 18,
    size: 28,
    grid: { show: false },
    space: (_, __, low, high) => (xTicks ? 44 : 60 + tickDigits(low, high) * DIGIT_WIDTH),
  };
  if (xTicks === 'decades') {
    xAxis.values = ({ width }, ticks) =>
      ticks.map((tick) => decadeLabel(tick * xScale.unit, width < 400 ? 2 : 1));
    xAxis.filter = (_, ticks) => ticks;
  } else if (xTicks === 'whole') {
    xAxis.values = (_, ticks) => ticks.map(xScale.label).map((t) => (t.includes('.') ? '' : t));
  }

  const chart = new uPlot(
    {
      width: 600,
      height,
      padding: [10, 22, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, distr: xTicks === 'decades' ? 3 : 1, range: () => xScale.range },
        y: { range: () => yScale.range },
      },
      axes: [xAxis, { ...axis(yScale), space: 44, size: (_, labels) => widthOf(labels ?? []) }],
      series: [
        {},
        ...series.map(({ color, style }) => ({
          points: { show: false },
          ...STYLES[style](() => themed(color)),
        })),
      ],
    },
    undefined,
    canvas,
  );
  new ResizeObserver(() => chart.setSize({ width: canvas.clientWidth, height })).observe(canvas);
  onThemeChange(() => chart.redraw(false, true));

  return {
    element: el('figure', {}, caption, canvas),

    /** @param {{ x: number[], ys: number[][], xRange: Range, yRange?: Range }} data */
    draw({ x, ys, xRange, yRange = rangeFromZero(ys.flat()) }) {
      delete canvas.dataset.notice;
      xScale.fit(xRange);
      yScale.fit(yRange);
      chart.setData([x.map((value) => value / xScale.unit), ...ys.map((y) => y.map(yScale.place))]);
    },

    /** Shows a sentence in place of the chart, until the next `draw`. @param {string} notice */
    explain(notice) {
      canvas.dataset.notice = notice;
    },
  };
}

/** How many more digits than usual it takes to tell ticks apart. @param {number} low @param {number} high */
const tickDigits = (low, high) => Math.max(0, -Math.log10(high - low));

/** @param {string[]} labels */
const widthOf = (labels) => 16 + DIGIT_WIDTH * Math.max(3, ...labels.map(({ length }) => length));

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** A label for every `nth` power of ten. @param {number} value @param {number} nth */
function decadeLabel(value, nth) {
  const [digit, power] = value.toExponential(0).split('e').map(Number);
  return digit === 1 && power % nth === 0 ? COMPACT.format(value) : '';
}
