// The steps of Transformers.js's own samplers, whose classes it does not export. Its `topk` runs on
// ONNX Runtime, which is native in Node. It has no min-p.
import * as hf from '@huggingface/transformers';

const rowOf = ({ data }) => new hf.Tensor('float32', data, [data.length]);

/** How many of the first weights add up to `share`, if any do. */
function countToReach(share, weights) {
  let total = 0;
  return weights.findIndex((weight) => (total += weight) >= share) + 1 || undefined;
}

const draw = (tokens, weights, count) =>
  hf.random.choices(tokens.subarray(0, count), weights.subarray(0, count));

const STEPS = {
  topK: ({ x, k }) => k > 1 && (() => hf.topk(rowOf(x), k)),

  topLogProbs: ({ logits, k, temperature = 1 }) =>
    temperature === 1 && (() => hf.topk(rowOf({ data: hf.log_softmax(logits.data) }), k)),

  statelessCategorical({ logits, temperature = 1, topK, topP = 1, minP }) {
    if (minP || temperature === 0) return undefined;
    const warper = new hf.TemperatureLogitsWarper(temperature);
    // The warper divides in place, so it gets a scratch row: the same work, and the input is kept.
    const scratch = rowOf({ data: new Float32Array(logits.data.length) });
    const tempered = rowOf({ data: logits.data.map((logit) => logit / temperature) });
    const everyToken = Array.from(logits.data.keys());
    return async () => {
      if (temperature !== 1) warper([], scratch);
      if (topK) {
        const [values, indices] = await hf.topk(tempered, topK);
        const weights = hf.softmax(values.data);
        return draw(indices.data, weights, countToReach(topP, weights) ?? topK);
      }
      const all = hf.softmax(tempered.data);
      if (topP === 1) return hf.random.choices(everyToken, all);
      // It looks among ever more of the likeliest tokens.
      for (let k = 256; ; k *= 8) {
        const [{ data: weights }, indices] = await hf.topk(rowOf({ data: all }), k);
        const count = countToReach(topP, weights);
        if (count || k >= all.length) return draw(indices.data, weights, count);
      }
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
