// Accuracy cases for `topLogProbs`, and the op in wide numbers.
import { topK } from '../reference/tokens.js';
import { logSoftmax, temperatureCases } from '../softmax/accuracy.js';

export const topLogProbsCases = (tools) =>
  tools.withArgs(temperatureCases(tools), (logits) => [logits, Math.min(logits.shape[1], 20)]);

export function topLogProbs(logits, k, options) {
  const all = logSoftmax(logits, options);
  const rowStart = (i) => Math.floor(i / k) * logits.shape[1];
  return Array.from(topK(logits, k).indices.data, (index, i) => all[rowStart(i) + index]);
}
