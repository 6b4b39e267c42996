import { scalarSummary } from 'lanewise';
import { button, download, el } from '../ui/dom.js';
import { elementsOf, field, readAll } from '../ui/form.js';
import { plural } from '../ui/format.js';
import { fillPanel } from '../ui/panel.js';
import { parseNumber } from '../ui/parse.js';
import { literal } from '../ui/program.js';
import { annotate } from './summary-fields.js';

/** @import { Field } from '../ui/form.js' */
/** @import { Span } from './summary-fields.js' */

/** @param {string[]} tags @param {number[]} values */
const program = (tags, values) => `\
import { init, scalarSummary } from 'lanewise';

await init();
const bytes = scalarSummary(${literal(tags)}, ${literal(values)});
console.log(Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' '));
`;

/** @param {string} text */
function parseTag(text) {
  if (/\p{Surrogate}/u.test(text)) throw new RangeError('Half a character has no UTF-8 form.');
  return text;
}

/** @param {Span} span */
function spanView({ kind, bytes, field, meaning }) {
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
  return el(
    'div',
    { class: `span ${kind}` },
    el('code', {}, hex),
    el('small', {}, field),
    el('bdi', {}, meaning),
  );
}

export function mountScalarSummary() {
  /** @type {Set<{ tag: Field<string>, value: Field<number> }>} */
  const rows = new Set();
  const list = el('div', { class: 'rows' });
  const messages = el('ol', { class: 'bytes', 'aria-label': 'The bytes, by field' });
  const size = el('span', { role: 'status' });
  /** @type {ReturnType<typeof scalarSummary>} */
  let summary;

  /** @param {string} tag @param {string} value */
  function addRow(tag, value) {
    const fields = {
      tag: field({ name: 'tag', label: 'Tag', value: tag, parse: parseTag }),
      value: field({ name: 'value', label: 'Value', value, parse: parseNumber }),
    };
    function removeRow() {
      rows.delete(fields);
      row.remove();
      add.focus();
      refresh();
    }
    const remove = button('×', removeRow, { class: 'remove', 'aria-label': 'Remove this row' });
    const row = el('div', { class: 'row' }, ...elementsOf(fields), remove);
    rows.add(fields);
    list.append(row);
    return row;
  }

  const add = button('Add a row', () => {
    addRow('', '0').querySelector('input')?.focus();
    refresh();
  });
  const save = button('Download', () => download(new File([summary], 'summary.pb')), {
    class: 'primary',
  });

  function update() {
    const entries = Array.from(rows, (fields) => readAll(fields));
    const good = entries.filter((entry) => entry !== undefined);
    save.disabled = good.length < entries.length;
    if (save.disabled) return undefined;
    const [tags, values] = [good.map(({ tag }) => tag), good.map(({ value }) => value)];
    summary = scalarSummary(tags, values);
    messages.replaceChildren(
      ...annotate(summary).map((spans) => el('li', {}, ...spans.map(spanView))),
    );
    size.textContent = plural(summary.length, 'byte');
    return program(tags, values);
  }

  addRow('loss', '0.25');
  addRow('eval/top-1', '0.914');
  addRow('λ', '3e-4');
  const caption = el('figcaption', {}, el('strong', {}, 'Summary'), size);
  const refresh = fillPanel('scalar-summary', {
    controls: [list, el('div', { class: 'actions' }, save, add)],
    results: [el('figure', {}, caption, messages)],
  }).live(update);
}
