// The manual, as a static host shows it under a sub-path.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tools/lib/shell.js';
import { useDemo } from './demo-page.js';
import { describeInBrowsers } from './launch.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

const NEW_PAGE = `# A \`new\` page
<!-- a marker -->

<img src="icon.svg" class="raw"> and <b class="raw">bold</b>, [a script](javascript:void(0)).

## Twice
## Twice
[Source](../src/bindings.cc), [deeper](deep/er.md#end).
`;

describeInBrowsers((name) => {
  let files = {};
  const requested = [];
  const demo = useDemo(name, {
    path: 'manual.html',
    alter(path) {
      requested.push(path);
      const body = files[path.replace('/site/', '')];
      return body && { status: 200, body };
    },
  });
  afterEach(() => (files = {}));

  const texts = (selector) => demo.page.$$eval(selector, (all) => all.map((e) => e.textContent));

  async function follow(selector) {
    await Promise.all([demo.page.waitForNavigation(), demo.page.click(selector)]);
    await demo.ready();
  }

  test('opens at the README, with its picture and its tables', async () => {
    expect(await texts('article h1')).toEqual(['lanewise']);
    expect(await demo.page.$eval('article img', (image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await texts('article td')).toContain('API');
  });

  test('shows an example as its source', async () => {
    await follow('article a[href$="monte-carlo.js"]');
    expect(await texts('article pre')).toEqual([read('docs/examples/monte-carlo.js')]);
  });

  test('opens at a heading, and fits a phone', async () => {
    await demo.page.setViewport({ width: 320, height: 568 });
    await demo.open('manual.html?page=docs/api.md#resident-tensors');
    expect(Math.abs(await demo.offsetOf('#resident-tensors'))).toBeLessThan(2);
    expect(await texts('[aria-current=page]')).toEqual(['API']);
    expect(await demo.overflow()).toBe(0);
  });

  test('takes in a page that is added to the README’s table, and keeps its HTML as text', async () => {
    files = {
      'README.md': read('README.md').replace(/^\| \[API\]/m, '| [New](docs/new.md) | |\n$&'),
      'docs/new.md': NEW_PAGE,
      'docs/deep/er.md': '# Deeper',
    };
    await demo.open('manual.html');
    await follow('.contents a::-p-text(New)');
    const ids = await demo.page.$$eval('article [id]', (all) => all.map(({ id }) => id));
    expect(ids).toEqual(['a-new-page', 'twice', 'twice-1']);
    const [text] = await texts('article');
    expect(text).toContain('<b class="raw">bold</b>');
    expect(text).not.toContain('marker');
    expect(await texts('.raw, article a')).toEqual(['deeper']);
    await follow('article a');
    expect(await texts('article h1')).toEqual(['Deeper']);
  });

  test.each(['docs/unlinked.md', '../site/docs/unlinked.md', '/site/docs/unlinked.md', '<b>'])(
    'does not fetch %s, which no page links to',
    async (page) => {
      files = { 'docs/unlinked.md': '# Unlinked' };
      await demo.open(`manual.html?page=${encodeURIComponent(page)}`);
      expect(await texts('article')).toEqual([`The manual has no page “${page}”.`]);
      expect(requested.filter((path) => /unlinked|%3C/.test(path))).toEqual([]);
    },
  );

  // The links are the same in any browser.
  if (name === 'chromium') {
    test('every link from the demo on leads to a page and its heading, and all of docs/ is reached', async () => {
      const manual = `${demo.base}web/manual.html`;
      const look = () =>
        demo.page.evaluate(() => ({
          links: Array.from(document.links, ({ href }) => href),
          ids: ['', 'top', ...Array.from(document.querySelectorAll('[id]'), ({ id }) => id)],
          faults: [
            ...document.querySelectorAll('article > .message'),
            ...[...document.images].filter((image) => image.naturalWidth === 0),
          ].map((element) => element.outerHTML),
        }));

      await demo.open('');
      const links = new Set((await look()).links);
      expect([...links].filter((link) => !link.startsWith(demo.base))).toEqual([]);
      const idsByPage = new Map();
      const faults = [];
      for (const link of links) {
        if (!link.startsWith(manual)) continue;
        const { search, hash, searchParams } = new URL(link);
        const page = searchParams.get('page') ?? 'README.md';
        if (!idsByPage.has(page)) {
          await demo.page.goto(manual + search);
          await demo.ready();
          const found = await look();
          faults.push(...found.faults.map((fault) => `${page} shows ${fault}`));
          idsByPage.set(page, found.ids);
          for (const next of found.links) links.add(next);
        }
        if (!idsByPage.get(page).includes(hash.slice(1))) faults.push(`${page} has no ${hash}`);
      }
      for (const file of readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'))) {
        if (!idsByPage.has(`docs/${file}`)) faults.push(`Nothing links to docs/${file}`);
      }
      expect(faults).toEqual([]);
    });
  }
});
