// Which files make up the manual. Paths are from the root of the repository.

export const FRONT_PAGE = 'README.md';

/** What a host of the demo serves for the manual, beside web/ and js/dist/. */
export const HOSTED = [FRONT_PAGE, 'CHANGELOG.md', 'NOTICES.md', 'LICENSE', 'docs/', 'web/'];

const ROOT = new URL('../../', import.meta.url);

/** @param {string} path */
export const urlOf = (path) => new URL(path, ROOT);

/** @param {string} path */
export const isMarkdown = (path) => path.endsWith('.md');

/** Whether the manual can show a file as a page. @param {string} path */
export const isText = (path) => /(\.(md|[cm]?js|py)|^LICENSE)$/.test(path);

/** @param {string} link */
export const isExternal = (link) => /^([a-z][\w+.-]*:|\/\/)/i.test(link);

/**
 * The hosted file that a link on a page leads to, if there is one.
 * @param {string} link @param {string} page
 */
export function targetOf(link, page) {
  if (isExternal(link)) return undefined;
  const { pathname, hash } = new URL(link, `file:///root/${page}`);
  const path = pathname.replace('/root/', '');
  const isHosted = HOSTED.some((entry) =>
    entry.endsWith('/') ? path.startsWith(entry) && /\.\w+$/.test(path) : path === entry,
  );
  return isHosted ? { path, hash } : undefined;
}

/** The address of a page in the manual. @param {string} path */
export const addressOf = (path, hash = '') => `manual.html?page=${path}${hash}`;
