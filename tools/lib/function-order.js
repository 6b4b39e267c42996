// gzip finds repeats only within 32 KB, and instances of one template are much alike. Making them
// neighbours takes a twentieth off the download, and changes no instruction.

const LINES_A_PHRASE = 4;
const FUNCTIONS_IN_REACH = 12;
/** Counts against very short functions, which are like anything. */
const EXTRA_PHRASES = 20;

/** The runs of a few instructions that a function has. @param {string} text */
function phrasesOf(text) {
  const lines = text.split(/\n */).filter((line) => line !== ')');
  return new Set(lines.map((_, i) => lines.slice(i, i + LINES_A_PHRASE).join()));
}

/**
 * Orders functions so that each is the one that most repeats those just before it.
 * @param {string[]} functions in WebAssembly's text format
 */
export function orderByLikeness(functions) {
  const phrases = functions.map(phrasesOf);
  /** Which functions have each phrase. @type {Map<string, number[]>} */
  const users = new Map();
  phrases.forEach((set, i) =>
    set.forEach((each) => users.get(each)?.push(i) ?? users.set(each, [i])),
  );

  const left = new Set(functions.keys());
  /** @type {number[]} */
  const order = [];
  while (left.size > 0) {
    const shared = new Int32Array(functions.length);
    for (const phrase of new Set(
      order.slice(-FUNCTIONS_IN_REACH).flatMap((i) => [...phrases[i]]),
    )) {
      for (const i of users.get(phrase) ?? []) shared[i]++;
    }
    const likeness = (/** @type {number} */ i) => shared[i] / (phrases[i].size + EXTRA_PHRASES);
    const next = [...left].reduce((best, i) => (likeness(i) > likeness(best) ? i : best));
    left.delete(next);
    order.push(next);
  }
  return order.map((i) => functions[i]);
}
