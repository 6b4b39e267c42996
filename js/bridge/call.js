import { input, output } from './arguments.js';
import { FLOAT16, RESULT_TYPES, itemTypeOf, newArray, toType } from './dtypes.js';
import { badNumber } from './errors.js';
import { enter, leave } from './module.js';
import { ABSENT, NO_ITEMS, Operand, absentOperand } from './operand.js';
import { NO_OPTIONS, checkOptions } from './options.js';
import { checkSeparate, mayClobber } from './overlap.js';
import { seedWords } from './seed.js';
import { sizeOfShape, toShape } from './shape.js';
import { giveBack } from './spare.js';

/** @type {readonly string[]} */
const NO_NAMES = [];

/**
 * One call of an op. Each method checks an argument and gives it in the form that the core takes;
 * `run` passes those to the C++ function of the op's name, and returns the results:
 *
 *     const call = new Call('softmax', options, ['axis', 'dtype', 'out']);
 *     return call.run(call.tensor('logits', logits), call.integer('axis', -1), call.result());
 */
export class Call {
  /** @param {string} op @param {object} [options] @param {readonly string[]} names The options'. */
  constructor(op, options, names = NO_NAMES) {
    this.op = op;
    /** @type {Record<string, any>} */
    this.options = checkOptions(op, options, names);
    /** The C++ function's. */
    this.name = op;
    /** Inputs, and then results. Growing an empty array would cost more. @type {Operand[]} */
    this.operands = new Array(3);
    this.count = 0;
    /** The names of several results, or 1 for one. @type {readonly string[] | 0 | 1} */
    this.resultNames = 0;
    /** Results that go to a fresh array first, each with its `out`. @type {Operand[][] | undefined} */
    this.detours = undefined;
  }

  /** @param {string} name @param {unknown} value */
  tensor(name, value) {
    return add(this, input(this.op, name, value));
  }

  /** A tensor in which a bare Uint16Array is integers. @param {string} name @param {unknown} value */
  indices(name, value) {
    return add(this, input(this.op, name, value, true));
  }

  /** An option that is a tensor. @param {string} name @param {number} [fallback] Unset if required. */
  parameter(name, fallback) {
    const { [name]: value = fallback } = this.options;
    if (value === undefined) {
      throw new TypeError(`${this.op}: the option ${name} is required; it may be infinite`);
    }
    return this.tensor(name, value);
  }

  /** An option that is a number. @param {string} name @param {number} fallback */
  number(name, fallback) {
    const { [name]: value = fallback } = this.options;
    if (typeof value === 'number') return value;
    throw badNumber(this.op, name, 'a number', value);
  }

  /** An option that is a C++ int. @param {string} name @param {number} fallback */
  integer(name, fallback) {
    const { [name]: value = fallback } = this.options;
    return this.toInteger(name, value);
  }

  /** An argument that is a C++ int. @param {string} name @param {unknown} value */
  toInteger(name, value) {
    if (typeof value === 'number' && (value | 0) === value) return value;
    throw badNumber(this.op, name, 'a 32-bit integer', value);
  }

  /** @param {unknown} dims */
  shape(dims) {
    const shape = toShape(this.op, dims);
    sizeOfShape(this.op, shape);
    return shape;
  }

  /** @param {unknown} seed */
  seed(seed) {
    return seedWords(this.op, seed);
  }

  /** The op's one result, from the options `out` and `dtype`. It follows the inputs. */
  result() {
    const { out, dtype } = this.options;
    const type = dtype === undefined ? undefined : toType(this.op, 'dtype', dtype, RESULT_TYPES);
    this.resultNames = 1;
    if (out === undefined) return add(this, absentOperand(type));
    let isComplex = false;
    for (let i = 0; i < this.count; i++) isComplex ||= this.operands[i].type.parts > 1;
    return add(this, safely(this, output(this.op, 'out', out, type, isComplex && !type)));
  }

  /** The op's results, from an `out` of some of these names. @param {readonly string[]} names */
  results(names) {
    /** @type {Record<string, unknown>} */
    const outs = checkOptions(this.op, this.options.out, names, 'out');
    this.resultNames = names;
    if (outs === NO_OPTIONS) return names.map(() => add(this, absentOperand()));
    const given = names.map((name) =>
      outs[name] === undefined ? absentOperand() : output(this.op, `out.${name}`, outs[name]),
    );
    checkSeparate(this.op, given);
    return given.map((out) => add(this, safely(this, out)));
  }

  /** @param {unknown[]} args @returns {any} */
  run(...args) {
    const { op, operands, count, resultNames } = this;
    for (let i = 0; i < count; i++) checkIntact(op, operands[i]);

    const returned = leave(op, enter(op, this)[this.name](...args));

    for (let i = 0; i < count; i++) if (operands[i].isBorrowed) giveBack(operands[i].items);
    this.detours?.forEach(copyOn);
    if (resultNames === 0) return returned;
    if (resultNames === 1) return tensorOf(this, operands[count - 1]);
    /** @type {Record<string, unknown>} */
    const results = {};
    for (let i = 0, first = count - resultNames.length; first + i < count; i++) {
      results[resultNames[i]] = tensorOf(this, operands[first + i]);
    }
    return results;
  }

  /** For a C++ function of another name. @param {string} name @param {unknown[]} args */
  runAs(name, args) {
    this.name = name;
    return this.run(...args);
  }

  /** Lets go of the caller's arrays. Embind keeps the operands of an interrupted call for ever. */
  abandon() {
    this.operands.forEach((operand) => {
      if (!operand.isResident) operand.items = operand.given = operand.result = NO_ITEMS;
    });
  }
}

/** @param {Call} call @param {Operand} operand */
const add = (call, operand) => (call.operands[call.count++] = operand);

/**
 * What to write a result to: `given`, unless that might change an input before it is read.
 * @param {Call} call @param {Operand} given
 */
function safely(call, given) {
  const { op, operands, count } = call;
  let isUnsafe = false;
  for (let i = 0; i < count; i++) {
    if (mayClobber(op, given, operands[i], call.resultNames === 1)) isUnsafe = true;
  }
  if (!isUnsafe) return given;

  const fresh = new Operand(
    newArray(op, given.type, given.size),
    given.type,
    itemTypeOf(given.type),
  );
  fresh.given = given.given;
  (call.detours ??= []).push([fresh, given]);
  return fresh;
}

/** @param {Operand[]} detour */
const copyOn = ([fresh, out]) => out.items.set(new out.itemType.Array(fresh.items.buffer));

/** A getter of one argument may take away the memory of another. @param {string} op @param {Operand} operand */
function checkIntact(op, { items, length, isResident, allocation }) {
  if (isResident ? !allocation?.isDisposed : length === 0 || items.length >= length) return;
  throw new TypeError(`${op}: an argument was detached, shrunk or disposed during the call`);
}

/** @param {Call} call @param {Operand} operand A result. */
function tensorOf(call, { origin, items, result }) {
  if (origin < ABSENT || result.dtype !== FLOAT16.name) return result;
  const Float16Array = call.operands.find((operand) => operand?.Float16Array)?.Float16Array;
  return Float16Array ? { ...result, data: new Float16Array(items.buffer) } : result;
}
