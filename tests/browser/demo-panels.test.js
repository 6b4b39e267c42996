// Operates each control of the demo's panels, on a page with threads.

import { ISOLATED } from '../../tools/lib/serve.js';
import { loadLogits } from '../../web/data/load.js';
import { numberIn, useDemo } from './demo-page.js';
import { describeInBrowsers } from './launch.js';

const { rows: prompts, vocabulary } = await loadLogits();

describeInBrowsers((name) => {
  const demo = useDemo(name, { headers: ISOLATED });

  test.each([
    ['sampler', 'mean', '0.05'],
    ['sampler', 'stddev', '1.05'],
    ['sampler', 'min', '-1.45'],
    ['sampler', 'max', '2.55'],
    ['sampler', 'seed', '43'],
    ['l2-loss', 'decay', '0.018'],
    ['log-softmax', 'temperature', '1.1'],
    ['xlog1py', 'y', '1.8e-15'],
    ['xlog1py', 'x', '2.1'],
  ])('in %s, the %s slider moves to %s and redraws', async (id, field, value) => {
    const panel = demo.panel(id);
    const before = await panel.picture();
    await panel.slide(field, 'ArrowRight');
    expect(await panel.value(field)).toBe(value);
    expect((await panel.picture()) === before).toBe(false);
  });

  test.each([
    ['sampler', 'max', '15', ['14.95', '15', '15.05']],
    ['sampler', 'stddev', '0.001', ['0.001', '0.051', '0.101']],
    ['sampler', 'seed', '9007199254740000', ['9007199254739999', '9007199254740000']],
    ['log-softmax', 'temperature', '1000', ['890', '1000', '1100']],
  ])('in %s, the %s slider steps from a typed %s', async (id, field, typed, expected) => {
    const panel = demo.panel(id);
    const before = await panel.value(field);
    await panel.paste({ [field]: typed });
    for (const [i, value] of expected.entries()) {
      await panel.slide(field, i === 0 ? 'ArrowLeft' : 'ArrowRight');
      expect(await panel.value(field)).toBe(value);
    }
    await panel.paste({ [field]: before });
  });

  test.each([
    ['next-token', 'topP', '0', 'above 0 and at most 1'],
    ['next-token', 'topK', '2.5', 'whole number'],
    ['sampler', 'mean', '<b>1</b>', '“<b>1</b>” is not a number'],
    ['sampler', 'stddev', '0', 'from 1e-100'],
    ['sampler', 'stddev', '1e-60', 'The standard deviation must be'],
    ['sampler', 'mean', '1e60', 'The mean must be finite in float32'],
    ['sampler', 'min', 'nan', 'or ±inf'],
    ['sampler', 'max', '−7', 'above the lower bound'],
    ['sampler', 'seed', '1.5', 'whole number'],
    ['l2-loss', 'decay', '', 'Enter a number'],
    ['log-softmax', 'logits', '1, <img/src=x>', '“<img/src=x>” is not a number'],
    ['log-softmax', 'logits', '1\t2\t3\n4\t5\t6', '2 rows and 3 columns'],
    ['log-softmax', 'logits', '1\t\t3', 'Value 2 is missing'],
    ['log-softmax', 'temperature', '-1', 'above 0'],
    ['xlog1py', 'x', 'inf', 'finite'],
    ['xlog1py', 'y', '0', 'from 1e-300'],
    ['scalar-summary', 'value', '0,5', 'decimal mark'],
  ])('in %s, %s = %j gets a message until it is mended', async (id, field, text, message) => {
    const panel = demo.panel(id);
    const good = await panel.value(field);
    await panel.paste({ [field]: text });
    expect(await panel.message(field)).toContain(message);
    expect(await panel.has('.stale')).toBe(true);
    await panel.paste({ [field]: good });
    expect(await panel.message(field)).toBe('');
    expect(await panel.has('.stale')).toBe(false);
  });

  describe('next token', () => {
    const keptCount = async (panel) =>
      parseInt((await panel.texts('[data-name=kept]'))[0].replace(',', ''));

    test('shows a prompt’s probabilities and entropy as PyTorch has them', async () => {
      const panel = demo.panel('next-token');
      const { prompt, next, nextLogProb, entropy } = prompts[1];
      await panel.press('Raw');
      await panel.paste({ prompt });
      const percent = `${(100 * Math.exp(nextLogProb)).toPrecision(3)}%`;
      const token = vocabulary[next].replace(' ', '·');
      expect(await panel.texts('tbody tr:first-child > *')).toEqual([token, percent, percent]);
      const nats = `${entropy.toPrecision(3)} nats`;
      expect(await panel.texts('dd')).toEqual([
        '50,257 of 50,257',
        nats,
        nats,
        expect.stringMatching(/^[\d.]+ [µm]s$/),
      ]);
    });

    test('keeps one token when greedy', async () => {
      const panel = demo.panel('next-token');
      await panel.press('Greedy');
      expect(await panel.texts('.after')).toEqual(['100%']);
      expect(await panel.texts('.draws .token')).toEqual(Array(10).fill('·Thursday'));
      expect(await panel.texts('.sentence')).toEqual([`${prompts[1].prompt} Thursday`]);
    });

    test.each([
      ['topK', '4', 'ArrowLeft'],
      ['topP', '0.9', 'Home'],
      ['minP', '0.01', 'PageUp'],
    ])('the %s slider cuts tokens, which are then never drawn', async (field, text, key) => {
      const panel = demo.panel('next-token');
      await panel.press('Raw');
      await panel.paste({ [field]: text });
      const before = await keptCount(panel);
      await panel.slide(field, key);
      const kept = await panel.texts('.kept .token');
      expect(kept).toHaveLength(await keptCount(panel));
      expect(kept.length).toBeLessThan(before);
      expect(kept).toEqual(expect.arrayContaining(await panel.texts('.draws .token')));
      const chances = (await panel.texts('.after')).map(parseFloat);
      expect(chances.reduce((a, b) => a + b)).toBeCloseTo(100, 0);
    });

    test('draws the same tokens for the same seed only', async () => {
      const panel = demo.panel('next-token');
      await panel.press('Raw');
      const draws = [];
      for (const seed of ['1', '2', '1']) {
        await panel.paste({ seed });
        draws.push(await panel.texts('.draws .token'));
      }
      expect(draws[2]).toEqual(draws[0]);
      expect(draws[1]).not.toEqual(draws[0]);
    });
  });

  describe('the sampler', () => {
    test.each([
      ['Far tail', 30, Infinity, 30.03326, 3],
      ['Narrow interval', 1, 1.005, 1.001716, 4],
      ['Weights', -0.1, 0.1, 0, 3],
      ['Bell', -1.5, 2.5, 0.12081, 2],
    ])('keeps the preset %s in [%d, %d]', async (preset, min, max, mean, digits) => {
      const panel = demo.panel('sampler');
      await panel.press(preset);
      expect(await panel.figure('min')).toBeGreaterThanOrEqual(min);
      expect(await panel.figure('max')).toBeLessThanOrEqual(max);
      expect(await panel.figure('mean')).toBeCloseTo(mean, digits);
      expect(await panel.figure('exact')).toBeCloseTo(mean, 4);
    });

    test('prints no extreme outside the bounds', async () => {
      const panel = demo.panel('sampler');
      await panel.paste({ min: '-1.959964', max: '1.959964' });
      for (const size of [-(await panel.figure('min')), await panel.figure('max')]) {
        expect(size).toBeLessThanOrEqual(1.959964);
        expect(size).toBeGreaterThan(1.9598);
      }
    });

    test('fills the chart with samples that lie far from 0', async () => {
      await demo.panel('sampler').paste({ mean: '10', min: '9', max: '15' });
      const leftmostBar = await demo.page.$eval('#sampler canvas', (canvas) => {
        const { data } = canvas
          .getContext('2d')
          .getImageData(0, canvas.height * 0.7, canvas.width, 1);
        const isBlue = (red, i) => i % 4 === 0 && data[i + 2] > red + 50;
        return data.findIndex(isBlue) / data.length;
      });
      expect(leftmostBar).toBeGreaterThan(0);
      expect(leftmostBar).toBeLessThan(0.3);
      await demo.panel('sampler').press('Bell');
    });

    test('has l2Loss say why it has nothing to show', async () => {
      const reasons = () => demo.panel('l2-loss').texts('.message:not([hidden], :empty)');
      await demo.panel('sampler').paste({ mean: 'x' });
      expect(await reasons()).toEqual([expect.stringContaining('the sampler’s settings')]);
      await demo.panel('sampler').paste({ mean: '0' });
      expect(await reasons()).toEqual([]);
    });

    test('draws in float64 an interval that holds no float32', async () => {
      const panel = demo.panel('sampler');
      await panel.paste({ min: '1.00000001', max: '1.00000002' });
      expect((await panel.texts('.message')).join('')).toBe(
        'No float32 value lies between the lower bound 1.00000001 and the upper bound 1.00000002.',
      );
      await panel.click('[value=float64]');
      expect(await panel.has('.stale, [data-notice]')).toBe(false);
      expect(await panel.figure('mean')).toBeCloseTo(1.000000015, 10);
      await panel.click('[value=float32]');
      expect(await panel.has('.stale')).toBe(true);
    });

    test('says when float32 is too coarse for the bins', async () => {
      const panel = demo.panel('sampler');
      await panel.paste({ min: '0.1', max: '0.1000001' });
      expect(await panel.texts('.note:not([hidden])')).toEqual([expect.stringMatching('float64')]);
    });

    test('says when the samples are too close to draw', async () => {
      const panel = demo.panel('sampler');
      await panel.paste({ min: '1e20', max: '∞' });
      expect(await panel.has('[data-notice*="too close"]')).toBe(true);
      expect(await panel.figure('exact')).toBe(1e20);
    });

    test('gives its samples to l2Loss', async () => {
      await demo.panel('sampler').paste({ mean: '0', stddev: '2', min: '-inf', max: 'inf' });
      const panel = demo.panel('l2-loss');
      await panel.paste({ decay: '0.5' });
      expect(await demo.panel('sampler').figure('exact')).toBe(0);
      expect(await panel.figure('expected')).toBe(1e6);
      expect((await panel.figure('penalty')) / 1e6).toBeCloseTo(1, 2);
    });
  });

  describe('logSoftmax', () => {
    test.each([
      ['Everyday', 'agrees'],
      ['Confident', 'gets 1 of 6 values wrong'],
      ['Masked', 'agrees'],
      ['Large', 'gets 6 of 6 values wrong'],
    ])('on the preset %s, the naive formula %s', async (preset, verdict) => {
      const panel = demo.panel('log-softmax');
      await panel.press(preset);
      expect(await panel.texts('.verdict')).toEqual([expect.stringContaining(verdict)]);
    });

    test('takes a pasted tensor and a temperature', async () => {
      const panel = demo.panel('log-softmax');
      await panel.paste({ logits: 'tensor([2000., 1998., −inf,])', temperature: '2' });
      const top = -Math.log1p(Math.exp(-1));
      expect((await panel.texts('td')).map(numberIn)).toEqual([
        ...[2000, expect.closeTo(top, 6), NaN],
        ...[1998, expect.closeTo(top - 1, 6), NaN],
        ...[-Infinity, -Infinity, -Infinity],
      ]);
    });

    test('says what it left out of a pasted table', async () => {
      const panel = demo.panel('log-softmax');
      await panel.paste({ logits: '\tlogit\n0\t7\n1\t8\n2\t9\n' });
      expect(await panel.texts('td:nth-child(2)')).toEqual(['7', '8', '9']);
      expect(await panel.texts('.reading')).toEqual([
        'Read as 3 logits, without the heading “logit” and the index column.',
      ]);
    });

    test.each([
      ['5', 'agrees'],
      ['1 inf', 'has no softmax'],
      ['8e307 -8e307', 'gets 2 of 2'],
    ])('on the row %s, it says: %s', async (logits, verdict) => {
      const panel = demo.panel('log-softmax');
      await panel.paste({ logits, temperature: '1' });
      expect(await panel.texts('.verdict')).toEqual([expect.stringContaining(verdict)]);
    });
  });

  test('a long row of logits is shown by its likeliest', async () => {
    const panel = demo.panel('log-softmax');
    await panel.paste({ logits: `${'-1 '.repeat(5000)}900` });
    expect((await panel.texts('tbody th')).slice(0, 3)).toEqual(['5000', '0', '1']);
    expect((await panel.texts('.verdict'))[0]).toContain('gets 5,001 of 5,001');
  });

  test.each([1e-17, 1e-300])('xlog1py keeps y = %d, which the naive formula loses', async (y) => {
    const panel = demo.panel('xlog1py');
    await panel.paste({ x: '−3', y: `${y}` });
    expect((await panel.figure('ours')) / y).toBeCloseTo(-3, 7);
    expect(await panel.texts('dd:not([data-name=ours])')).toEqual(['0', '100%']);
  });

  test('xlog1py gives a small error in percent too', async () => {
    const panel = demo.panel('xlog1py');
    await panel.paste({ y: '1e-12' });
    // 1 + 1e-12 rounds to 1 + 4504 · 2⁻⁵², which is 1 + 1.0000889e-12.
    expect(await panel.texts('[data-name=error]')).toEqual(['0.00889%']);
  });

  describe('scalarSummary', () => {
    test('removes one row on a double click', async () => {
      const panel = demo.panel('scalar-summary');
      await panel.click('.row + .row .remove', { count: 2 });
      expect(await panel.texts('.tag bdi')).toEqual(['loss', 'λ']);
    });

    test('shows and downloads TensorFlow’s bytes', async () => {
      const panel = demo.panel('scalar-summary');
      for (let i = 0; i < 2; i++) await panel.click('.remove');
      expect(await panel.texts('[role=status]')).toEqual(['0 bytes']);
      await panel.press('Add a row');
      await demo.page.keyboard.type('a');
      await panel.press('Add a row');
      await panel.paste({ tag: 'é', value: '1.5' }, 1);

      const fromTensorFlow = '0a080a016115000000000a090a02c3a9150000c03f';
      expect((await panel.texts('.span code')).join('').replaceAll(' ', '')).toBe(fromTensorFlow);
      expect(await panel.texts('.tag bdi, .value bdi')).toEqual(['a', '0', 'é', '1.5']);
      const { name, bytes } = await demo.downloadOf(() => panel.press('Download'));
      expect([name, bytes.toString('hex')]).toEqual(['summary.pb', fromTensorFlow]);
    });

    test('annotates an empty tag, a long one, and markup as text', async () => {
      const panel = demo.panel('scalar-summary');
      const markup = '<img src=x>'.repeat(20);
      await panel.paste({ tag: '', value: '-inf' }, 0);
      await panel.paste({ tag: markup, value: '16777217' }, 1);
      expect(await panel.texts('.span bdi')).toEqual([
        ...['5 bytes', '4 bytes', '−∞'],
        ...['228 bytes', '220 bytes', markup, '4 bytes', '16777216'],
      ]);
    });

    test('offers no download of bad input', async () => {
      const panel = demo.panel('scalar-summary');
      await panel.paste({ value: 'high' }, 1);
      expect(await panel.has('.primary:disabled')).toBe(true);
    });
  });

  test('the benchmark can be stopped, and times each op while the page goes on painting', async () => {
    const panel = demo.panel('benchmark');
    await panel.press('Run the benchmark');
    await panel.press('Stop');
    expect(await panel.has('progress[value="1"]')).toBe(false);
    expect(await panel.texts('.state')).toEqual(['Stopped before the end.']);

    await panel.press('Run the benchmark', { count: 2 });
    expect(await panel.texts('.state')).toEqual(['Running…']);
    const progressPainted = await demo.page.$eval('progress', async (progress) => {
      const values = new Set();
      while (progress.value < 1 && !document.querySelector('[role=alert]').textContent) {
        values.add(progress.value);
        await new Promise(requestAnimationFrame);
      }
      return values.size;
    });
    expect(progressPainted).toBeGreaterThan(2);
    expect(await panel.texts('.timed span')).toEqual(
      Array(17).fill(expect.stringMatching(/^[\d.]+ [µm]s$/)),
    );
    const threads = await demo.page.evaluate(() => Math.min(navigator.hardwareConcurrency, 8));
    expect((await panel.texts('.threads'))[0]).toContain(`lanewise has ${threads} thread`);
    expect(await panel.texts('.state')).toEqual(['Finished.']);
  });

  test('the benchmark’s full table fits 320 px', async () => {
    await demo.page.setViewport({ width: 320, height: 568 });
    const overflowing = await demo.page.$$eval('#benchmark :is(.results, th, td)', (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent),
    );
    expect(overflowing).toEqual([]);
  });
});
