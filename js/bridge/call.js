import { input, output } from './arguments.js';
import { FLOAT16, FLOAT64, RESULT_TYPES, itemTypeOf, newArray, toType } from './dtypes.js';
import { badNumber } from './errors.js';
import { enter, leave } from './module.js';
import { ABSENT, NO_ITEMS, Operand, absentOperand } from './operand.js';
import { checkOptions } from './options.js';
import { mayClobber } from './overlap.js';
import { seedWords } from './seed.js';
import { sizeOfShape, toShape } from './shape.js';
import { giveBack } from './spare.js';

/** @import { ElementType } from './dtypes.js' */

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
  /** Inputs, and then results. @type {Operand[]} */
  #operands = [];
  #resultCount = 0;
  /** Set if there are several results. @type {readonly string[] | undefined} */
  #resultNames;
  /** Results that go to a fresh array first, and then to their `out`. @type {Operand[][] | undefined} */
  #detours;

  /** @param {string} op @param {object} [options] @param {readonly string[]} names The options'. */
  constructor(op, options, names = NO_NAMES) {
    this.op = op;
    /** @type {Record<string, any>} */
    this.options = checkOptions(op, options, names);
  }

  /** @param {string} name @param {unknown} value */
  tensor(name, value) {
    return this.#add(input(this.op, name, value));
  }

  /** A tensor in which a bare Uint16Array is integers. @param {string} name @param {unknown} value */
  indices(name, value) {
    return this.#add(input(this.op, name, value, true));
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
    return this.#addResult('out', out, type);
  }

  /** The op's results, from an `out` of some of these names. @param {readonly string[]} names */
  results(names) {
    /** @type {Record<string, unknown>} */
    const outs = checkOptions(this.op, this.options.out, names, 'out');
    this.#resultNames = names;
    return names.map((name) => this.#addResult(`out.${name}`, outs[name]));
  }

  /** @param {unknown[]} args @returns {any} */
  run(...args) {
    return this.runAs(this.op, args);
  }

  /** For a C++ function of another name. @param {string} name @param {unknown[]} args @returns {any} */
  runAs(name, args) {
    const { op } = this;
    const operands = this.#operands;
    const firstResult = operands.length - this.#resultCount;
    for (let i = 0; i < operands.length; i++) this.#checkIntact(operands[i]);

    const returned = leave(op, enter(op, this)[name](...args));

    this.#detours?.forEach(([fresh, out]) =>
      out.items.set(new out.itemType.Array(fresh.items.buffer)),
    );
    for (let i = 0; i < firstResult; i++) {
      const { isCopy, type, items } = operands[i];
      if (isCopy && type === FLOAT64) giveBack(items);
    }
    const names = this.#resultNames;
    if (!names) return this.#resultCount === 0 ? returned : this.#tensorOf(operands[firstResult]);
    /** @type {Record<string, unknown>} */
    const results = {};
    names.forEach((name, i) => (results[name] = this.#tensorOf(operands[firstResult + i])));
    return results;
  }

  /** Lets go of the caller's arrays. Embind keeps the operands of an interrupted call for ever. */
  abandon() {
    for (const operand of this.#operands) {
      if (!operand.isResident) operand.items = operand.given = NO_ITEMS;
    }
  }

  /** @param {Operand} operand */
  #add(operand) {
    this.#operands.push(operand);
    return operand;
  }

  /** @param {string} name @param {unknown} out @param {ElementType} [type] */
  #addResult(name, out, type) {
    this.#resultCount++;
    if (out === undefined) return this.#add(absentOperand(type));
    const hasComplex = !type && this.#operands.some((operand) => operand.type.parts > 1);
    const given = output(this.op, name, out, type, hasComplex);
    let isUnsafe = false;
    for (const other of this.#operands) {
      if (mayClobber(this.op, given, other, !this.#resultNames)) isUnsafe = true;
    }
    if (!isUnsafe) return this.#add(given);

    const fresh = new Operand(
      newArray(this.op, given.type, given.size),
      given.type,
      itemTypeOf(given.type),
    );
    fresh.given = given.given;
    (this.#detours ??= []).push([fresh, given]);
    return this.#add(fresh);
  }

  /** A getter of one argument may have taken away the memory of another. @param {Operand} operand */
  #checkIntact({ items, length, isResident, allocation }) {
    if (isResident ? !allocation?.isDisposed : length === 0 || items.length >= length) return;
    throw new TypeError(`${this.op}: an argument was detached, shrunk or disposed during the call`);
  }

  /** @param {Operand} operand */
  #tensorOf({ origin, given, items, result }) {
    const { shape, type } = /** @type {NonNullable<typeof result>} */ (result);
    let data = origin < ABSENT ? given : items;
    if (type === FLOAT16 && origin >= ABSENT) {
      const Float16Array = this.#operands.find((operand) => operand.Float16Array)?.Float16Array;
      if (Float16Array) data = new Float16Array(items.buffer);
    }
    return { data, shape, dtype: type.name };
  }
}
