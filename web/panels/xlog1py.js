import { xlog1py } from 'lanewise';
import { elementsOf, field, readAll } from '../ui/form.js';
import { formatNumber, formatPercent } from '../ui/format.js';
import { fillPanel, readout } from '../ui/panel.js';
import { between, finite } from '../ui/parse.js';
import { createPlot, spaced } from '../ui/plot.js';

const POINTS = 1000;

/** @param {number} x @param {number} y */
const program = (x, y) => `\
import { init, xlog1py } from 'lanewise';

await init();
const [x, y] = [${x}, ${y}];
console.log('xlog1py:', xlog1py(x, y).data[0]);
console.log('Naive formula:', x * Math.log(1 + y));
`;

export function mountXlog1py() {
  const fields = {
    reach: field({
      name: 'y',
      label: 'y, from 0 up to',
      value: '1e-15',
      parse: between(1e-300, 1e300),
      track: { min: -17, max: 1, step: 0.25, log: true },
    }),
    x: field({
      name: 'x',
      label: 'x',
      value: '2',
      parse: finite,
      track: { min: -5, max: 5, step: 0.1 },
    }),
  };
  const plot = createPlot({
    title: 'x · ln(1 + y)',
    xLabel: 'y',
    series: [
      { label: 'x * Math.log(1 + y)', color: 'rival', style: 'line' },
      { label: 'xlog1py', color: 'accent', style: 'line' },
    ],
  });
  const figures = readout({
    ours: 'xlog1py, last y',
    theirs: 'Naive formula',
    error: 'Naive error',
  });

  function update() {
    const settings = readAll(fields);
    if (!settings) return undefined;
    const { x, reach } = settings;
    const ys = spaced([0, reach], POINTS);
    const curves = [ys.map((y) => x * Math.log(1 + y)), Array.from(xlog1py(x, ys).data)];
    plot.draw({ x: ys, ys: curves, xRange: [0, reach] });

    const [theirs, ours] = curves.map((curve) => curve[POINTS - 1]);
    const error = theirs === ours ? 0 : Math.abs(theirs / ours - 1);
    figures.show({
      ours: formatNumber(ours, 5),
      theirs: formatNumber(theirs, 5),
      error: formatPercent(error),
    });
    return program(x, reach);
  }

  fillPanel('xlog1py', {
    controls: elementsOf(fields),
    results: [plot.element, figures.element],
  }).live(update);
}
