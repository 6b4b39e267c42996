// The examples that load a model, on a tiny one. Expected values come from plain float64 JS.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { f16round } from '@petamoriken/float16';
import { serve } from '../../tools/lib/serve.js';
import { example, figure, runNode, scratchFolder } from './node.js';
import { logitsAfter, MAX_LENGTH, spell, writeTinyModel } from './tiny-model.js';

const folder = scratchFolder();
const ROUNDING = { fp32: Math.fround, fp16: f16round };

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
