import { button, el } from './dom.js';

/** Each group is a kind of token, in the order of KINDS. */
const TOKENS =
  /(\/\/.*|\/\*[^]*?\*\/)|('[^'\n]*'|"(?:[^"\\\n]|\\.)*"|`[^`]*`)|(?<![\w.])(const|let|function|return|import|as|export|from|for|of|if|else|new|do|while|yield|async|await|try|catch)\b|\b(\d[\w.]*)/;
const KINDS = ['plain', 'comment', 'string', 'keyword', 'number'];

/** Beyond this many characters, as in a pasted vocabulary's logits, colouring would stall the page. */
const MOST_COLOURED = 20_000;

/** JavaScript as coloured text. @param {string} source */
export function highlight(source) {
  if (source.length > MOST_COLOURED) return [source];
  return source.split(TOKENS).flatMap((text, i) => {
    const kind = KINDS[i % KINDS.length];
    if (!text) return [];
    return kind === 'plain' ? text : el('span', { class: kind }, text);
  });
}

/** A button that copies the text of `code`. Only a secure page has a clipboard. @param {Element} code */
export function copyButton(code) {
  async function copy() {
    element.textContent = await navigator.clipboard.writeText(code.textContent).then(
      () => 'Copied',
      () => 'Not allowed',
    );
    setTimeout(() => (element.textContent = 'Copy'), 1500);
  }
  const element = button('Copy', copy, { class: 'copy', 'aria-live': 'polite' });
  element.hidden = !isSecureContext;
  return element;
}

/** A place for a whole program. @param {string} fileName */
export function listing(fileName) {
  const code = el('code');
  return {
    element: el(
      'div',
      { class: 'listing' },
      el('div', { class: 'bar' }, el('span', {}, `node ${fileName}`), copyButton(code)),
      el('pre', { tabindex: 0, role: 'region', 'aria-label': fileName }, code),
    ),
    /** @param {string} source */
    show: (source) => code.replaceChildren(...highlight(source)),
  };
}
