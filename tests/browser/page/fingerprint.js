import { CATALOG, opsWith, sampleCall } from '../../catalog/index.js';
import { asList, invoke } from '../../catalog/results.js';

// Enough for several threads, with rows that end inside a vector.
const SHAPE = [67, 1003];
const ONE_LONG_ROW = [1, 50_257];
const FEW = [2, 3];

/** Options that take an op down another path. */
const VARIANTS = {
  axis: { axis: 0 },
  temperature: { temperature: 0.7 },
  labelSmoothing: { labelSmoothing: 0.1 },
  topK: { topK: 500 },
  topP: { topP: 0.9, minP: 0.02 },
};

/** The op's calls in a dtype, by a name for each. */
function callsOf(op, dtype) {
  const { unit, maxElements } = CATALOG[op];
  const shape = unit || !maxElements ? SHAPE : FEW;
  const calls = { plain: sampleCall(op, shape, dtype) };
  if (unit === 'row') calls.long = sampleCall(op, ONE_LONG_ROW, dtype);
  if (op === 'logSoftmax') {
    // Every other row then has another alignment than its copy.
    const view = { ...calls.plain.args[0], shape: [SHAPE[0], SHAPE[1] - 1], stride: [SHAPE[1], 1] };
    calls.view = { ...calls.plain, args: [view] };
  }
  for (const [option, given] of Object.entries(VARIANTS)) {
    if (opsWith(option).includes(op)) calls[option] = sampleCall(op, shape, dtype, given);
  }
  return calls;
}

const sha256 = async ({ data }) =>
  new Uint32Array(await crypto.subtle.digest('SHA-256', data)).join();

/** A hash of each result in a fixed set that covers every op and dtype of the catalog. */
export async function fingerprint(lanewise) {
  const hashes = {};
  for (const [op, { dtypes }] of Object.entries(CATALOG)) {
    for (const dtype of dtypes) {
      for (const [name, call] of Object.entries(callsOf(op, dtype))) {
        const results = asList(invoke(lanewise, call));
        hashes[`${op} ${dtype} ${name}`] = await Promise.all(results.map(sha256));
      }
    }
  }
  return hashes;
}
