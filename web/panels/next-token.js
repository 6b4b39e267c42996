import { entropy, softmax, statelessCategorical, topLogProbs } from 'lanewise';
import { time } from '../code/timing.js';
import { loadLogits } from '../data/load.js';
import { el } from '../ui/dom.js';
import { elementsOf, field, menu, presets, readAll } from '../ui/form.js';
import { formatCount, formatNumber, formatPercent, formatTime, plural } from '../ui/format.js';
import { fillPanel, readout, table } from '../ui/panel.js';
import { between, numberThat, wholeBetween } from '../ui/parse.js';
import { FETCH_LOGITS, literal } from '../ui/program.js';
import { keptLogits } from './kept-tokens.js';
import { seedField } from './seed-field.js';

/** @import { Filters } from './kept-tokens.js' */

const TOKENS_SHOWN = 8;
const DRAWS = 10;

/** Its likeliest tokens are near enough to each other for every filter to show. */
const FIRST_PROMPT = 3;

const PRESETS = {
  Balanced: { temperature: '0.8', topK: '40', topP: '0.9', minP: '0' },
  Greedy: { temperature: '0', topK: '0', topP: '1', minP: '0' },
  Playful: { temperature: '1.5', topK: '0', topP: '1', minP: '0.05' },
  Raw: { temperature: '1', topK: '0', topP: '1', minP: '0' },
};

/** @param {number} row @param {number} width @param {Filters} filters @param {number} seed */
const program = (row, width, filters, seed) => `\
import { entropy, init, statelessCategorical } from 'lanewise';

await init();
${FETCH_LOGITS}
const logits = rows.subarray(${row} * ${width}, ${row + 1} * ${width});
const filters = ${literal(filters)};
console.log('Token ids:', ...statelessCategorical(logits, ${DRAWS}, [${seed}, 0], filters).data);
console.log('Model entropy:', entropy(logits).data[0]);
`;

/** @param {number} width */
const makeFilterFields = (width) => ({
  temperature: field({
    name: 'temperature',
    label: 'Temperature',
    parse: numberThat('0, or from 0.001 to 1000', (x) => x === 0 || (x >= 0.001 && x <= 1000)),
    track: { min: 0, max: 2, step: 0.05 },
  }),
  topK: field({
    name: 'topK',
    label: 'Top-k (0 keeps all)',
    parse: wholeBetween(0, width),
    track: { min: 0, max: 100, step: 1 },
  }),
  topP: field({
    name: 'topP',
    label: 'Top-p',
    parse: numberThat('above 0 and at most 1', (x) => x > 0 && x <= 1),
    track: { min: 0.01, max: 1, step: 0.01 },
  }),
  minP: field({
    name: 'minP',
    label: 'Min-p',
    parse: between(0, 1),
    track: { min: 0, max: 1, step: 0.01 },
  }),
});

/** A token with its line breaks and its leading space made visible. @param {string} text */
const tokenView = (text) =>
  el('bdi', { class: 'token' }, text.replaceAll('\n', '↵').replace(/^ /, '·'));

/** @param {number} chance @param {string} kind */
const chanceCell = (chance, kind) =>
  el('td', { class: `chance ${kind}`, style: `--share: ${chance}` }, formatPercent(chance));

/** @param {Node | string} name @param {number} before @param {number | undefined} after */
const tokenRow = (name, before, after) =>
  el(
    'tr',
    { class: after === undefined ? 'cut' : 'kept' },
    el('th', { scope: 'row' }, name),
    chanceCell(before, 'before'),
    after === undefined ? el('td', {}, 'cut') : chanceCell(after, 'after'),
  );

/** @param {ArrayLike<number>} values */
const sum = (values) => Array.from(values).reduce((a, b) => a + b, 0);

/**
 * A row for each of the likeliest tokens, and one for the rest.
 * @param {Float32Array} logits @param {ArrayLike<number>} kept their chances after the filters
 * @param {string[]} vocabulary
 */
function tokenRows(logits, kept, vocabulary) {
  const { values, indices } = topLogProbs(logits, TOKENS_SHOWN);
  const chances = Array.from(values.data, Math.exp);
  const rest = Array.from(kept).slice(TOKENS_SHOWN);
  return [
    ...chances.map((chance, i) =>
      tokenRow(tokenView(vocabulary[indices.data[i]]), chance, kept[i]),
    ),
    tokenRow('all others', 1 - sum(chances), rest.length > 0 ? sum(rest) : undefined),
  ];
}

export async function mountNextToken() {
  const { logits: batch, rows, vocabulary } = await loadLogits();
  const width = vocabulary.length;
  const prompt = menu({
    name: 'prompt',
    label: 'Prompt',
    texts: rows.map((row) => row.prompt),
    chosen: FIRST_PROMPT,
  });
  const filterFields = makeFilterFields(width);
  const seedBox = seedField('42');

  const sentence = el('p', { class: 'sentence' });
  const tokens = table(['Token', 'Model', 'Filtered']);
  tokens.element.className = 'tokens';
  const draws = el('p', { class: 'draws' });
  const figures = readout({
    kept: 'Tokens kept',
    before: 'Model entropy',
    after: 'Filtered entropy',
    time: 'One draw takes',
  });

  function update() {
    const [row, filters, seed] = [prompt.read(), readAll(filterFields), seedBox.read()];
    if (!filters || seed === undefined) return undefined;
    const logits = batch.data.subarray(row * width, (row + 1) * width);
    const draw = (/** @type {number} */ count) =>
      statelessCategorical(logits, count, [seed, 0], filters).data;

    const drawn = Array.from(draw(DRAWS), (id) => vocabulary[id]);
    sentence.replaceChildren(rows[row].prompt, el('mark', {}, drawn[0].replaceAll('\n', '↵')));
    draws.replaceChildren(el('span', {}, plural(DRAWS, 'draw')), ...drawn.map(tokenView));

    const kept = keptLogits(logits, filters);
    tokens.body.replaceChildren(...tokenRows(logits, softmax(kept).data, vocabulary));
    figures.show({
      kept: `${formatCount(kept.length)} of ${formatCount(width)}`,
      before: `${formatNumber(entropy(logits).data[0], 3)} nats`,
      after: `${formatNumber(entropy(kept).data[0], 3)} nats`,
      time: formatTime(time(() => draw(1), 5)),
    });
    return program(row, width, filters, seed);
  }

  const refresh = fillPanel('next-token', {
    actions: [prompt.element],
    controls: [presets(filterFields, PRESETS), ...elementsOf(filterFields), seedBox.element],
    results: [sentence, tokens.element, draws, figures.element],
  }).live(update);
  refresh(); // The first time includes compiling the op.
}
