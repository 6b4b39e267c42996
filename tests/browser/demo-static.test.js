// The page as a whole, and its training run, on a static host that sends no isolation headers.

import { useDemo } from './demo-page.js';
import { describeInBrowsers } from './launch.js';

const count = (bytes, text) => bytes.toString('latin1').split(text).length - 1;

describeInBrowsers((name) => {
  const demo = useDemo(name);

  test('runs on one thread, and says why', async () => {
    const [note] = await demo.panel('benchmark').texts('.threads');
    const cores = await demo.page.evaluate(() => navigator.hardwareConcurrency);
    expect(note).toContain('lanewise has 1 thread.');
    expect(note).toContain(cores > 1 ? 'Cross-Origin-Embedder-Policy' : 'one core');
  });

  test('starts the benchmark’s worker under a sub-path', async () => {
    const panel = demo.panel('benchmark');
    await panel.press('Run the benchmark');
    await panel.until('.timed');
    await panel.press('Stop');
    expect(await panel.texts('.message')).toEqual(['']);
  });

  describe('training', () => {
    test('does not start on bad input', async () => {
      const panel = demo.panel('training');
      await panel.paste({ steps: '1e9' });
      await panel.press('Train');
      expect(await panel.message('steps')).toContain('from 1 to 10000');
      expect(await panel.texts('.primary, :disabled')).toEqual(['Train', 'Download the log']);
    });

    test('has working sliders', async () => {
      const panel = demo.panel('training');
      await panel.paste({ steps: '100' });
      const loss = await panel.figure('loss');
      const moved = { rate: '1.3', decay: '0.00018', steps: '150', seed: '2' };
      for (const [field, value] of Object.entries(moved)) {
        await panel.slide(field, 'ArrowRight');
        expect(await panel.value(field)).toBe(value);
      }
      expect(await panel.figure('loss')).not.toBe(loss);
    });

    test('learns the spirals, and downloads every step as an event file', async () => {
      const panel = demo.panel('training');
      await panel.paste({ rate: '5', steps: '30' });
      expect(await panel.figure('loss')).toBeGreaterThan(0.9);
      await panel.press('Train', { count: 2 });
      await panel.untilButton('Train');
      const [step, loss, accuracy] = await panel.texts('dd');
      expect(step).toBe('30 of 30');
      expect(Number(loss)).toBeLessThan(0.25);
      expect(parseFloat(accuracy)).toBeGreaterThan(90);

      const { name, bytes } = await demo.downloadOf(() => panel.press('Download the log'));
      expect(name).toMatch(/^events\.out\.tfevents\.\d+\./);
      const tags = ['brain.Event:2', 'loss', 'held_out/accuracy', 'weights'];
      expect(tags.map((tag) => count(bytes, tag))).toEqual([1, 31, 31, 4]);
      const lastLoss = bytes.readFloatLE(bytes.lastIndexOf('loss\x15') + 5);
      expect(lastLoss).toBeCloseTo(Number(loss), 3);
    });

    test('marks a run whose settings have changed, until Enter starts another', async () => {
      const panel = demo.panel('training');
      const marks = () => panel.texts('.outdated:not([hidden])');
      await panel.paste({ rate: '2' });
      expect(await marks()).toEqual([expect.stringContaining('This run had learning rate 5.')]);
      await panel.paste({ rate: '5' });
      expect(await marks()).toEqual([]);

      await panel.paste({ steps: '4' });
      await demo.page.focus('#training [name=steps]');
      await demo.page.keyboard.press('Enter');
      await demo.page.waitForSelector('[data-name=step]::-p-text(4 of 4)');
      expect(await marks()).toEqual([]);
    });

    test('has a key with the colours of the map’s dots', async () => {
      const { keys, dots } = await demo.page.$eval('#training figure:has(.layers)', (figure) => {
        const canvas = figure.querySelector('canvas + canvas');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const dots = new Set();
        for (let i = 0; i < data.length; i += 4) {
          if (data[i + 3] === 255) dots.add(`rgb(${data.subarray(i, i + 3).join(', ')})`);
        }
        const colorOf = (key) => getComputedStyle(key, '::before').borderTopColor;
        return { keys: Array.from(figure.querySelectorAll('.key'), colorOf), dots: [...dots] };
      });
      expect(new Set(keys).size).toBe(3);
      expect(dots).toEqual(expect.arrayContaining(keys));
    });

    test('draws the loss while it runs, until it is stopped', async () => {
      const panel = demo.panel('training');
      await panel.paste({ steps: '10000' });
      await panel.press('Train');
      const early = await panel.picture();
      await demo.page.waitForFunction(
        (early) => document.querySelector('#training canvas').toDataURL() !== early,
        {},
        early,
      );
      await panel.press('Stop');
      const stopped = await panel.texts('dd');
      await panel.paste({ seed: '3' });
      expect(await panel.texts('dd')).toEqual(stopped);
    });
  });

  test('has fetched nothing from elsewhere', async () => {
    const fetched = await demo.page.evaluate(() =>
      performance.getEntriesByType('resource').map((entry) => entry.name),
    );
    expect(fetched).toContain(`${demo.base}js/dist/lanewise.wasm`);
    expect(fetched.filter((url) => !url.startsWith(demo.base))).toEqual([]);
  });

  test('Tab reaches every control, and each has a name', async () => {
    const total = await demo.page.evaluate(() => {
      const controls = 'a, button, input:not([type=radio]), :checked, select, textarea';
      const all = [...document.querySelectorAll(`${controls}, .scroller, pre`)];
      const unreached = new Set(all.filter((element) => element.checkVisibility()));
      addEventListener('focusin', ({ target }) => {
        if (target.ariaLabel || target.labels?.length || target.innerText) unreached.delete(target);
      });
      globalThis.unreached = unreached;
      document.querySelector('a').focus();
      return unreached.size;
    });
    for (let i = 0; i < total; i++) await demo.page.keyboard.press('Tab');
    expect(
      await demo.page.evaluate(() => [...globalThis.unreached].map((e) => e.outerHTML)),
    ).toEqual([]);
  });

  test('Enter follows a link, and does not submit a form', async () => {
    for (const selector of ['#l2-loss [name=decay]', 'nav [href="#training"]']) {
      await demo.page.focus(selector);
      await demo.page.keyboard.press('Enter');
    }
    expect(await demo.page.evaluate(() => location.href)).toBe(`${demo.base}web/#training`);
  });

  test('the navigation names every section, in order', async () => {
    const links = await demo.page.$$eval('nav a', (links) => links.map(({ hash }) => hash));
    expect(links).toEqual(
      await demo.page.$$eval('section', (all) => all.map(({ id }) => `#${id}`)),
    );
  });

  describe('on a phone', () => {
    const SCREEN = { width: 320, height: 568 };
    beforeAll(async () => {
      await demo.page.setViewport(SCREEN);
      await demo.open('#benchmark');
    });

    test('an address opens at its section', async () => {
      expect(Math.abs(await demo.offsetOf('#benchmark'))).toBeLessThan(2);
    });

    test('nothing scrolls sideways', async () => expect(await demo.overflow()).toBe(0));

    test('the navigation stays at hand', async () => {
      expect(
        await demo.page.$eval('nav', (nav) => nav.getBoundingClientRect().top),
      ).toBeGreaterThanOrEqual(0);
      await demo.page.click('nav [href="#training"]');
      expect(Math.abs(await demo.offsetOf('#training'))).toBeLessThan(2);
    });

    test('Train and its chart fit one screen', async () => {
      const panel = demo.panel('training');
      const [bar, train, chart] = [
        await demo.page.$eval('.masthead', (bar) => bar.offsetHeight),
        await panel.box('.primary'),
        await panel.box('.canvas'),
      ];
      expect(chart.top).toBeGreaterThan(train.top);
      expect(chart.bottom - train.top).toBeLessThan(SCREEN.height - bar);
    });

    test('a reload keeps the place', async () => {
      await demo.page.$eval('#scalar-summary .results', (results) => results.scrollIntoView());
      await demo.page.waitForFunction(() => history.state?.id === 'scalar-summary');
      const before = await demo.offsetOf('#scalar-summary');
      await demo.page.reload();
      await demo.ready();
      expect(Math.abs((await demo.offsetOf('#scalar-summary')) - before)).toBeLessThan(2);
    });
  });

  // Puppeteer cannot change Firefox's colours while it runs.
  if (name === 'chromium') {
    test('draws a slider’s position under forced colours', async () => {
      const session = await demo.page.createCDPSession();
      const force = (value) =>
        session.send('Emulation.setEmulatedMedia', {
          features: [{ name: 'forced-colors', value }],
        });
      await force('active');
      const slider = await demo.page.$('#xlog1py [type=range]');
      const pictures = new Set();
      for (const y of ['1e-15', '1']) {
        await demo.panel('xlog1py').paste({ y });
        pictures.add(await slider.screenshot({ encoding: 'base64' }));
      }
      await force('none');
      await session.detach();
      expect(pictures.size).toBe(2);
    });

    test('follows the colour scheme, charts too', async () => {
      const background = () =>
        demo.page.$eval('html', (html) => getComputedStyle(html).backgroundColor);
      const redOf = (color) => Number(color.match(/\d+/));
      const prefer = (value) =>
        demo.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);

      await prefer('light');
      expect(redOf(await background())).toBeGreaterThan(200);
      const light = await demo.panel('sampler').picture();
      await prefer('dark');
      expect(redOf(await background())).toBeLessThan(50);
      await demo.page.waitForFunction(
        (light) => document.querySelector('#sampler canvas').toDataURL() !== light,
        {},
        light,
      );
    });
  }
});
