import { el, find } from './dom.js';
import { listing } from './listing.js';

/**
 * Fills a section of index.html: controls under its text, and results above its program.
 * @param {string} name the section's id
 * @param {{ actions?: Node[], controls: Node[], results: Node[] }} parts `actions` stay next to
 *   the top of the results on a narrow screen
 */
export function fillPanel(name, { actions, controls, results }) {
  const form = el('form', {}, ...controls);
  form.addEventListener('submit', (event) => event.preventDefault());
  const view = el('div', { class: 'results' }, ...results);
  const program = listing(`${name}.mjs`);
  const card = el('div', { class: 'card' }, view, program.element);
  const section = find(`#${name}`);
  section.append(actions ? el('div', { class: 'actions' }, ...actions) : '', form, card);

  return {
    form,
    showProgram: program.show,

    /**
     * Runs `update` now and after input, at most once a frame. It returns the program that gives
     * what it has shown, or nothing for bad input, which dims the results. The function returned
     * asks for another run.
     * @param {() => string | undefined} update
     */
    live(update) {
      function run() {
        const source = update();
        if (source) program.show(source);
        card.classList.toggle('stale', !source);
        view.ariaBusy = 'false';
      }
      function request() {
        if (view.ariaBusy !== 'true') requestAnimationFrame(run);
        view.ariaBusy = 'true';
      }
      section.addEventListener('input', request);
      run();
      return request;
    },
  };
}

/**
 * A row of labelled figures.
 * @template {string} Name
 * @param {Record<Name, string>} labels
 */
export function readout(labels) {
  const cells = /** @type {[Name, string][]} */ (Object.entries(labels)).map(([name, label]) => ({
    name,
    term: el('dt', {}, label),
    value: el('dd', { 'data-name': name }, '–'),
  }));
  return {
    element: el(
      'dl',
      { class: 'readout' },
      ...cells.map((cell) => el('div', {}, cell.term, cell.value)),
    ),
    /** @param {Record<Name, string>} texts */
    show(texts) {
      for (const { name, value } of cells) value.textContent = texts[name];
    },
  };
}

/** A table whose body the caller fills. @param {string[]} headings */
export function table(headings) {
  const body = el('tbody');
  const head = el('tr', {}, ...headings.map((text) => el('th', { scope: 'col' }, text)));
  return { element: el('table', {}, el('thead', {}, head), body), body };
}
