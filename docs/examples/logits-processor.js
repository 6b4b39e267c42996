import { statelessCategorical, topLogProbs } from 'lanewise';

/**
 * A logits processor for Transformers.js's `generate`, to use with `do_sample: false`. It draws each
 * row's token, and leaves `generate` no other choice. `report` gets each step's tokens, and the top
 * log-probabilities of the model's own distribution, before the temperature and the filters.
 */
export function seededSampler({ seed, alternatives, report, ...filters }) {
  return (ids, logits) => {
    const position = ids[0].length;
    const tokens = statelessCategorical(logits, 1, [seed, position], filters).data;
    report(tokens, topLogProbs(logits, alternatives));
    logits.data.fill(-Infinity);
    tokens.forEach((token, row) => (logits[row].data[token] = 0));
    return logits;
  };
}
