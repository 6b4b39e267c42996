// Every op, described once: README.md here says how. A *call* is `{ op, args, options? }`.
import { broadcastShapes, withoutAxis } from '../reference/shapes.js';
import { computeType, REAL_DTYPES } from '../support/dtypes.js';
import { seededRandom } from '../support/random.js';
import * as l2Loss from './l2-loss.js';
import * as random from './random.js';
import * as softmax from './softmax.js';
import * as summary from './summary.js';
import * as tokens from './tokens.js';
import * as xlog from './xlog.js';

const DEFAULTS = {
  parameters: [],
  options: [],
  results: 'same',
  dtypes: REAL_DTYPES,
  minLength: 0,
};

export const CATALOG = Object.fromEntries(
  [l2Loss, softmax, tokens, xlog, random, summary]
    .flatMap(Object.entries)
    .map(([op, entry]) => [op, { ...DEFAULTS, ...entry }]),
);

export const ALL_OPS = Object.keys(CATALOG);

/** The ops from tensors to tensors, which all the shared tests apply to. */
export const OPS = ALL_OPS.filter((op) => CATALOG[op].unit);

const namesOf = (list) => list.map(({ name }) => name);

export const argumentNames = (op) => namesOf(CATALOG[op].args);
export const optionNames = (op) => namesOf([...CATALOG[op].parameters, ...CATALOG[op].options]);

/** The op's tensors, whether they are passed by position or among the options. */
export const operandsOf = (op) =>
  [...CATALOG[op].args, ...CATALOG[op].parameters].filter(({ kind }) => kind !== 'value');
export const operandNames = (op) => namesOf(operandsOf(op));
export const floatNames = (op) => namesOf(operandsOf(op).filter(({ kind }) => kind === 'floats'));
export const broadcastNames = (op) => namesOf(operandsOf(op).filter((each) => each.broadcasts));

export const opsOn = (unit) => OPS.filter((op) => CATALOG[op].unit === unit);
export const opsWith = (option) => OPS.filter((op) => optionNames(op).includes(option));

/** Each `[op, dtype]` that the given ops support, for `test.each`. */
export const inEachDtype = (ops) =>
  ops.flatMap((op) => CATALOG[op].dtypes.map((dtype) => [op, dtype]));

/** The keys of an op's results, if it has several. */
export const resultNames = (op) =>
  typeof CATALOG[op].results === 'string' ? undefined : Object.keys(CATALOG[op].results);

/** The dtype of each result, for operands of `dtype`. */
export function resultDtypes(op, dtype) {
  const { results } = CATALOG[op];
  const known = { same: dtype, widened: computeType(dtype), number: 'float64' };
  return (resultNames(op) ? Object.values(results) : [results]).map((rule) => known[rule] ?? rule);
}

/** The call that takes these values, by name. What is not positional is an option. */
export function callOf(op, inputs) {
  const names = argumentNames(op);
  const options = Object.entries(inputs).filter(([name]) => !names.includes(name));
  return {
    op,
    args: names.map((name) => inputs[name]),
    options: options.length > 0 ? Object.fromEntries(options) : undefined,
  };
}

/** A call's arguments and options, by name. */
export const inputsOf = ({ op, args, options }) => ({
  ...Object.fromEntries(argumentNames(op).map((name, i) => [name, args[i]])),
  ...options,
});

/**
 * A valid call on ordinary random values, whose main operand has the given shape. `given` has its
 * options, and any argument that is not to be drawn. `shapes` has those of broadcast operands.
 */
export function sampleCall(op, shape, dtype = 'float32', given = {}, seed = 1, shapes = {}) {
  const entry = CATALOG[op];
  const random = seededRandom(seed);
  const axis = given.axis ?? -1;
  const drawn = { ...given };
  const context = {
    ...{ random, dtype, drawn, length: shape.at(axis), rows: withoutAxis(shape, axis) },
    ...entry.setting?.(random),
  };
  for (const { name, draw } of [...entry.parameters, ...entry.args]) {
    drawn[name] ??= draw({ ...context, shape: shapes[name] ?? shape });
  }
  return callOf(op, drawn);
}

/** A call whose first broadcasting operand has one shape, and whose others have another. */
export function broadcastCall(op, [first, others], dtype) {
  const shapes = Object.fromEntries(
    broadcastNames(op).map((name, i) => [name, i ? others : first]),
  );
  return sampleCall(op, broadcastShapes(first, others), dtype, {}, 1, shapes);
}

/** The call with `change(value, name)` in place of each argument or option of these names. */
function changeArgs(call, names, change) {
  const visit = (given, name) => (names.includes(name) ? change(given, name) : given);
  const options = Object.entries(call.options ?? {}).map(([key, each]) => [key, visit(each, key)]);
  return {
    ...call,
    args: call.args.map((arg, i) => visit(arg, argumentNames(call.op)[i])),
    options: call.options && Object.fromEntries(options),
  };
}

/** The call with `change(operand, name)` in place of each tensor operand. */
export const mapArgs = (call, change) => changeArgs(call, operandNames(call.op), change);

/** The call with `change(argument)` in place of the named argument. */
export const changeArg = (call, name, change) => changeArgs(call, [name], change);

export const withOptions = (call, options) => ({
  ...call,
  options: { ...call.options, ...options },
});

/** The call with these tensors, one for each result, as its `out`. */
export function withOut(call, tensors) {
  const entries = resultNames(call.op)?.map((name, i) => [name, tensors[i]]);
  return withOptions(call, { out: entries ? Object.fromEntries(entries) : tensors[0] });
}
