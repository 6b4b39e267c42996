// Each program that the demo lists runs in Node as it is, and prints what its panel shows.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadLogits } from '../../web/data/load.js';
import { ROOT, runNode, scratchFolder } from '../examples/node.js';
import { numberIn, useDemo } from './demo-page.js';
import { browsers, describeInBrowsers } from './launch.js';

const folder = scratchFolder();

/** The numbers that follow a label in a program's output, or all of them. */
const numbersIn = (text, label = '') =>
  text
    .slice(text.indexOf(label) + label.length)
    .match(/-?(Infinity|\d[\d.]*(e[-+]\d+)?)/g)
    .map(Number);

// The programs are text, the same in any browser.
describeInBrowsers(
  (name) => {
    const demo = useDemo(name);

    async function run(id, texts = {}) {
      const panel = demo.panel(id);
      await panel.paste(texts);
      writeFileSync(join(folder, `${id}.mjs`), (await panel.texts('pre')).at(-1));
      return { panel, output: await runNode([`${id}.mjs`], folder) };
    }

    test('Get started has the README’s install line, and prints what it says', async () => {
      const { panel, output } = await run('get-started');
      const [install, program] = await panel.texts('pre');
      expect(readFileSync(join(ROOT, 'README.md'), 'utf8')).toContain(install);
      expect(Number(output)).toBe(-Math.LN2);
      expect(program).toContain(`// ${output}`);
    });

    test('Copy puts a whole program on the clipboard', async () => {
      await demo.page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => void (globalThis.copied = text);
      });
      const panel = demo.panel('training');
      await panel.press('Copy');
      expect([await demo.page.evaluate(() => globalThis.copied)]).toEqual(await panel.texts('pre'));
      expect(await panel.texts('.copy')).toEqual(['Copied']);
    });

    test('next token', async () => {
      const { rows, vocabulary } = await loadLogits();
      const texts = { prompt: rows[4].prompt, temperature: '1.2', minP: '0.01', seed: '9' };
      const { panel, output } = await run('next-token', texts);
      const numbers = numbersIn(output);
      expect(numbers.pop()).toBeCloseTo(rows[4].entropy, 4);
      const tokens = numbers.map((id) => vocabulary[id].replace(' ', '·'));
      expect(tokens).toEqual(await panel.texts('.draws .token'));
    });

    test('the sampler', async () => {
      await demo.panel('sampler').click('[value=float64]');
      const { panel, output } = await run('sampler', { mean: '2', max: 'inf', seed: '7' });
      expect(numbersIn(output)).toEqual([expect.closeTo(await panel.figure('mean'), 4)]);
    });

    test('l2Loss', async () => {
      const { panel, output } = await run('l2-loss', { decay: '0.001' });
      expect(numbersIn(output)).toEqual([expect.closeTo(await panel.figure('penalty'), 3)]);
    });

    test('logSoftmax', async () => {
      const { panel, output } = await run('log-softmax', {
        logits: '3\t-inf\t5',
        temperature: '2',
      });
      const shown = (await panel.texts('td:nth-child(3)')).map(numberIn);
      expect(numbersIn(output, '[')).toEqual(shown.map((value) => expect.closeTo(value, 6)));
    });

    test('xlog1py', async () => {
      const { panel, output } = await run('xlog1py', { x: '-3', y: '1e-17' });
      expect(numbersIn(output, ':')[0] / (await panel.figure('ours'))).toBeCloseTo(1, 4);
    });

    test('scalarSummary, whatever its tags hold', async () => {
      const { panel, output } = await run('scalar-summary', { tag: '\'"`\\${x}*/', value: '-0' });
      expect(output.trim()).toBe((await panel.texts('.span code')).join(' '));
    });

    test('training, which writes its log', async () => {
      const { panel, output } = await run('training', { steps: '10', rate: '3', seed: '5' });
      await panel.press('Train');
      await panel.untilButton('Train');
      expect(numbersIn(output).slice(0, 2)).toEqual([
        10,
        expect.closeTo(await panel.figure('loss'), 3),
      ]);
      expect(readdirSync(join(folder, 'logs/spirals'))).toEqual([
        expect.stringMatching('tfevents'),
      ]);
    });

    test('the benchmark', async () => {
      const { panel, output } = await run('benchmark');
      const ops = await panel.texts('tbody th');
      expect(output.trim().split('\n').slice(1)).toEqual(
        ops.map((op) => expect.stringMatching(`^${op}( [\\d.e+]+){2,3}$`)),
      );
    });
  },
  browsers.length > 0 ? browsers.slice(0, 1) : undefined,
);
