// Shows README.md, or a file that its links lead to, as manual.html?page=docs/api.md.

import { el, find, messageOf } from '../ui/dom.js';
import { fetchText } from '../ui/fetch-text.js';
import { holdPlace } from '../ui/place.js';
import { addressOf, FRONT_PAGE, isMarkdown, urlOf } from './files.js';
import { finish, linkedPages, parse } from './render.js';

/** @param {string} path */
const load = async (path) => parse(path, await fetchText(urlOf(path)));

/**
 * Whether links lead from the front page to `wanted`. The address is only ever compared with those
 * links, so it cannot make the page fetch anything else.
 * @param {string} wanted @param {DocumentFragment} front
 */
async function isInManual(wanted, front) {
  const known = new Set([FRONT_PAGE]);
  let found = linkedPages(front, FRONT_PAGE);
  while (found.length > 0) {
    const fresh = [...new Set(found.map(({ path }) => path))].filter((path) => !known.has(path));
    for (const path of fresh) known.add(path);
    if (known.has(wanted)) break;
    const searches = fresh.filter(isMarkdown).map((path) =>
      load(path).then(
        (content) => linkedPages(content, path),
        () => [],
      ),
    );
    found = (await Promise.all(searches)).flat();
  }
  return known.has(wanted);
}

/** Lists the pages in the table under the front page's heading "Manual". @param {DocumentFragment} front @param {string} current */
function showContents(front, current) {
  const blocks = [...front.children];
  const start = blocks.findIndex((block) => block.matches('h2') && block.textContent === 'Manual');
  const table = blocks.slice(start).find((block) => block.matches('table'));
  const pages = [
    { path: FRONT_PAGE, title: 'Overview' },
    ...(table ? linkedPages(table, FRONT_PAGE) : []),
  ];
  const links = pages.map(({ path, title }) =>
    el('a', { href: addressOf(path), 'aria-current': path === current ? 'page' : 'false' }, title),
  );
  find('.contents').replaceChildren(...links);
}

async function show() {
  const article = find('article');
  const page = new URLSearchParams(location.search).get('page') ?? FRONT_PAGE;
  try {
    const front = await load(FRONT_PAGE);
    showContents(front, page);
    if (!(await isInManual(page, front))) throw new Error(`The manual has no page “${page}”.`);
    article.replaceChildren(finish(page === FRONT_PAGE ? front : await load(page), page));
    document.title = `${article.querySelector('h1')?.textContent ?? page} · lanewise manual`;
  } catch (error) {
    article.replaceChildren(el('p', { class: 'message', role: 'alert' }, messageOf(error)));
  }
  await Promise.allSettled(Array.from(article.querySelectorAll('img'), (image) => image.decode()));
  article.ariaBusy = 'false';
}

holdPlace('article [id]', show());
