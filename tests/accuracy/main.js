import { parseArgs } from 'node:util';
import { init } from 'lanewise';
import { table, tidy, writeSections } from '../bench/format.js';
import { formulasOf } from '../bench/peers/formulas.js';
import * as tfjs from '../bench/peers/tfjs.js';
import { CATALOG, inputsOf } from '../catalog/index.js';
import { startPython } from '../support/python.js';
import { casesOf, judge, MEASURED, runLanewise } from './measure.js';
import { FUNCTIONS, sweep } from './sweeps.js';

const NAMES = [...FUNCTIONS, ...new Set(MEASURED.map(([op]) => op))];

const USAGE = `npm run accuracy -- [--python PATH] [--docs] [NAME...]

  NAME           only these of: ${NAMES.join(', ')}; or all the "functions" or "ops"
  --python PATH  add native TensorFlow, from this Python
  --docs         write the tables of docs/accuracy.md, for "functions", "ops" or both`;

const CASE_SIZE = 100_000;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { python: { type: 'string' }, docs: { type: 'boolean' }, help: { type: 'boolean' } },
});
const allowed = ['functions', 'ops', ...(options.docs ? [] : NAMES)];
if (options.help || positionals.some((name) => !allowed.includes(name))) {
  console.log(USAGE);
  process.exit(options.help ? 0 : 2);
}

const isChosen = (name, group) =>
  positionals.length === 0 || positionals.includes(name) || positionals.includes(group);

async function report(section, header, rows) {
  console.log(await tidy(table(header, rows)));
  if (options.docs && !process.exitCode) {
    await writeSections('docs/accuracy.md', { [section]: table(header, rows) });
  }
}

function figure(error) {
  if (error === undefined) return '';
  if (error === Infinity) return '∞';
  return error < 1000 ? Number(error.toPrecision(2)) : error.toExponential(0).replace('+', '');
}

async function reportFunctions(names) {
  const rows = sweep(names).map(({ name, dtype, inputs, ulps: [error, input], inProduct }) => [
    ...[name, dtype, inputs.toLocaleString('en'), error.toFixed(2)],
    dtype === 'float32' ? Number(input.toPrecision(9)) : input,
    name.startsWith('log') ? inProduct[0].toFixed(2) : '',
  ]);
  await report('functions', ['Function', 'Type', 'Inputs', 'ULP', 'At', 'ULP in a product'], rows);
}

const joined = (arrays) => arrays?.flatMap((array) => Array.from(array));

/** Its own op where it has one, and otherwise the plain formula. The formulas take no options. */
function runTfjs(call, dtype) {
  if (dtype !== 'float32' || call.options) return undefined;
  const inputs = inputsOf(call);
  const { shape } = call.args.findLast((arg) => arg.dtype);
  // The formulas' reductions keep their axis, so one value a row is a column.
  if (inputs.dy?.shape.length === shape.length - 1)
    inputs.dy = { ...inputs.dy, shape: [...inputs.dy.shape, 1] };
  for (const formula of Object.values(formulasOf({ ...CATALOG[call.op].bench, shape, dtype }))) {
    const results = tfjs.evaluate(formula, inputs);
    if (results) return joined(results);
  }
  return undefined;
}

/** Each implementation's worst error over the cases, and the name of the case that gave it. */
async function worstOver(cases, dtype, implementations) {
  const worst = implementations.map(() => ({}));
  for (const call of cases) {
    const worstOf = judge(call, dtype);
    for (const [i, run] of implementations.entries()) {
      const actual = await run(call, dtype);
      const error = actual && worstOf(actual).error;
      if (actual && !(error <= worst[i].error)) worst[i] = { error, name: call.name };
    }
  }
  return worst;
}

async function reportOps(measured, peers) {
  const rows = [];
  for (const [op, dtype] of measured) {
    const cases = casesOf(op, dtype, CASE_SIZE);
    const implementations = [runLanewise, ...Object.values(peers)];
    const [usual, hard] = [
      await worstOver(
        cases.filter(({ isHard }) => !isHard),
        dtype,
        implementations,
      ),
      await worstOver(
        cases.filter(({ isHard }) => isHard),
        dtype,
        implementations,
      ),
    ];
    const worst = usual[0].error > (hard[0].error ?? -1) ? usual[0] : hard[0];
    if (worst.error > 1) process.exitCode = 1;
    const errors = usual.map((found, i) =>
      [found, hard[i]]
        .map(({ error }) => figure(error))
        .filter((text) => text !== '')
        .join(' / '),
    );
    rows.push([`\`${op}\``, dtype, ...errors, worst.name]);
  }
  await report('ops', ['Op', 'Type', 'lanewise', ...Object.keys(peers), "lanewise's worst"], rows);
}

const functions = FUNCTIONS.filter((name) => isChosen(name, 'functions'));
if (functions.length > 0) await reportFunctions(functions);

const measured = MEASURED.filter(([op]) => isChosen(op, 'ops'));
if (measured.length > 0) {
  await Promise.all([init(), tfjs.open({ backend: 'cpu', threads: 1 })]);
  // The order of its sums depends on the number of threads.
  const python = options.python && (await startPython(options.python, 'tensorflow', 1));
  async function runTensorFlow(call) {
    const { tensorflow } = CATALOG[call.op].accuracy;
    return tensorflow && joined(await python.evaluate(tensorflow, inputsOf(call)));
  }
  const peers = { ...(python && { TensorFlow: runTensorFlow }), 'TensorFlow.js': runTfjs };
  await reportOps(measured, peers).finally(() => python?.close());
}
if (process.exitCode) console.error('An error above 1 is beyond its bound.');
