import { allocate, statelessParameterizedTruncatedNormal } from 'lanewise';
import { el, messageOf } from '../ui/dom.js';
import { choice, elementsOf, field, presets, readAll } from '../ui/form.js';
import { formatCount, formatNumber, formatWithin } from '../ui/format.js';
import { fillPanel, readout } from '../ui/panel.js';
import { between, numberThat } from '../ui/parse.js';
import { createPlot, spaced } from '../ui/plot.js';
import { literal } from '../ui/program.js';
import { truncatedNormal } from './density.js';
import { seedField } from './seed-field.js';

/** @import { Range } from '../ui/plot.js' */
/** @import { Distribution } from './density.js' */
/** @typedef {Float32Array | Float64Array} Samples */
/** @typedef {{ samples: Samples, exact: ReturnType<typeof truncatedNormal>, code: string }} Draw */

const COUNT = 1_000_000;
const BINS_ACROSS_THE_AXIS = 110;

/** The op takes more, but the page's own sums of squares would overflow. */
const HUGE = 1e100;

const PRESETS = {
  Bell: { means: '0', stddevs: '1', minvals: '-1.5', maxvals: '2.5' },
  Weights: { means: '0', stddevs: '0.05', minvals: '-0.1', maxvals: '0.1' },
  'Far tail': { means: '0', stddevs: '1', minvals: '30', maxvals: 'inf' },
  'Narrow interval': { means: '0', stddevs: '0.05', minvals: '1', maxvals: '1.005' },
};

/** What the page calls the op's options. */
const LABELS = {
  means: 'Mean',
  stddevs: 'Standard deviation',
  minvals: 'Lower bound',
  maxvals: 'Upper bound',
};
const OPTION_NAMES = /means|stddevs|minvals|maxvals/g;

/**
 * The lines of a program that draw the same samples, as `data`.
 * @param {Distribution} distribution @param {number} seed @param {string} dtype
 */
const drawingCode = (distribution, seed, dtype) => `\
const options = ${literal({ ...distribution, dtype })};
const { data } = statelessParameterizedTruncatedNormal([${COUNT}], [${seed}, 0], options);`;

/** @param {Draw} draw */
const program = ({ code }) => `\
import { init, statelessParameterizedTruncatedNormal } from 'lanewise';

await init();
${code}
console.log('Sample mean:', data.reduce((sum, x) => sum + x) / data.length);
`;

function makeFields() {
  const bound = numberThat(
    `within ±${HUGE}, or ±inf`,
    (x) => Math.abs(x) <= HUGE || Math.abs(x) === Infinity,
  );
  const track = { min: -4, max: 4, step: 0.05 };
  return {
    means: field({ name: 'mean', label: LABELS.means, parse: between(-HUGE, HUGE), track }),
    stddevs: field({
      name: 'stddev',
      label: LABELS.stddevs,
      parse: between(1 / HUGE, HUGE),
      track: { min: 0.05, max: 3, step: 0.05 },
    }),
    minvals: field({ name: 'min', label: LABELS.minvals, parse: bound, track }),
    maxvals: field({ name: 'max', label: LABELS.maxvals, parse: bound, track }),
    seed: seedField('42'),
  };
}

/** @param {Samples} samples @param {Range} range @param {number} bins */
function survey(samples, [low, high], bins) {
  const counts = new Int32Array(bins);
  const scale = bins / (high - low);
  let [min, max, sum] = [Infinity, -Infinity, 0];
  for (let i = 0; i < samples.length; i++) {
    const x = samples[i];
    if (x < min) min = x;
    if (x > max) max = x;
    sum += x;
    if (x >= low && x <= high) counts[Math.min(((x - low) * scale) | 0, bins - 1)]++;
  }
  const densities = Array.from(counts, (count) => (count / samples.length) * scale);
  return { densities, min, max, mean: sum / samples.length };
}

/**
 * The axis stays put while the samples are centred on it and fill a fair part of it, so that a
 * slider is seen to move them. Otherwise it closes in.
 * @param {Range} range
 * @returns {Range}
 */
function viewOf([low, high]) {
  const [left, right] = [Math.min(low, -4), Math.max(high, 4)];
  if (Math.abs(low + high) / 2 <= 4 && high - low > (right - left) / 8) return [left, right];
  const margin = (high - low) / 8;
  return [low - margin, high + margin];
}

/** @param {(draw: Draw | undefined) => void} onDraw hears of each new draw, and of bad input */
export function mountSampler(onDraw) {
  const tensors = { float32: allocate([COUNT], 'float32'), float64: allocate([COUNT], 'float64') };
  const fields = makeFields();
  const dtype = choice({ name: 'dtype', label: 'Type', words: ['float32', 'float64'] });
  const plot = createPlot({
    title: 'Density',
    height: 300,
    series: [
      { label: `${formatCount(COUNT)} samples`, color: 'accent-soft', style: 'bins' },
      { label: 'exact', color: 'ink', style: 'line' },
    ],
  });
  const coarse = el(
    'p',
    { class: 'note' },
    'float32 has few values in so narrow a range. Try float64.',
  );
  const figures = readout({
    time: 'Drawn in',
    mean: 'Sample mean',
    exact: 'Exact mean',
    min: 'Smallest',
    max: 'Largest',
  });

  /** @param {Draw} draw @param {Range} bounds @param {number} milliseconds */
  function show({ samples, exact }, bounds, milliseconds) {
    const [low, high] = exact.visible;
    const width = high - low;
    const xRange = viewOf(exact.visible);
    const bins = Math.ceil(BINS_ACROSS_THE_AXIS * (width / (xRange[1] - xRange[0]))) || 1;
    const { densities, min, max, mean } = survey(samples, exact.visible, bins);
    const magnitude = Math.max(-low, high, 1e-280);
    if (width > 1e-11 * magnitude) {
      const x = spaced(exact.visible, bins + 1);
      plot.draw({ x, ys: [[...densities, NaN], x.map(exact.density)], xRange });
    } else {
      plot.explain('The samples lie too close together to draw.');
    }
    coarse.hidden = samples instanceof Float64Array || width / bins > 2 ** -20 * magnitude;
    const exactMean = exact.expectation((x) => x);
    figures.show({
      time: milliseconds < 1 ? '< 1 ms' : `${formatNumber(milliseconds, 2)} ms`,
      mean: formatWithin(mean, width, bounds),
      exact: formatWithin(exactMean, width, bounds),
      min: formatWithin(min, width, bounds),
      max: formatWithin(max, width, bounds),
    });
  }

  /** Puts the op's refusal, in the page's words, beside the first field that it names. @param {string} message */
  function blame(message) {
    const option = (/** @type {string} */ name) => /** @type {keyof Distribution} */ (name);
    const [first = 'maxvals'] = message.match(OPTION_NAMES) ?? [];
    const reason = message
      .replace(/^\w+: | \(\w+ 0\)/g, '')
      .replace(OPTION_NAMES, (name) => `the ${LABELS[option(name)].toLowerCase()}`);
    fields[option(first)].complain(`${reason[0].toUpperCase()}${reason.slice(1)}.`);
  }

  /** @returns {Draw | undefined} */
  function redraw() {
    const settings = readAll(fields);
    if (!settings) return undefined;
    const { seed, ...distribution } = settings;
    const { minvals, maxvals } = distribution;
    if (minvals >= maxvals) return void fields.maxvals.complain('Must be above the lower bound.');
    const out = tensors[dtype.read()];
    const start = performance.now();
    try {
      statelessParameterizedTruncatedNormal([COUNT], [seed, 0], { ...distribution, out });
    } catch (error) {
      return void blame(messageOf(error));
    }
    const milliseconds = performance.now() - start;
    const code = drawingCode(distribution, seed, out.dtype);
    const draw = { samples: out.data, exact: truncatedNormal(distribution), code };
    show(draw, [minvals, maxvals], milliseconds);
    return draw;
  }

  const refresh = fillPanel('sampler', {
    controls: [presets(fields, PRESETS), ...elementsOf(fields), dtype.element],
    results: [plot.element, figures.element, coarse],
  }).live(() => {
    const draw = redraw();
    onDraw(draw);
    return draw && program(draw);
  });
  refresh(); // The first draw's time includes compiling the op.
}
