// The training run's made-up data, three noisy spirals, and its linear model.

import { statelessNormal } from 'lanewise';

/** @typedef {{ x: number, y: number, label: number }} Point */
/** @typedef {{ points: Point[], inputs: Float32Array[], labels: number[] }} DataSet */
/** @typedef {{ data: ArrayLike<number> }} Weights */

export const CLASSES = 3;
const GRID = 8;
export const FEATURES = GRID * GRID;

/** How near a point is to each node of a grid over [-1, 1]². @param {{ x: number, y: number }} point */
export function featuresOf({ x, y }) {
  return Float32Array.from({ length: FEATURES }, (_, node) => {
    const dx = x - ((2 * (node % GRID)) / (GRID - 1) - 1);
    const dy = y - ((2 * Math.floor(node / GRID)) / (GRID - 1) - 1);
    return Math.exp(-14 * (dx * dx + dy * dy));
  });
}

/** @param {number} count @param {number} seed @returns {DataSet} */
function spirals(count, seed) {
  const noise = statelessNormal([count, 2], [seed, 1], { stddev: 0.04 }).data;
  const points = Array.from({ length: count }, (_, i) => {
    const label = i % CLASSES;
    const radius = 0.1 + 0.8 * (i / count);
    const angle = 5 * radius + (2 * Math.PI * label) / CLASSES;
    const x = radius * Math.cos(angle) + noise[2 * i];
    const y = radius * Math.sin(angle) + noise[2 * i + 1];
    return { x, y, label };
  });
  return { points, inputs: points.map(featuresOf), labels: points.map(({ label }) => label) };
}

export const makeData = () => ({ training: spirals(300, 1), heldOut: spirals(150, 2) });

/** @param {Float32Array[]} inputs @param {Weights} weights */
export function logitsOf(inputs, { data: weights }) {
  const data = new Float32Array(inputs.length * CLASSES);
  inputs.forEach((input, i) => {
    for (let c = 0; c < CLASSES; c++) {
      let sum = 0;
      for (let f = 0; f < FEATURES; f++) sum += input[f] * weights[c * FEATURES + f];
      data[i * CLASSES + c] = sum;
    }
  });
  return { data, shape: [inputs.length, CLASSES] };
}

/** @param {DataSet} examples @param {Weights} weights */
export function accuracy({ inputs, labels }, weights) {
  const { data } = logitsOf(inputs, weights);
  const right = labels.filter((label, i) => {
    const row = data.subarray(i * CLASSES, (i + 1) * CLASSES);
    return row.indexOf(Math.max(...row)) === label;
  });
  return right.length / labels.length;
}
