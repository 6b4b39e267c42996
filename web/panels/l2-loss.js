import { l2Loss } from 'lanewise';
import { el } from '../ui/dom.js';
import { field } from '../ui/form.js';
import { formatNumber } from '../ui/format.js';
import { fillPanel, readout } from '../ui/panel.js';
import { between } from '../ui/parse.js';
import { createPlot, spaced } from '../ui/plot.js';

/** @import { Draw } from './sampler.js' */

/** @param {Draw} draw @param {number} decay */
const program = ({ code }, decay) => `\
import { init, l2Loss, statelessParameterizedTruncatedNormal } from 'lanewise';

await init();
${code}
console.log('Total penalty:', ${decay} * l2Loss(data));
`;

/** Returns the function that takes the sampler's draws. */
export function mountL2Loss() {
  const decayField = field({
    name: 'decay',
    label: 'Weight decay',
    value: '0.01',
    parse: between(0, 1),
    track: { min: -5, max: 0, step: 0.25, log: true },
  });
  const plot = createPlot({
    title: 'Penalty per weight',
    height: 220,
    xLabel: 'weights counted',
    xTicks: 'decades',
    series: [
      { label: 'expected', color: 'ink', style: 'dashed' },
      { label: 'l2Loss', color: 'accent', style: 'line' },
    ],
  });
  const figures = readout({ penalty: 'Total penalty', expected: 'Expected' });
  const noSamples = el(
    'p',
    { class: 'message' },
    'There are no samples: correct ',
    el('a', { href: '#sampler' }, 'the sampler’s settings'),
    '.',
  );

  /** @type {Draw | undefined} */
  let latest;

  function update() {
    const decay = decayField.read();
    noSamples.hidden = latest !== undefined;
    if (decay === undefined || !latest) return undefined;
    const { samples, exact } = latest;
    const penalty = (/** @type {number} */ count) => decay * l2Loss(samples.subarray(0, count));
    const powers = spaced([0, Math.log10(samples.length)], 73);
    const counts = [...new Set(powers.map((power) => Math.round(10 ** power)))];
    const expected = decay * exact.expectation((x) => (x * x) / 2);
    plot.draw({
      x: counts,
      ys: [counts.map(() => expected), counts.map((count) => penalty(count) / count)],
      xRange: [1, samples.length],
    });
    figures.show({
      penalty: formatNumber(penalty(samples.length), 7),
      expected: formatNumber(expected * samples.length, 7),
    });
    return program(latest, decay);
  }

  const refresh = fillPanel('l2-loss', {
    controls: [decayField.element, noSamples],
    results: [plot.element, figures.element],
  }).live(update);

  return (/** @type {Draw | undefined} */ draw) => {
    latest = draw;
    refresh();
  };
}
