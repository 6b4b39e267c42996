// Operates the demo page as a visitor would.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../tools/lib/serve.js';
import { root } from '../../tools/lib/shell.js';
import { HOSTED } from '../../web/manual/files.js';
import { launch, openPage } from './launch.js';

/** The number that the page has printed. */
export const numberIn = (text) => Number(text.replaceAll('−', '-').replace('∞', 'Infinity'));

/** The controls and results of the section with this id. */
function panelOf(page, id) {
  const within = (selector) => `#${id} :is(${selector})`;
  const buttonNamed = (label) => `#${id} button::-p-text(${label})`;

  /** Calls `action(element, argument)` in the page, in one round trip. */
  const on = (selector, index, action, argument) =>
    page.evaluate(
      `(${action})(document.querySelectorAll(${JSON.stringify(within(selector))})[${index}],
        ${JSON.stringify(argument)})`,
    );

  const settle = () =>
    page.evaluate(async () => {
      while (document.querySelector('[aria-busy=true]')) await new Promise(requestAnimationFrame);
    });

  const texts = (selector) =>
    page.evaluate(
      (selector) => Array.from(document.querySelectorAll(selector), (e) => e.textContent),
      within(selector),
    );

  return {
    texts,
    until: (selector) => page.waitForSelector(within(selector)),
    untilButton: (label) => page.waitForSelector(buttonNamed(label)),
    box: (selector) => on(selector, 0, (element) => element.getBoundingClientRect().toJSON()),
    has: async (selector) => (await texts(selector)).length > 0,
    value: (name) => on(`[name=${name}]`, 0, (box) => box.value),
    figure: async (name) => numberIn((await texts(`[data-name=${name}]`))[0]),
    picture: (index = 0) => on('canvas', index, (canvas) => canvas.toDataURL()),

    /** The message that is tied to a field, if that is marked as invalid. */
    message: (name) =>
      on(`[name=${name}]`, 0, (box) =>
        box.ariaInvalid === 'true'
          ? document.getElementById(box.getAttribute('aria-describedby')).textContent
          : '',
      ),

    /** Pastes over the text of the named fields. */
    async paste(textsByName, row = 0) {
      const overwrite = (box, text) => {
        box.value = text;
        box.dispatchEvent(new InputEvent('input', { bubbles: true }));
      };
      for (const [name, text] of Object.entries(textsByName)) {
        await on(`[name=${name}]`, row, overwrite, text);
      }
      await settle();
    },

    /** Presses a key on the slider of the named field. */
    async slide(name, key) {
      await on(`[name=${name}] + [type=range]`, 0, (slider) => slider.focus());
      await page.keyboard.press(key);
      await settle();
    },

    async click(selector, options) {
      await page.click(within(selector), options);
      await settle();
    },

    async press(label, options) {
      await page.click(buttonNamed(label), options);
      await settle();
    },
  };
}

/**
 * Opens the demo for the tests of one `describe`, from a plain static host under a sub-path.
 * Any error in the console fails the test that caused it.
 */
export function useDemo(browserName, { headers, alter, path = '' } = {}) {
  let browser, site, downloads, errors;
  const demo = {
    panel: (id) => panelOf(demo.page, id),

    async ready() {
      await demo.page.waitForSelector('#status[class], article[aria-busy=false]');
      expect(await demo.page.$$eval('#status.failed', (all) => all[0]?.textContent)).toBeFalsy();
    },

    /** Loads an address within web/ afresh. */
    async open(address) {
      await demo.page.goto('about:blank');
      await demo.page.goto(`${demo.base}web/${address}`);
      await demo.ready();
    },

    /** How far an element is below the bar at the top of the window, once the page is still. */
    offsetOf: (selector) =>
      demo.page.$eval(selector, async (element) => {
        for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
        const bar = document.querySelector('.masthead').getBoundingClientRect();
        return element.getBoundingClientRect().top - bar.bottom;
      }),

    /** How far the page scrolls sideways. */
    overflow: () => demo.page.$eval('html', (html) => html.scrollWidth - html.clientWidth),

    /** The file that `action` makes the browser save. */
    async downloadOf(action) {
      const before = new Set(readdirSync(downloads));
      await action();
      const isWhole = (name) =>
        !/^\.|\.(crdownload|part)$/.test(name) &&
        statSync(join(downloads, name), { throwIfNoEntry: false })?.size > 0;
      for (let tries = 0; tries < 400; tries++) {
        const name = readdirSync(downloads).find((name) => !before.has(name) && isWhole(name));
        if (name) return { name, bytes: readFileSync(join(downloads, name)) };
        await sleep(25);
      }
      throw new Error('Nothing was downloaded');
    },
  };

  beforeAll(async () => {
    downloads = mkdtempSync(join(tmpdir(), 'lanewise-demo-'));
    const folders = [...HOSTED, 'js/dist/'].map((entry) => [`/site/${entry}`, join(root, entry)]);
    site = await serve(Object.fromEntries(folders), { headers, alter });
    demo.base = `${site.origin}/site/`;
    // Firefox's list of downloads would open, and take the keyboard.
    browser = await launch(browserName, {
      extraPrefsFirefox: { 'browser.download.alwaysOpenPanel': false },
    });
    const context = await browser.createBrowserContext({
      downloadBehavior: { policy: 'allow', downloadPath: downloads },
    });
    ({ page: demo.page, errors } = await openPage(context, `${demo.base}web/${path}`));
    expect(errors).toEqual([]);
    await demo.ready();
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    site.close();
    rmSync(downloads, { recursive: true });
  });
  return demo;
}
