// Who is timed on which cell. Each of these gets a process or Worker of its own, so that none shares
// a heap, a thread pool or the compiler's type feedback with another.
import { DTYPES, FULL_DTYPES } from '../support/dtypes.js';

export const [LOOP, ORT_WEB] = ['plain JS', 'ONNX Runtime Web'];
export const [TENSORFLOW, TORCH_AVX2, TORCH] = ['TensorFlow', 'PyTorch AVX2', 'PyTorch'];
export const [SCIPY, LLAMA] = ['SciPy', 'llama.cpp'];

/** No library splits less than this over threads. */
const WORTH_THREADS = 10_000;

const isSummary = ({ op }) => op === 'scalarSummary';
const hasFormulas = (cell) => cell.formulas && !isSummary(cell) && FULL_DTYPES.includes(cell.dtype);
const isFloat32 = (cell) => cell.dtype === 'float32';
const isOneRow = (cell) => isFloat32(cell) && cell.size === cell.shape.at(-1);
const TOKEN_OPS = ['topK', 'topLogProbs', 'statelessCategorical'];

function llamaExpression({
  op,
  inputs: { k, temperature = 1, topK = 0, topP = 1, minP = 0 } = {},
}) {
  if (op === 'topK') return `llama.top_k(x, ${k})`;
  if (op !== 'statelessCategorical') return undefined;
  return `llama.draw(logits, ${[temperature, topK, topP, minP]})`;
}

/**
 * `kind` is 'lanewise', 'js' or 'native'; `module` or `python` says what runs; `spins` says that its
 * threads stay busy after a call. `pythons` has the path of a Python for each native library.
 */
export function librariesFor({ threads, browser, pythons = {}, alone }) {
  const one = (kind, name, takes, settings) => ({
    ...{ kind, name, threads: 1, browser, ...settings },
    takes: (cell) => (kind === 'lanewise' || !cell.alone) && takes(cell),
  });
  const atEachCount = (kind, name, takes, settings) => [
    one(kind, name, takes, settings),
    one(kind, name, (cell) => takes(cell) && cell.size >= WORTH_THREADS && threads > 1, {
      ...{ ...settings, threads, spins: true },
    }),
  ];

  const isCompared = (cell) => !browser && cell.size >= WORTH_THREADS && !cell.alone;
  const ours = (takes, settings) =>
    one('lanewise', 'lanewise', takes, { module: 'lanewise', ...settings });
  const lanewise = [
    ours(() => true, { threads, isDefault: true }),
    ours((cell) => cell.threads === 1 || isCompared(cell)),
    ours((cell) => cell.threads === 'four a core', { threads: 4 * threads }),
  ];
  if (alone) return lanewise;

  const onTfjs = (cell) => cell.tfjs || (hasFormulas(cell) && isFloat32(cell));
  const js = [
    // One for each dtype keeps every loop monomorphic.
    ...FULL_DTYPES.map((dtype) =>
      one('js', LOOP, (cell) => cell.loops && DTYPES[cell.dtype].part === dtype, {
        module: 'loops',
      }),
    ),
    one('js', 'protobufjs', isSummary, { module: 'protobuf' }),
    ...atEachCount('js', ORT_WEB, hasFormulas, { module: 'onnx' }),
    // On larger tensors, its wasm back end is several times as fast.
    one('js', 'TF.js cpu', (cell) => onTfjs(cell) && cell.size < WORTH_THREADS, {
      ...{ module: 'tfjs', backend: 'cpu' },
    }),
    // Its threaded build does not run in Node, and hangs as it starts in a Firefox Worker.
    ...atEachCount('js', 'TF.js wasm', onTfjs, { module: 'tfjs', backend: 'wasm' }).filter(
      (library) => library.threads === 1 || browser === 'chromium',
    ),
    one('js', 'Transformers.js', (cell) => TOKEN_OPS.includes(cell.op) && isOneRow(cell), {
      ...{ module: 'transformers', threads, spins: true },
    }),
  ];
  if (browser)
    return [...lanewise, ...js, one('js', 'jax-js', hasFormulas, { module: 'jax', threads })];

  const inPython = (python, expression = (cell) => cell.python?.[python], more = {}) => [
    (cell) => pythons[python] && cell.native && expression(cell),
    { python, path: pythons[python], expression, ...more },
  ];
  const avx2 = { env: { ATEN_CPU_CAPABILITY: 'avx2', MKL_ENABLE_INSTRUCTIONS: 'AVX2' } };
  return [
    ...lanewise,
    ...js,
    ...atEachCount('native', 'onnxruntime-node', (cell) => cell.native && hasFormulas(cell), {
      ...{ module: 'onnx', isNative: true },
    }),
    ...atEachCount('native', TENSORFLOW, ...inPython('tensorflow')),
    ...atEachCount('native', TORCH, ...inPython('torch')),
    one('native', TORCH_AVX2, ...inPython('torch', undefined, avx2)),
    one('native', SCIPY, ...inPython('scipy')),
    one('native', LLAMA, ...inPython('llama', (cell) => isOneRow(cell) && llamaExpression(cell))),
  ];
}
