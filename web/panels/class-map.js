import { softmax } from 'lanewise';
import { CLASSES, featuresOf, logitsOf } from '../code/spirals.js';
import { el } from '../ui/dom.js';
import { legend, spaced } from '../ui/plot.js';

/** @import { Point, Weights } from '../code/spirals.js' */

const CELLS = 48;
const PIXELS = 560;
const FULL_OPACITY = 110;

/** Each class's red, green and blue, which suit both themes. */
const COLORS = [
  [84, 104, 255],
  [240, 110, 60],
  [20, 170, 140],
];

/** @param {number} size */
const squareCanvas = (size) =>
  /** @type {CanvasRenderingContext2D} */ (
    el('canvas', { width: size, height: size }).getContext('2d')
  );

/** The points, over a wash of the class that the model expects at each place. @param {Point[]} points */
export function createClassMap(points) {
  const centres = spaced([1 / CELLS - 1, 1 - 1 / CELLS], CELLS);
  const cells = centres.flatMap((y) => centres.map((x) => featuresOf({ x, y })));

  const wash = squareCanvas(CELLS);
  const dots = squareCanvas(PIXELS);
  for (const { x, y, label } of points) {
    dots.fillStyle = `rgb(${COLORS[label]})`;
    dots.beginPath();
    dots.arc(((x + 1) / 2) * PIXELS, ((y + 1) / 2) * PIXELS, 5, 0, 2 * Math.PI);
    dots.fill();
  }

  const title = 'Predicted class';
  const keys = legend(
    COLORS.map((rgb, label) => ({ label: 'ABC'[label], color: `rgb(${rgb})`, style: 'bins' })),
  );
  const key = el('p', { class: 'note' }, 'Dots are data. Deeper is surer.');
  const layers = el(
    'div',
    { class: 'layers', role: 'img', 'aria-label': title },
    wash.canvas,
    dots.canvas,
  );
  return {
    element: el('figure', {}, el('figcaption', {}, el('strong', {}, title), keys), layers, key),

    /** @param {Weights} weights */
    draw(weights) {
      const { data } = softmax(logitsOf(cells, weights));
      const image = wash.createImageData(CELLS, CELLS);
      cells.forEach((_, i) => {
        const row = data.subarray(i * CLASSES, (i + 1) * CLASSES);
        const [second, best] = row.toSorted().slice(-2);
        image.data.set([...COLORS[row.indexOf(best)], FULL_OPACITY * (best - second)], 4 * i);
      });
      wash.putImageData(image, 0, 0);
    },
  };
}
