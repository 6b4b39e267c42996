import { button, el, messageOf } from './dom.js';

/**
 * @template T
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => T | undefined} read The value, or nothing, with a message beside the field.
 * @property {(text: string) => void} set
 * @property {(message: string) => void} complain An empty message clears the last one.
 */

/** @typedef {{ min: number, max: number, step: number, log?: boolean }} Track */

let fieldCount = 0;

/**
 * A slider that writes to a text box and follows it. The track moves to a value typed beyond it,
 * so that the next step starts from there. On a `log` track the positions are powers of ten.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} label
 * @param {Track} track
 * @param {(text: string) => boolean} accepts
 */
function slider(box, label, { min, max, step, log }, accepts) {
  const element = el('input', { type: 'range', min, max, step, 'aria-label': label });

  /** @param {number} position */
  const textAt = (position) => `${log ? Number((10 ** position).toPrecision(2)) : position}`;

  let written = '';
  element.addEventListener('input', () => (box.value = written = textAt(Number(element.value))));

  /** Half a track away, or as far as values are accepted. @param {number} centre @param {number} stride */
  function endFrom(centre, stride) {
    for (let steps = Math.round((max - min) / step / 2); steps > 0; steps--) {
      const end = Number((centre + steps * stride).toFixed(10));
      if (accepts(textAt(end))) return end;
    }
    return centre;
  }

  /** @param {number} value */
  function follow(value) {
    element.setAttribute('aria-valuetext', box.value);
    if (box.value === written) return;
    written = '';
    const position = log ? Math.log10(value) : value;
    const isBeyond = Number.isFinite(position) && (position < min || position > max);
    const [low, high] = isBeyond ? [endFrom(position, -step), endFrom(position, step)] : [min, max];
    Object.assign(element, { min: low, max: high, value: Math.min(Math.max(position, low), high) });
  }
  return { element, follow };
}

/**
 * A labelled text box with a place for a message, and with a slider if it has a `track`.
 * @template T
 * @param {{
 *   name: string, label: string, value?: string, parse: (text: string) => T,
 *   track?: Track, rows?: number,
 * }} options
 * @returns {Field<T>}
 */
export function field({ name, label, value = '', parse, track, rows }) {
  const id = `field-${++fieldCount}`;
  const message = el('p', { id: `${id}-message`, class: 'message', 'aria-live': 'polite' });
  const attributes = {
    id,
    name,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    'aria-describedby': message.id,
  };
  const box = rows
    ? el('textarea', { rows, ...attributes })
    : el('input', { type: 'text', ...attributes });
  box.value = value;
  const thumb = track && slider(box, label, track, accepts);

  /** @param {string} text */
  function accepts(text) {
    try {
      parse(text);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} text */
  function complain(text) {
    if (message.textContent !== text) message.textContent = text;
    box.setAttribute('aria-invalid', String(text !== ''));
  }

  function read() {
    try {
      const parsed = parse(box.value);
      thumb?.follow(Number(parsed));
      complain('');
      return parsed;
    } catch (error) {
      complain(messageOf(error));
      return undefined;
    }
  }

  const element = el(
    'div',
    { class: thumb ? 'field with-slider' : 'field' },
    el('label', { for: id }, label),
    box,
    thumb?.element ?? '',
    message,
  );
  return { element, read, complain, set: (text) => void (box.value = text) };
}

/**
 * One of a few words, as radio buttons. The first is chosen.
 * @template {string} T
 * @param {{ name: string, label: string, words: T[] }} options
 */
export function choice({ name, label, words }) {
  const radios = words.map((value) => el('input', { type: 'radio', name, value }));
  radios[0].checked = true;
  const element = el(
    'div',
    { class: 'choice', role: 'radiogroup', 'aria-label': label },
    el('span', {}, label),
    ...radios.map((radio) => el('label', {}, radio, radio.value)),
  );
  return { element, read: () => words[radios.findIndex((radio) => radio.checked)] };
}

/**
 * A labelled drop-down list, whose value is the index of the chosen option.
 * @param {{ name: string, label: string, texts: string[], chosen: number }} options
 */
export function menu({ name, label, texts, chosen }) {
  const options = texts.map((text) => el('option', {}, text));
  const list = el('select', { id: `field-${++fieldCount}`, name }, ...options);
  list.selectedIndex = chosen;
  return {
    element: el('div', { class: 'field' }, el('label', { for: list.id }, label), list),
    read: () => list.selectedIndex,
  };
}

/**
 * Every field's value, or nothing if any is bad.
 * @template {Record<string, { read(): unknown }>} Fields
 * @param {Fields} fields
 * @returns {{ [Name in keyof Fields]: NonNullable<ReturnType<Fields[Name]['read']>> } | undefined}
 */
export function readAll(fields) {
  const entries = Object.entries(fields).map(([name, { read }]) => [name, read()]);
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
}

/** @param {Record<string, { element: HTMLElement }>} fields */
export const elementsOf = (fields) => Object.values(fields).map(({ element }) => element);

/**
 * A row of buttons that each fill in some fields. The first is applied at once.
 * @template {string} Name
 * @param {Record<NoInfer<Name>, { set(text: string): void }>} fields
 * @param {Record<string, Record<Name, string>>} textsByLabel
 */
export function presets(fields, textsByLabel) {
  const buttons = Object.entries(textsByLabel).map(([label, texts]) =>
    button(label, () => {
      for (const name in texts) fields[name].set(texts[name]);
      row.dispatchEvent(new Event('input', { bubbles: true }));
    }),
  );
  const row = el('div', { class: 'presets', role: 'group', 'aria-label': 'Presets' }, ...buttons);
  buttons[0].click();
  return row;
}
