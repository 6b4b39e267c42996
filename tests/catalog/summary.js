import * as reference from '../reference/summary.js';
import { floats, value } from './arguments.js';

const CODE_POINT_RANGES = [
  [0, 0x80],
  [0x80, 0x800],
  [0x800, 0xd800],
  [0x10000, 0x110000],
];

/** Up to a dozen characters, of every length in UTF-8. */
function drawTag({ below }) {
  const codePoints = Array.from({ length: below(13) }, () => {
    const [low, high] = CODE_POINT_RANGES[below(CODE_POINT_RANGES.length)];
    return low + below(high - low);
  });
  return String.fromCodePoint(...codePoints);
}

const tags = value('tags', ({ random }) =>
  Array.from({ length: random.below(11) }, () => drawTag(random)),
);

const values = {
  ...floats('values'),
  draw: ({ random, dtype, drawn }) => random.tensor([drawn.tags.length], dtype, -1e3, 1e3),
};

const layerTags = ({ shape }) =>
  Array.from({ length: shape[0] }, (_, i) => `layer_${i}/gradient_norm`);

const bareArray = ({ random, shape }) => random.tensor(shape).data;

export const scalarSummary = {
  args: [tags, values],
  results: 'list',
  reference: (names, { data }) => reference.scalarSummary(names, data),
  bench: {
    cells: [[1], [1000]].map((shape) => ({
      shape,
      inputs: { tags: layerTags, values: bareArray },
    })),
    formulas: { protobuf: (m, { tags, values }) => m.summary?.(tags, values) },
  },
};
