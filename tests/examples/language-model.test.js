// The examples that load a model, on a tiny one. Expected values come from plain float64 JS.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../tools/lib/serve.js';
import { statelessCategorical } from '../reference/tokens.js';
import { example, figure, runNode, scratchFolder } from './node.js';
import { logitsAfter, MAX_LENGTH, spell, writeTinyModel } from './tiny-model.js';

const folder = scratchFolder();
const ROUNDING = { fp32: Math.fround, fp16: Math.f16round };

beforeAll(() => {
  writeTinyModel(join(folder, 'models/tiny'));
  writeTinyModel(join(folder, 'models/left-padded'), { paddingSide: 'left' });
});

function logProbs(logits) {
  const largest = logits.reduce((a, b) => Math.max(a, b));
  const total = logits.reduce((sum, logit) => sum + Math.exp(logit - largest), 0);
  return Array.from(logits, (logit) => logit - largest - Math.log(total));
}

describe('perplexity.js', () => {
  // Two batches of uneven lines. Token 0 and the padding token also occur as text.
  const LINES = [[464, 3290, 318, 262, 13], [257, 0], [11], [1660, 50_256, 290], [286, 3635, 13]];

  function score(model, lines, { nodeOptions = [], dtype = 'fp32' } = {}) {
    writeFileSync(join(folder, 'text.txt'), lines.map(spell).join('\r\n\r\n'));
    const args = [example('perplexity.js'), model, 'text.txt', '--dtype', dtype];
    return runNode([...nodeOptions, ...args], folder);
  }

  function expectPerplexity(output, dtype) {
    const losses = LINES.flatMap((line) =>
      line
        .slice(1)
        .map((next, at) => -logProbs(logitsAfter(line[at], at).map(ROUNDING[dtype]))[next]),
    );
    const meanLoss = losses.reduce((sum, loss) => sum + loss) / losses.length;
    const label = `over ${losses.length} tokens, ${dtype.replace('fp', 'float')} logits: `;
    expect(Math.log(figure(output, label))).toBeCloseTo(meanLoss, 5);
  }

  test.each([
    ['models/tiny', 'fp32'],
    ['models/tiny', 'fp16'],
    ['models/left-padded', 'fp32'],
  ])('shifts the labels and leaves padding out, for %s in %s', async (model, dtype) => {
    expectPerplexity(await score(model, LINES, { dtype }), dtype);
  });

  test('fetches a model by its hub name', async () => {
    const hub = await serve({ '/tests/tiny/resolve/main/': join(folder, 'models/tiny') });
    writeFileSync(
      join(folder, 'use-hub.mjs'),
      `import { env } from '@huggingface/transformers';
       Object.assign(env, { remoteHost: '${hub.origin}', cacheDir: 'cache' });`,
    );
    const nodeOptions = ['--import', './use-hub.mjs'];
    expectPerplexity(await score('tests/tiny', LINES, { nodeOptions }).finally(hub.close), 'fp32');
  });

  test.each([
    [`A line has ${MAX_LENGTH + 1} tokens`, [Array(MAX_LENGTH + 1).fill(13)]],
    ['Nothing to score', [[13]]],
  ])('stops with "%s" rather than give a misleading figure', async (message, lines) => {
    await expect(score('models/tiny', lines)).rejects.toThrow(message);
  });
});

describe('generation', () => {
  const STEPS = 8;
  const FILTERS = { temperature: 0.8, topP: 0.95, minP: 0.02 };

  /** Each prompt with its continuation. A step's seed counts padding, and a position does not. */
  function expectedTokens(prompts, seed, dtype) {
    const rows = prompts.map((prompt) => [...prompt]);
    for (let step = 0; step < STEPS; step++) {
      const logits = rows.flatMap((row) => [...logitsAfter(row.at(-1), row.length - 1)]);
      const batch = {
        data: Float64Array.from(logits, ROUNDING[dtype]),
        shape: [rows.length, logits.length / rows.length],
      };
      const length = Math.max(...rows.map((row) => row.length));
      const { data } = statelessCategorical(batch, 1, [seed, length], FILTERS);
      rows.forEach((row, index) => row.push(data[index]));
    }
    return rows;
  }

  test.each([
    [1, 5, 'fp32'],
    [2, 5, 'fp32'],
    [2, 6, 'fp16'],
  ])("on %i thread(s), seed %i gives the reference's text in %s", async (threads, seed, dtype) => {
    const prompt = [464, 3290];
    const flags = Object.entries({ threads, seed, dtype, tokens: STEPS }).map(
      ([name, value]) => `--${name}=${value}`,
    );
    const output = await runNode(
      [example('generate.js'), 'models/tiny', spell(prompt), ...flags],
      folder,
    );
    const [tokens] = expectedTokens([prompt], seed, dtype);
    const lines = output.split('\n').filter(Boolean);
    expect(lines).toHaveLength(STEPS + 2);
    expect(lines[0]).toBe(`lanewise on ${threads} thread(s)`);
    expect(lines.at(-1)).toBe(spell(tokens));

    lines.slice(1, -1).forEach((line, step) => {
      const at = prompt.length - 1 + step;
      const expected = logProbs(logitsAfter(tokens[at], at).map(ROUNDING[dtype]));
      const top = [...expected.keys()].sort((a, b) => expected[b] - expected[a]).slice(0, 3);
      const reported = top.map((token) => `"${spell([token])}" ${expected[token].toFixed(3)}`);
      expect(line.split(/ +top: /)).toEqual([`"${spell([tokens[at + 1]])}"`, reported.join(', ')]);
    });
  });

  test('the logits processor samples each row of a padded batch', async () => {
    const prompts = [[464, 3290, 318], [257]];
    writeFileSync(
      join(folder, 'batch.mjs'),
      `import { init } from 'lanewise';
       import { loadModel } from '../../docs/examples/load-model.js';
       import { seededSampler } from '../../docs/examples/logits-processor.js';
       await init();
       const { model, tokenizer } = await loadModel('models/left-padded', { dtype: 'fp32' });
       const sampler = seededSampler({ ...${JSON.stringify(FILTERS)}, seed: 9, alternatives: 1, report() {} });
       const output = await model.generate({
         ...tokenizer(${JSON.stringify(prompts.map(spell))}, { padding: true }),
         max_new_tokens: ${STEPS},
         logits_processor: [sampler],
       });
       console.log(JSON.stringify(output.tolist().map((row) => row.slice(-${STEPS}).map(Number))));`,
    );
    expect(JSON.parse(await runNode(['batch.mjs'], folder))).toEqual(
      expectedTokens(prompts, 9, 'fp32').map((row) => row.slice(-STEPS)),
    );
  });
});
