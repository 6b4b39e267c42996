import { COMPLEX_DTYPES, REAL_DTYPES } from '../../support/dtypes.js';
import { seededRandom } from '../../support/random.js';

// Enough for several threads, with rows that end inside a vector.
const [ROWS, COLUMNS] = [131, 1003];
const SHAPE = [ROWS, COLUMNS];
const SEED = [2026, -7];

/** Calls of every op, named by the op first. */
function realCalls(lanewise, dtype) {
  const random = seededRandom();
  const [x, dy] = [random.tensor(SHAPE, dtype, -20, 20), random.tensor(SHAPE, dtype)];
  const y = random.tensor(SHAPE, dtype, 0.01, 4);
  const labels = Int32Array.from({ length: ROWS }, () => random.below(COLUMNS));
  // One member for each of the sampler's three methods.
  const bounds = { minvals: [-2, 0.5, 6], maxvals: [2, 0.75, Infinity] };
  const draw = [[ROWS * 100, 3], SEED, { ...bounds, dtype }];
  const samples = lanewise.statelessParameterizedTruncatedNormal(...draw);
  const shares = random.tensor(SHAPE, dtype, 0, 1);
  const vocabulary = random.tensor([3, 50_257], dtype, -10, 10);
  const members = random.tensor([ROWS * 100, 3], dtype, 0, 1);
  return {
    l2Loss: [x],
    l2LossGrad: [0.3, x],
    logSoftmax: [x],
    'logSoftmax by column': [x, { axis: 0, temperature: 0.7 }],
    logSoftmaxGrad: [dy, lanewise.logSoftmax(x)],
    softmax: [x],
    softmaxGrad: [dy, lanewise.softmax(x)],
    logSumExp: [x],
    logSumExpGrad: [0.3, x],
    entropy: [x, { temperature: 3 }],
    klDivergence: [x, y],
    softmaxCrossEntropy: [x, shares, { labelSmoothing: 0.1 }],
    softmaxCrossEntropyGrad: [0.3, x, shares, { labelSmoothing: 0.1 }],
    topK: [vocabulary, 50],
    'topK by column': [x, 5, { axis: 0 }],
    topLogProbs: [vocabulary, 20, { temperature: 0.7 }],
    statelessCategorical: [x, 8, SEED],
    'statelessCategorical filtered': [vocabulary, 64, SEED, { topK: 5000, topP: 0.9, minP: 0.02 }],
    sparseSoftmaxCrossEntropy: [x, labels],
    sparseSoftmaxCrossEntropyGrad: [0.3, x, labels],
    xlog1py: [x, y],
    xlog1pyGrad: [dy, x, y],
    xlogy: [x, y],
    xlogyGrad: [dy, x, y],
    statelessUniform: [SHAPE, SEED, { dtype }],
    statelessNormal: [SHAPE, SEED, { dtype }],
    statelessParameterizedTruncatedNormal: draw,
    statelessParameterizedTruncatedNormalGrad: [0.3, samples, bounds],
    statelessUniformGrad: [dy, SHAPE, SEED, { dtype }],
    statelessNormalGrad: [dy, SHAPE, SEED, { dtype }],
    truncatedNormalLogProb: [samples, bounds],
    truncatedNormalLogProbGrad: [0.3, samples, bounds],
    truncatedNormalQuantile: [members, bounds],
    truncatedNormalQuantileGrad: [0.3, members, bounds],
    splitSeed: [SEED, 3],
    foldIn: [SEED, 7],
    scalarSummary: [['loss', '精度'], random.tensor([2], dtype)],
  };
}

function complexCalls(_, dtype) {
  const random = seededRandom();
  return { xlog1py: [random.tensor(SHAPE, dtype), random.tensor(SHAPE, dtype, -3, 3)] };
}

/** The arrays in a result: a number, bytes, a tensor, or an array or object of those. */
function arraysOf(result) {
  if (typeof result === 'number') return [Float64Array.of(result)];
  if (ArrayBuffer.isView(result)) return [result];
  return result.data ? [result.data] : Object.values(result).flatMap(arraysOf);
}

const sha256 = async (array) =>
  new Uint32Array(await crypto.subtle.digest('SHA-256', array)).join();

/** A hash of each result in a fixed set that covers every op and dtype. */
export async function fingerprint(lanewise) {
  const hashes = {};
  for (const dtype of [...REAL_DTYPES, ...COMPLEX_DTYPES]) {
    const calls = REAL_DTYPES.includes(dtype) ? realCalls : complexCalls;
    for (const [name, args] of Object.entries(calls(lanewise, dtype))) {
      const result = lanewise[name.split(' ')[0]](...args);
      hashes[`${name} ${dtype}`] = await Promise.all(arraysOf(result).map(sha256));
    }
  }
  return hashes;
}
