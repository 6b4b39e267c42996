// ONNX Runtime, in either build. Sessions and input tensors are made ahead; only `run` is timed.
import { formulasOf } from './formulas.js';
import { buildModel } from './onnx-graph.js';

/** The builds lack some float64 kernels; a formula that needs one is left out. */
const isMissingKernel = (error) => /Could not find an implementation/.test(error.message);

export async function load({ threads, isNative }) {
  const ort = await (isNative ? import('onnxruntime-node') : import('onnxruntime-web'));
  ort.env.logLevel = 'fatal';
  ort.env.wasm.numThreads = threads;
  return ort;
}

export async function open({ threads, isNative }) {
  const ort = await load({ threads, isNative });
  const options = isNative ? { intraOpNumThreads: threads } : { executionProviders: ['wasm'] };

  async function prepare(cell, inputs, { onRelease }) {
    const feeds = {};
    for (const [name, { data, shape }] of Object.entries(inputs)) {
      if (data) feeds[name] = new ort.Tensor(data, shape);
    }

    const calls = {};
    for (const [name, formula] of Object.entries(formulasOf(cell))) {
      const model = buildModel(formula, inputs, cell.dtype);
      if (!model) continue;
      try {
        const session = await ort.InferenceSession.create(model, {
          ...options,
          logSeverityLevel: 4,
        });
        onRelease(() => session.release());
        calls[name] = () => session.run(feeds);
      } catch (error) {
        if (cell.dtype !== 'float64' || !isMissingKernel(error)) throw error;
      }
    }
    return calls;
  }
  return { prepare };
}

/** A model's stand-in: a matrix product on all cores, after which the runtime's workers spin. */
export async function inference(settings, context) {
  const x = { data: new Float32Array(256 * 256).fill(1), shape: [256, 256] };
  const cell = { formulas: { run: (m, { x }) => m.node('MatMul', [x, x]) } };
  return (await (await open(settings)).prepare(cell, { x }, context)).run;
}
