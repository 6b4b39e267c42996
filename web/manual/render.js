import MarkdownIt from 'markdown-it';
import { el } from '../ui/dom.js';
import { copyButton, highlight } from '../ui/listing.js';
import { addressOf, isExternal, isMarkdown, isText, targetOf, urlOf } from './files.js';

// HTML is recognised only so that comments can be dropped. Any other stays text.
const markdown = new MarkdownIt({ html: true });
const { rules } = markdown.renderer;
/** @param {{ content: string }[]} tokens @param {number} i */
const htmlAsText = (tokens, i) =>
  markdown.utils.escapeHtml(tokens[i].content.replace(/<!--[^]*?-->/g, ''));
rules.html_block = rules.html_inline = htmlAsText;

/** A file as elements that are not yet on the page, and so load nothing. @param {string} path @param {string} text */
export function parse(path, text) {
  const template = el('template');
  if (isMarkdown(path)) template.innerHTML = markdown.render(text);
  else {
    const code = el('code', { class: `language-${path.split('.').at(-1)}` }, text);
    template.content.append(el('h1', {}, path.replace(/.*\//, '')), el('pre', {}, code));
  }
  return template.content;
}

/** The pages that the links within `content` lead to. @param {ParentNode} content @param {string} page */
export const linkedPages = (content, page) =>
  [...content.querySelectorAll('a')].flatMap((link) => {
    const path = targetOf(link.getAttribute('href') ?? '', page)?.path;
    return path && isText(path) ? [{ path, title: link.textContent }] : [];
  });

/** Gives headings the anchors that GitHub does, which the pages' links use. @param {ParentNode} content */
function addAnchors(content) {
  /** @type {string[]} */
  const slugs = [];
  for (const heading of content.querySelectorAll('h1, h2, h3, h4, h5, h6')) {
    const slug = heading.textContent
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    const repeats = slugs.filter((earlier) => earlier === slug).length;
    heading.id = repeats ? `${slug}-${repeats}` : slug;
    slugs.push(slug);
  }
}

/** Points links and images at the host's files. A link to any other file becomes text. @param {ParentNode} content @param {string} page */
function resolveLinks(content, page) {
  for (const link of content.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    if (href.startsWith('#') || isExternal(href)) continue;
    const target = targetOf(href, page);
    if (!target) link.replaceWith(el('span', { title: `${href} in a clone` }, ...link.childNodes));
    else if (isText(target.path)) link.href = addressOf(target.path, target.hash);
    else link.href = urlOf(target.path).href;
  }
  for (const image of content.querySelectorAll('img')) {
    const target = targetOf(image.getAttribute('src') ?? '', page);
    if (target) image.src = urlOf(target.path).href;
    else image.replaceWith(image.alt);
  }
}

/** Readies parsed content for showing. @param {DocumentFragment} content @param {string} page */
export function finish(content, page) {
  addAnchors(content);
  resolveLinks(content, page);
  for (const table of content.querySelectorAll('table')) {
    const scroller = el('div', { class: 'wide', tabindex: 0 });
    table.replaceWith(scroller);
    scroller.append(table);
  }
  for (const code of content.querySelectorAll('pre > code')) {
    if (/^language-[cm]?js$/.test(code.className))
      code.replaceChildren(...highlight(code.textContent));
    const block = el('div', { class: 'listing' });
    code.parentElement?.replaceWith(block);
    block.append(copyButton(code), el('pre', { tabindex: 0 }, code));
  }
  return content;
}
