// The steps of Transformers.js's own samplers, whose classes it does not export. Its `topk` runs on
// ONNX Runtime, which is native in Node. It has no top-p or min-p.
import * as hf from '@huggingface/transformers';

const rowOf = ({ data }) => new hf.Tensor('float32', data, [data.length]);

const STEPS = {
  topK: ({ x, k }) => k > 1 && (() => hf.topk(rowOf(x), k)),

  topLogProbs: ({ logits, k, temperature = 1 }) =>
    temperature === 1 && (() => hf.topk(rowOf({ data: hf.log_softmax(logits.data) }), k)),

  statelessCategorical({ logits, temperature = 1, topK, topP, minP }) {
    if (topP || minP || temperature === 0) return undefined;
    const warper = new hf.TemperatureLogitsWarper(temperature);
    // The warper divides in place, so it gets a scratch row: the same work, and the input is kept.
    const scratch = rowOf({ data: new Float32Array(logits.data.length) });
    return async () => {
      if (temperature !== 1) warper([], scratch);
      const [values, indices] = await hf.topk(rowOf(logits), topK || logits.data.length);
      const weights = hf.softmax(values.data.map((value) => value / temperature));
      return hf.random.choices(indices.data, weights);
    };
  },
};

export function open({ browser }) {
  if (browser) {
    hf.env.useWasmCache = false;
    hf.env.backends.onnx.wasm.wasmPaths = '/onnx/';
  }
  return { prepare: (cell, inputs) => ({ own: STEPS[cell.op](inputs) }) };
}
