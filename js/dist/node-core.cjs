'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// builtin:node:perf_hooks
var require_node_perf_hooks = __commonJS({
  "builtin:node:perf_hooks"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:perf_hooks");
  }
});

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:util");
  }
});

// js/runtime/node-globals.js
var import_node_perf_hooks, import_node_util;
var init_node_globals = __esm({
  "js/runtime/node-globals.js"() {
    "use strict";
    import_node_perf_hooks = __toESM(require_node_perf_hooks(), 1);
    import_node_util = __toESM(require_node_util(), 1);
  }
});

// builtin:node:buffer
var require_node_buffer = __commonJS({
  "builtin:node:buffer"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:buffer");
  }
});

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:fs");
  }
});

// builtin:node:os
var require_node_os = __commonJS({
  "builtin:node:os"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:os");
  }
});

// builtin:node:url
var require_node_url = __commonJS({
  "builtin:node:url"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:url");
  }
});

// builtin:node:worker_threads
var require_node_worker_threads = __commonJS({
  "builtin:node:worker_threads"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:worker_threads");
  }
});

// <stdin>
var stdin_exports = {};
__export(stdin_exports, {
  FLOAT16: () => FLOAT16,
  FLOAT32: () => FLOAT32,
  FLOAT64: () => FLOAT64,
  FLOAT_TYPES: () => FLOAT_TYPES,
  INT32: () => INT32,
  INT8: () => INT8,
  TYPES: () => TYPES,
  UINT16: () => UINT16,
  UINT8: () => UINT8,
  allocate: () => allocate,
  arrayName: () => arrayName,
  attach: () => attach,
  badNumber: () => badNumber,
  byteOffsetOf: () => byteOffsetOf,
  checkOptions: () => checkOptions,
  checkText: () => checkText,
  defineGradient: () => defineGradient,
  defineGradients: () => defineGradients,
  defineOp: () => defineOp,
  describe: () => describe,
  describeShape: () => describeShape,
  enter: () => enter,
  entropy: () => entropy,
  foldIn: () => foldIn,
  fromData: () => fromData,
  indices: () => indices,
  init: () => init,
  int32: () => int32,
  int64: () => int64,
  invoke: () => invoke,
  isShortTag: () => isShortTag,
  itemTypeOf: () => itemTypeOf,
  joinTags: () => joinTags,
  klDivergence: () => klDivergence,
  l2Loss: () => l2Loss,
  l2LossGrad: () => l2LossGrad,
  leave: () => leave,
  lengthOf: () => lengthOf,
  logSoftmax: () => logSoftmax,
  logSoftmaxGrad: () => logSoftmaxGrad,
  logSumExp: () => logSumExp,
  logSumExpGrad: () => logSumExpGrad,
  makeArray: () => makeArray,
  mustBe: () => mustBe,
  newArray: () => newArray,
  number: () => number,
  oneScalarSummary: () => oneScalarSummary,
  openModule: () => openModule,
  refuse: () => refuse,
  scalarSummary: () => scalarSummary,
  seed: () => seed,
  shape: () => toShape,
  shortScalar: () => shortScalar,
  shutdown: () => shutdown,
  signatures: () => signatures,
  softmax: () => softmax,
  softmaxCrossEntropy: () => softmaxCrossEntropy,
  softmaxCrossEntropyGrad: () => softmaxCrossEntropyGrad,
  softmaxGrad: () => softmaxGrad,
  sparseSoftmaxCrossEntropy: () => sparseSoftmaxCrossEntropy,
  sparseSoftmaxCrossEntropyGrad: () => sparseSoftmaxCrossEntropyGrad,
  splitSeed: () => splitSeed,
  statelessCategorical: () => statelessCategorical,
  statelessNormal: () => statelessNormal,
  statelessNormalGrad: () => statelessNormalGrad,
  statelessParameterizedTruncatedNormal: () => statelessParameterizedTruncatedNormal,
  statelessParameterizedTruncatedNormalGrad: () => statelessParameterizedTruncatedNormalGrad,
  statelessUniform: () => statelessUniform,
  statelessUniformGrad: () => statelessUniformGrad,
  tensor: () => tensor,
  textBytes: () => textBytes,
  toType: () => toType,
  topK: () => topK,
  topLogProbs: () => topLogProbs,
  truncatedNormalLogProb: () => truncatedNormalLogProb,
  truncatedNormalLogProbGrad: () => truncatedNormalLogProbGrad,
  truncatedNormalQuantile: () => truncatedNormalQuantile,
  truncatedNormalQuantileGrad: () => truncatedNormalQuantileGrad,
  typeNamed: () => typeNamed,
  typeOfArray: () => typeOfArray,
  watchCalls: () => watchCalls,
  xlog1py: () => xlog1py,
  xlog1pyGrad: () => xlog1pyGrad,
  xlogy: () => xlogy,
  xlogyGrad: () => xlogyGrad
});
module.exports = __toCommonJS(stdin_exports);
init_node_globals();

// js/api.js
init_node_globals();

// js/bridge/resident.js
init_node_globals();

// js/bridge/dtypes.js
init_node_globals();

// js/bridge/errors.js
init_node_globals();
var MAX_SHOWN = 40;
var shorten = (text) => text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}\u2026` : text;
function describe(value) {
  if (typeof value === "string") return JSON.stringify(shorten(value));
  if (typeof value === "bigint") return `${shorten(String(value))}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return kind === "Object" ? "an object" : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}
var describeShape = (shape) => `[${shape.join(", ")}]`;
var mustBe = (at, rule, value, Refusal = TypeError) => new Refusal(`${at} must be ${rule}, not ${describe(value)}`);
var badNumber = (at, rule, value) => mustBe(at, rule, value, typeof value === "number" ? RangeError : TypeError);

// js/bridge/dtypes.js
var TYPES = Object.entries({
  float16: Uint16Array,
  bfloat16: Uint16Array,
  float32: Float32Array,
  float64: Float64Array,
  complex64: Float32Array,
  complex128: Float64Array,
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array
}).map(([name, Array2], code) => {
  const parts = name.startsWith("complex") ? 2 : 1;
  return { name, code, Array: Array2, parts, bytes: parts * Array2.BYTES_PER_ELEMENT };
});
var [FLOAT16, , FLOAT32, FLOAT64, , , INT8, UINT8, , UINT16, INT32] = TYPES;
var FLOAT_TYPES = TYPES.slice(0, INT8.code);
var TYPE_BY_NAME = new Map(TYPES.map((type) => [type.name, type])).set("bool", UINT8);
var typeNamed = (name) => name === "float32" ? FLOAT32 : TYPE_BY_NAME.get(name);
var TYPE_BY_ARRAY = new Map(TYPES.slice(INT8.code).map((type) => [type.Array.name, type])).set("Uint8ClampedArray", UINT8).set("Float16Array", FLOAT16);
var [arrayName, lengthOf, byteOffsetOf] = [Symbol.toStringTag, "length", "byteOffset"].map(
  (key) => Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), key)?.get
);
function typeOfArray(value) {
  const name = arrayName.call(value);
  if (name === "Float32Array") return FLOAT32;
  if (name === "Float64Array") return FLOAT64;
  if (name !== void 0) return TYPE_BY_ARRAY.get(name);
  const isPolyfill = !Array.isArray(value) && value?.[Symbol.toStringTag] === "Float16Array";
  return isPolyfill ? FLOAT16 : void 0;
}
function itemTypeOf(type) {
  if (type.code < FLOAT32.code) return UINT16;
  return type.parts === 1 ? type : TYPES[type.code - 2];
}
function toType(at, dtype, allowed = FLOAT_TYPES) {
  const type = typeNamed(dtype);
  if (type && allowed.includes(type)) return type;
  throw mustBe(at, `one of ${allowed.map(({ name }) => name).join(", ")}`, dtype);
}
function newArray(at, type, size) {
  try {
    return new type.Array(size * type.parts);
  } catch (cause) {
    throw new RangeError(`${at}: out of memory for ${size} elements of ${type.name}`, { cause });
  }
}

// js/bridge/heap.js
init_node_globals();
var memory;
var setMemory = (wasmMemory) => memory = wasmMemory;
var views = [];
var bytesInView = 0;
function heapView(type, end) {
  if (end > bytesInView) {
    const { buffer } = memory;
    views = TYPES.map((each) => new each.Array(buffer));
    bytesInView = buffer.byteLength;
  }
  return views[type.code];
}
var last = { type: void 0, address: 0, bytes: 0, view: void 0 };
function heapRange(type, address, bytes) {
  if (last.address !== address || last.bytes !== bytes || last.type !== type) {
    const [end, step] = [address + bytes, type.bytes / type.parts];
    last = { type, address, bytes, view: heapView(type, end).subarray(address / step, end / step) };
  }
  return last.view;
}
var allocations = /* @__PURE__ */ new WeakMap();
var UNKNOWN_ALLOCATION = { isDisposed: false };
function residentArray(type, address, size) {
  const array = new type.Array(memory.buffer, address, size * type.parts);
  allocations.set(array, { isDisposed: false }).set(array.buffer, UNKNOWN_ALLOCATION);
  return array;
}
var allocationOf = (array) => allocations.get(array) ?? allocations.get(array.buffer);

// js/bridge/module.js
init_node_globals();

// js/bridge/wire.js
init_node_globals();

// js/bridge/operand.js
init_node_globals();
var [DECLARED, KIND_OF_ARRAY, PLAIN_NUMBERS] = [0, 1, 2];
var Operand = class {
  /**
   * @param {string} label Its name in the core's messages; '' for a Resident, which serves many calls.
   * @param {any} array Of elements, of their parts or of their bytes.
   * @param {any} type @param {ElementType} itemType That of `array`.
   */
  constructor(label2, array, type, itemType = itemTypeOf(type)) {
    this.Float16Array = itemType === FLOAT16 ? array.constructor : void 0;
    this.items = this.Float16Array ? new Uint16Array(array.buffer, array.byteOffset, array.length) : array;
    this.label = label2;
    this.type = type;
    this.itemType = itemType;
    this.typing = DECLARED;
    this.shape = void 0;
    this.view = void 0;
    this.length = lengthOf.call(this.items);
    this.byteOffset = byteOffsetOf.call(this.items);
    this.allocation = this.byteOffset === 0 ? void 0 : allocationOf(array);
    this.given = array;
  }
};

// js/bridge/spare.js
init_node_globals();
var LEAST_WORTH_KEEPING = 512;
var spares;
function borrowDoubles(size) {
  if (size < LEAST_WORTH_KEEPING) return void 0;
  const buffer = spares?.deref()?.shift();
  const fits = buffer && buffer.byteLength >= size * Float64Array.BYTES_PER_ELEMENT;
  return fits ? new Float64Array(buffer, 0, size) : void 0;
}
function giveBack(copy2) {
  if (copy2.length < LEAST_WORTH_KEEPING) return;
  const buffers = spares?.deref();
  if (buffers) buffers.push(copy2.buffer);
  else spares = new WeakRef([copy2.buffer]);
}

// js/bridge/wire.js
var [ABSENT, REQUESTED, NUMBER, NUMBERS, IN_ROOM, IN_MODULE, OUTSIDE, LOST] = Array(8).keys();
function createWire(layout, handles) {
  const { first, span, form, dtype, typing, rank, size, extents, data, given, created } = layout;
  const { address, byteOffset, byteLength, hasStrides, offsetAndStrides, room } = layout;
  const [words, doubles] = [heapView(INT32, 1), heapView(FLOAT64, 1)];
  let next = first;
  let hasOut = false;
  let Half;
  function writeArray(at, operand, isInput) {
    const { items, itemType, shape, view, allocation } = operand;
    if (allocation ? allocation.isDisposed : lengthOf.call(items) !== operand.length) return LOST;
    Half ?? (Half = operand.Float16Array);
    const bytes = operand.length * itemType.bytes;
    words[at + dtype] = operand.type.code;
    words[at + typing] = operand.typing;
    words[at + address] = doubles[at + byteOffset >> 1] = operand.byteOffset;
    doubles[at + byteLength >> 1] = bytes;
    words[at + rank] = shape ? shape.length : -1;
    if (shape) for (let i = 0; i < shape.length; i++) words[at + extents + i] = shape[i];
    words[at + hasStrides] = view ? 1 : 0;
    if (view) doubles.set([view.offset, ...view.stride], at + offsetAndStrides >> 1);
    const limit = operand.byteOffset & 7 ? 1024 : layout.roomBytes;
    const isSmall = !allocation && !view && bytes <= limit;
    if (isSmall && isInput && bytes > 0)
      heapView(itemType, 1).set(items, 4 * (at + room) / itemType.bytes | 0);
    if (isSmall ? hasOut : operand.label) words[at + given] = handles.create(operand);
    if (operand.typing === PLAIN_NUMBERS) giveBack(items);
    return isSmall ? IN_ROOM : allocation ? IN_MODULE : OUTSIDE;
  }
  function release(word) {
    const handle = words[word];
    words[word] = 0;
    if (handle !== 0) handles.release(handle);
  }
  return {
    /** Before each call. @param {boolean} writesToOut */
    open(writesToOut) {
      hasOut = writesToOut;
      Half = void 0;
    },
    /**
     * Embind's converter.
     * @param {any} value An Operand, a typed array, a number or a few; or a result's type, or null.
     * @param {boolean} isInput
     */
    write(value, isInput) {
      const at = next;
      next += span;
      if (ArrayBuffer.isView(value)) value = new Operand("array", value, typeOfArray(value));
      if (value instanceof Operand) {
        words[at + form] = writeArray(at, value, isInput);
      } else if (typeof value === "number") {
        words[at + form] = NUMBER;
        doubles[at + room >> 1] = value;
      } else if (Array.isArray(value)) {
        words[at + form] = NUMBERS;
        words[at + size] = value.length;
        for (let i = 0; i < value.length; i++) doubles[(at + room >> 1) + i] = value[i];
      } else {
        words[at + form] = value ? REQUESTED : ABSENT;
        if (value) words[at + dtype] = value.code;
      }
      return 4 * at;
    },
    /**
     * What the core made of a result, as a tensor.
     * @param {any} out @param {number} fromEnd 1 for the last argument of the call that has just returned.
     */
    read(out, fromEnd) {
      const at = next - fromEnd * span;
      const type = TYPES[words[at + dtype]];
      const shape = new Array(words[at + rank]);
      for (let i = 0; i < shape.length; i++) shape[i] = words[at + extents + i];
      const count = words[at + size];
      let array = out?.given;
      if (words[at + data] === 4 * (at + room)) {
        const items = array ? out.items : array = new type.Array(count * type.parts);
        items.set(heapRange(out?.itemType ?? type, 4 * (at + room), count * type.bytes));
      } else if (out?.view) {
        const parts = type.bytes / out.itemType.bytes;
        array = array.subarray(out.view.offset * parts, (out.view.offset + count) * parts);
      }
      array ?? (array = handles.get(words[at + created]).items);
      if (Half && type === FLOAT16 && !out?.given) array = new Half(array.buffer);
      return { data: array, shape, dtype: type.name };
    },
    /** Lets go of the last call's arrays. If this is interrupted, it may run again. */
    clear() {
      for (; next > first; next -= span) {
        release(next - span + given);
        release(next - span + created);
      }
    }
  };
}

// js/bridge/module.js
var core;
var wire;
var isAttached = false;
var emptyStack = 0;
var isUnfinished = false;
var watcher;
var refusal;
function openModule(module2, handles) {
  [core, emptyStack] = [module2, module2.stackSave()];
  setMemory(module2.wasmMemory);
  wire = createWire(module2.argumentLayout(), handles);
  return wire.write;
}
function attach(mayRun) {
  isAttached = mayRun;
  if (isUnfinished) recover();
}
var watchCalls = (callback) => watcher = callback;
function recover() {
  core.recover();
  core.stackRestore(emptyStack);
  wire.clear();
  isUnfinished = false;
}
function enter(op) {
  if (op && !isAttached) throw new TypeError(`${op}: call and await init() first`);
  if (isUnfinished) recover();
  isUnfinished = true;
  refusal = void 0;
  return core;
}
function leave(returned) {
  isUnfinished = false;
  watcher?.();
  return returned;
}
function refuse(isTypeError, address, length, position) {
  const message = new import_node_util.TextDecoder().decode(heapRange(UINT8, address, length).slice());
  const Refusal = isTypeError ? TypeError : RangeError;
  refusal = (op, args) => new Refusal((args[position]?.label ?? `${op}: `) + message);
}
function invoke(op, name, args, names, hasOut = false) {
  enter(op);
  wire.open(hasOut);
  let returned = Reflect.apply(core[name], void 0, args);
  if (!refusal && !names) returned = wire.read(args[args.length - 1], 1);
  for (let i = 0; !refusal && names && i < names.length; i++)
    (returned ?? (returned = {}))[names[i]] = wire.read(args[args.length - names.length + i], names.length - i);
  wire.clear();
  if (refusal) throw leave(refusal(op, args));
  return leave(returned);
}
var makeArray = (op, name, ...args) => invoke(op, name, [...args, null]).data;

// js/bridge/shape.js
init_node_globals();
var MAX_RANK = 32;
var MAX_ELEMENTS = 2 ** 31 - 1;
function toShape(at, dims, field = "") {
  if (!Array.isArray(dims) && !typeOfArray(dims))
    throw mustBe(at + field, "an array of dimensions", dims);
  const rank = dims.length;
  if (rank > MAX_RANK)
    throw new RangeError(`${at}${field} has rank ${rank}, and the limit is ${MAX_RANK}`);
  const shape = new Array(rank);
  for (let axis2 = 0; axis2 < rank; axis2++) {
    const given = dims[axis2];
    const dim = typeof given === "bigint" ? Number(given) : given;
    if (typeof dim === "number" && (dim & MAX_ELEMENTS) === dim) shape[axis2] = dim | 0;
    else throw badNumber(`${at}${field}[${axis2}]`, `an integer from 0 to ${MAX_ELEMENTS}`, dim);
  }
  return shape;
}
function sizeOfShape(at, shape) {
  let size = 1;
  for (let axis2 = 0; axis2 < shape.length; axis2++) size *= shape[axis2];
  if (size <= MAX_ELEMENTS) return size;
  const limit = `the limit of ${MAX_ELEMENTS}`;
  throw new RangeError(`${at} has more elements than ${limit}: ${describeShape(shape)}`);
}

// js/bridge/resident.js
var Resident = class _Resident {
  /** Checked once, for every call. @type {Operand} */
  #operand;
  #allocation;
  /** @param {unknown} data @param {number[]} shape @param {ElementType} type */
  constructor(data, shape, type) {
    this.data = data;
    this.shape = Object.freeze([...shape]);
    this.dtype = type.name;
    this.#operand = Object.assign(new Operand("", data, type), { shape });
    this.#allocation = /** @type {import('./heap.js').Allocation} */
    this.#operand.allocation;
    Object.freeze(this);
  }
  /** @param {unknown} value */
  static operandOf(value) {
    const isOwn = value instanceof _Resident && #operand in value;
    return isOwn && !value.#allocation.isDisposed ? value.#operand : void 0;
  }
  get isDisposed() {
    return this.#allocation.isDisposed;
  }
  dispose() {
    if (this.#allocation.isDisposed) return;
    const core2 = enter();
    this.#allocation.isDisposed = true;
    leave(core2.release(this.#operand.byteOffset));
  }
  [Symbol.dispose ?? /* @__PURE__ */ Symbol.for("Symbol.dispose")]() {
    this.dispose();
  }
};
function allocate(shape, dtype = (
  /** @type {D} */
  "float32"
)) {
  const dims = toShape("allocate: shape", shape);
  const size = sizeOfShape("allocate: shape", dims);
  const type = toType("allocate: dtype", dtype);
  const address = leave(enter("allocate").allocate(size * type.bytes));
  if (address === 0) {
    throw new RangeError(
      `allocate: out of memory for a ${type.name} tensor of shape ${describeShape(dims)}; the module holds at most 2 GiB, so dispose of others or use an ordinary array`
    );
  }
  return (
    /** @type {any} */
    new Resident(residentArray(type, address, size), dims, type)
  );
}

// js/ops/cross-entropy.js
init_node_globals();

// js/bridge/arguments.js
init_node_globals();

// js/bridge/tensors.js
init_node_globals();

// js/bridge/arrays.js
init_node_globals();

// js/bridge/nested.js
init_node_globals();
var isList = (value) => Array.isArray(value) || typeOfArray(value) !== void 0;
function nestedShape(at, value) {
  const shape = [];
  for (let level = value; isList(level); level = Reflect.get(level, 0)) {
    if (shape.push(level.length) > MAX_RANK) {
      throw new RangeError(`${at} is cyclic, or nested deeper than the limit of ${MAX_RANK}`);
    }
  }
  return shape;
}
function pathTo(shape, index) {
  const dim = shape.at(-1);
  return dim === void 0 ? "" : `${pathTo(shape.slice(0, -1), Math.floor(index / dim))}[${index % dim}]`;
}
function forEachRow(at, value, shape, visit) {
  function descend(list, depth, index) {
    const length = shape[depth];
    if (!isList(list) || list.length !== length) {
      const found = isList(list) ? `has length ${list.length}` : `is ${describe(list)}`;
      const Refusal = isList(list) || typeof list === "number" ? RangeError : TypeError;
      throw new Refusal(
        `${at} is ragged: its item ${pathTo(shape.slice(0, depth), index)} ${found}, where shape ${describeShape(shape)} needs an array of length ${length}`
      );
    }
    if (depth === shape.length - 1) return visit(list, index * length);
    for (let i = 0; i < length; i++) descend(list[i], depth + 1, index * length + i);
  }
  descend(value, 0, 0);
}
function toNumber(at, shape, index, item) {
  if (typeof item === "bigint") return Number(item);
  const path = pathTo(shape, index);
  if (isList(item)) throw new RangeError(`${at} is ragged: its item ${path} is not a number`);
  const fix = Object(item).shape || Object(item).dims ? "; stack the tensors into one" : "";
  throw new TypeError(`${at}${path} must be a number, not ${describe(item)}${fix}`);
}
function copyFours(row, length, to, first) {
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    const a = row[i], b = row[i + 1], c = row[i + 2], d = row[i + 3];
    if (typeof a !== "number" || typeof b !== "number") break;
    if (typeof c !== "number" || typeof d !== "number") break;
    to[first + i] = a;
    to[first + i + 1] = b;
    to[first + i + 2] = c;
    to[first + i + 3] = d;
  }
  return i;
}
function flatten(at, value, typeOfRow) {
  const shape = nestedShape(at, value);
  const size = sizeOfShape(at, shape);
  const length = shape[shape.length - 1];
  let firstRow = value;
  for (let depth = 1; depth < shape.length; depth++) firstRow = firstRow[0];
  const itemType = typeOfArray(firstRow);
  let isUniform = itemType !== void 0;
  if (isUniform)
    forEachRow(at, value, shape, (row) => isUniform && (isUniform = typeOfArray(row) === itemType));
  if (isUniform) {
    const type = typeOfRow(firstRow);
    let data2 = newArray(at, itemTypeOf(type), size);
    if (itemType === FLOAT16) data2 = new firstRow.constructor(data2.buffer);
    forEachRow(at, value, shape, (row, first) => {
      typeOfRow(row);
      data2.set(row, first);
    });
    return { data: data2, shape, type, isPlain: false };
  }
  if (size > 0 && !itemType && typeof firstRow[0] !== "number") toNumber(at, shape, 0, firstRow[0]);
  const data = borrowDoubles(size) ?? newArray(at, FLOAT64, size);
  let isPlain = true;
  forEachRow(at, value, shape, (row, first) => {
    if (!Array.isArray(row)) {
      typeOfRow(row);
      [row, isPlain] = [Array.from(row, Number), false];
    }
    for (let i = copyFours(row, length, data, first); i < length; i++) {
      const item = row[i];
      data[first + i] = typeof item === "number" ? item : toNumber(at, shape, first + i, item);
    }
  });
  return { data, shape, type: FLOAT64, isPlain };
}

// js/bridge/arrays.js
var BYTE_HOLDERS = ["a Uint8Array", "a DataView", "an ArrayBuffer", "a SharedArrayBuffer"];
function ambiguous(at, what, dtypes = "'float32', or whichever its bytes hold") {
  const fix = `pass { data, shape, dtype } with dtype ${dtypes}`;
  return new TypeError(`${at} is ${what} with no dtype, which is ambiguous: ${fix}`);
}
function wrongData(at, { name, Array: Array2 }, found) {
  const rule = `a ${Array2.name}${name.endsWith("float16") ? " of raw bits" : ""} or bytes`;
  const fix = "convert the data, or leave out the dtype";
  return new TypeError(
    `${at} has dtype ${name}, so its data must be ${rule}, not ${found}; ${fix}`
  );
}
function fromData(at, data, declared, isIntegers) {
  const itemType = typeOfArray(data);
  if (!itemType && Array.isArray(data)) return fromNested(at, data, declared, isIntegers);
  const mayBeBytes = !itemType || itemType === UINT8 && declared !== void 0;
  const isBytes = mayBeBytes && BYTE_HOLDERS.includes(describe(data));
  if (isBytes && !declared) throw ambiguous(at, describe(data));
  const type = isBytes ? declared : itemType && elementType(at, data, itemType, declared, isIntegers);
  if (!type) return void 0;
  let operand;
  try {
    if (!itemType) data = new Uint8Array(data.buffer ?? data, data.byteOffset, data.byteLength);
    operand = new Operand(at, data, type, itemType ?? UINT8);
    if (operand.length === 0) data.at(0);
  } catch {
    throw new TypeError(`${at} cannot be read: its buffer is detached or has shrunk`);
  }
  if (operand.allocation?.isDisposed) throw new TypeError(`${at} has been disposed`);
  if (!declared) operand.typing = KIND_OF_ARRAY;
  return operand;
}
function elementType(at, array, itemType, declared, isIntegers) {
  if (declared && (declared === itemType || itemTypeOf(declared) === itemType)) return declared;
  if (declared) throw wrongData(at, declared, describe(array));
  if (itemType === UINT16 && !isIntegers)
    throw ambiguous(at, "a Uint16Array", "'float16', 'bfloat16' or 'uint16'");
  if (itemType === UINT8 && "readFloatLE" in array) throw ambiguous(at, "a Buffer");
  return itemType;
}
function fromNested(at, rows, declared, isIntegers) {
  const typeOfRow = (row) => elementType(at, row, typeOfArray(row), declared, isIntegers);
  const flat = flatten(at, rows, typeOfRow);
  let { data, type } = flat;
  if (declared && declared !== type && FLOAT_TYPES.includes(declared)) {
    if (itemTypeOf(declared) === UINT16) throw wrongData(at, declared, "a plain array");
    [type, data] = [declared, newArray(at, itemTypeOf(declared), data.length)];
    data.set(flat.data);
  }
  const operand = new Operand(at, data, type, typeOfArray(data));
  if (flat.isPlain && !declared) operand.typing = PLAIN_NUMBERS;
  if (type.parts === 1) operand.shape = flat.shape;
  operand.given = void 0;
  return operand;
}

// js/bridge/views.js
init_node_globals();
function toView(at, shape, given, offset = 0) {
  given ?? (given = shape.map((_, axis2) => shape.slice(axis2 + 1).reduce((size, dim) => size * dim, 1)));
  const stride = Array.isArray(given) && given.length === shape.length && shape.map((_, i) => given[i]);
  if (!stride || !stride.every(Number.isInteger))
    throw mustBe(`${at}.stride`, `an array of ${shape.length} integers`, given);
  if (!Number.isInteger(offset)) throw mustBe(`${at}.offset`, "an integer", offset);
  return { stride, offset };
}
function pick(at, data, shape, { stride, offset }) {
  const size = sizeOfShape(at, shape);
  if (!Array.isArray(data) || typeof data[0] === "object" || size >= data.length) return void 0;
  const items = new Array(size);
  let next = 0;
  function descend(axis2, place) {
    const [dim, step] = [shape[axis2] ?? 1, stride[axis2] ?? 0];
    if (axis2 + 1 < shape.length) for (let i = 0; i < dim; i++) descend(axis2 + 1, place + i * step);
    else for (let i = 0; i < dim; i++) items[next++] = data[place + i * step];
  }
  if (size > 0) descend(0, offset);
  return items.includes(void 0) ? void 0 : items;
}

// js/bridge/tensors.js
var SHAPELESS_KEYS = ["data", "dtype", "type", "shape", "dims"];
var FEW_NUMBERS = 128;
var isNumber = (value) => typeof value === "number";
function tensor(at, value, isIntegers = false) {
  if (typeof value === "number" || typeof value === "bigint") return Number(value);
  const list = Array.isArray(value) && value.length <= FEW_NUMBERS && [...value];
  if (list && list.length <= FEW_NUMBERS && list.every(isNumber)) return list;
  let operand = Resident.operandOf(value);
  if (!operand && typeof value === "object" && value !== null) {
    const isArray = Array.isArray(value) || ArrayBuffer.isView(value);
    if (!isArray) operand = fromObject(at, value.ort_tensor ?? value, isIntegers);
    operand ?? (operand = fromData(at, value, void 0, isIntegers));
  }
  if (operand) return operand;
  const keys = describe(value) === "an object" ? Object.keys(value).slice(0, 3).map(describe) : [];
  const found = describe(value) + (keys.length > 0 ? ` with ${keys.join(", ")}` : "");
  throw new TypeError(`${at} must be a number, an array, a typed array or a tensor, not ${found}`);
}
function fromObject(at, object, isIntegers) {
  checkReadable(at, object);
  const declared = declaredType(at, object);
  const isTfjs = typeof object.dataSync === "function";
  const stride = isTfjs || typeof object.stride === "function" ? void 0 : object.stride ?? object.strides;
  const { offset } = object;
  if (object.fortranOrder && !stride)
    throw new TypeError(`${at} has fortranOrder, so it needs a stride`);
  const data = isTfjs ? object.dataSync() : object.data ?? object.cpuData;
  if (data === void 0) return void 0;
  const dims = object.shape === void 0 ? object.dims : object.shape;
  const isView = stride !== void 0 || offset !== void 0;
  const shape = dims !== void 0 || isView ? toShape(at, dims, ".shape") : void 0;
  const view = shape && isView ? toView(at, shape, stride, offset) : void 0;
  const part = shape && view && declared?.parts !== 2 && pick(at, data, shape, view);
  const operand = fromData(at, part || data, declared, isIntegers);
  if (!operand) throw mustBe(`${at}.data`, "an array or a typed array", data);
  operand.shape = shape ?? otherShape(at, object, operand);
  if (!part) operand.view = view;
  if (isTfjs) operand.given = void 0;
  return operand;
}
function checkReadable(at, { dataLocation, isDisposed }) {
  if (isDisposed === true || dataLocation === "none")
    throw new TypeError(`${at} has been disposed`);
  if (!dataLocation || dataLocation === "cpu" || dataLocation === "cpu-pinned") return;
  const fix = "await its getData() first, or in Transformers.js that of its ort_tensor";
  throw new TypeError(`${at} is in ${describe(dataLocation)}; ${fix}`);
}
function declaredType(at, object) {
  const dtype = object.dtype ?? object.type;
  if (dtype === void 0) return void 0;
  const type = typeNamed(dtype);
  return type || typeof object.pick === "function" ? type : toType(`${at}.dtype`, dtype, TYPES);
}
function otherShape(at, object, { shape }) {
  if (object.klass === "Matrix") return toShape(at, [object.rows, object.columns], ".shape");
  const other = Object.keys(object).find((key) => !SHAPELESS_KEYS.includes(key));
  if (other === void 0 || shape && shape.length > 1) return shape;
  const fix = "pass { data, shape }";
  throw new TypeError(`${at} has ${describe(other)} but no shape, which is ambiguous: ${fix}`);
}

// js/bridge/arguments.js
var indices = (at, value) => tensor(at, value, true);
function number(at, value) {
  if (typeof value === "number") return value;
  throw mustBe(at, "a number", value);
}
function int32(at, value) {
  if (typeof value === "number" && (value | 0) === value) return value;
  throw badNumber(at, "a 32-bit integer", value);
}
function int64(at, value) {
  if (Number.isSafeInteger(value)) return BigInt(value);
  if (typeof value === "bigint" && BigInt.asIntN(64, value) === value) return value;
  const Refusal = typeof value === "number" || typeof value === "bigint" ? RangeError : TypeError;
  throw mustBe(at, "a safe integer, or a signed 64-bit BigInt", value, Refusal);
}
function seed(at, value) {
  if (typeof value !== "object" || !value) throw mustBe(at, "an array of two integers", value);
  const isWhole = !Array.isArray(value) && (value.stride ?? value.strides ?? value.offset) === void 0;
  const list = isWhole && Array.isArray(value.data) ? value.data : value;
  if (!Array.isArray(list) || list.length !== 2 || list.every(isNumber)) return indices(at, list);
  return BigInt64Array.of(int64(`${at}[0]`, list[0]), int64(`${at}[1]`, list[1]));
}
function checkOptions(op, options, names, isOut = false) {
  if (options === void 0) return {};
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    const [what, rule] = isOut ? ["out", `{ ${names.join(", ")} }`] : ["options", "an object"];
    throw mustBe(`${op}: ${what}`, rule, options);
  }
  for (const name in options) {
    if (names.includes(name)) continue;
    const [what, all] = [isOut ? "result" : "option", names.join(", ") || "none"];
    throw new TypeError(`${op}: unknown ${what} ${describe(name)}; the ${what}s are: ${all}`);
  }
  return options;
}

// js/bridge/op.js
init_node_globals();

// js/bridge/out.js
init_node_globals();
function readOut(op, at, out, dtype) {
  const type = dtype === void 0 ? null : toType(`${op}: dtype`, dtype);
  if (out === void 0) return type;
  const isCandidate = typeof out === "object" && out !== null && !Array.isArray(out);
  const result = (
    /** @type {any} */
    isCandidate && tensor(at, out, true)
  );
  if (!result.given)
    throw mustBe(at, "a typed array, or a contiguous, writable tensor over one", out);
  if (type && result.typing === KIND_OF_ARRAY && itemTypeOf(type) === result.type) {
    Object.assign(result, { type, typing: DECLARED });
  }
  if (!type || type === result.type) return result;
  throw new TypeError(`${at} is ${result.type.name}, but the result is ${type.name}`);
}

// js/bridge/op.js
var ONE_RESULT = { options: ["dtype", "out"] };
var signatures = {};
function defineOp(op, positional, named = {}, { names, options: choices } = ONE_RESULT) {
  signatures[op] = { positional, named };
  const count = Object.keys(positional).length;
  const keys = [...Object.keys(positional), ...Object.keys(named)];
  const outs = names?.map((name) => `out.${name}`) ?? ["out"];
  const labels = [...keys, ...outs].map((key) => `${op}: ${key}`);
  const readers = keys.map((key) => positional[key] ?? named[key][0]);
  const defaults = keys.map((key) => named[key]?.[1]);
  const optionNames = [...Object.keys(named), ...choices];
  const inputs = keys.length;
  function call(...given) {
    const options = count < given.length ? given[count] : void 0;
    if (options !== void 0) checkOptions(op, options, optionNames);
    const args = new Array(labels.length);
    for (let i = 0; i < inputs; i++) {
      const value = i < count ? given[i] : options?.[keys[i]];
      const isDefault = value === void 0 && defaults[i] !== void 0;
      args[i] = isDefault ? defaults[i] : readers[i](labels[i], value);
    }
    const out = options?.out;
    if (names && out !== void 0) checkOptions(op, out, names, true);
    if (!names) args[inputs] = options ? readOut(op, labels[inputs], out, options.dtype) : null;
    else
      names.forEach((name, i) => args[inputs + i] = readOut(op, labels[inputs + i], out?.[name]));
    return invoke(op, op, args, names, out !== void 0);
  }
  return Object.defineProperties(call, { name: { value: op }, length: { value: count + 1 } });
}
var defineGradient = ({ name }, more = {}, results = ONE_RESULT) => {
  const { positional, named } = signatures[name];
  return defineOp(`${name}Grad`, { dy: tensor, ...positional }, { ...named, ...more }, results);
};
function defineGradients(op, more) {
  const { positional, named } = signatures[op.name];
  const tensors = Object.keys(positional).filter((key) => positional[key] === tensor);
  return defineGradient(op, more, { names: [...tensors, ...Object.keys(named)], options: ["out"] });
}

// js/ops/along-axis.js
init_node_globals();
var axis = [int32, -1];
var temperature = [number, 1];

// js/ops/cross-entropy.js
function label(at, given) {
  const index = typeof given === "bigint" ? Number(given) : given;
  if (Number.isSafeInteger(index)) return index;
  throw badNumber(at, "a safe integer", index);
}
var sparseSoftmaxCrossEntropy = defineOp(
  "sparseSoftmaxCrossEntropy",
  { logits: tensor, labels: indices },
  { axis, temperature, ignoreIndex: [label, NaN] }
  // No label equals NaN.
);
var sparseSoftmaxCrossEntropyGrad = defineGradient(sparseSoftmaxCrossEntropy);
var softmaxCrossEntropy = defineOp(
  "softmaxCrossEntropy",
  { logits: tensor, labels: tensor },
  { axis, temperature, labelSmoothing: [number, 0] }
);
var softmaxCrossEntropyGrad = defineGradient(softmaxCrossEntropy);

// js/ops/l2-loss.js
init_node_globals();
var loss = defineOp("l2Loss", { t: tensor }, {}, { names: [], options: [] });
function l2Loss(t) {
  return loss(t, typeof arguments[1] === "object" ? arguments[1] : void 0);
}
var l2LossGrad = defineGradient(loss);

// js/ops/random.js
init_node_globals();
function bound(at, value) {
  if (value === void 0) throw new TypeError(`${at} is required; it may be infinite`);
  return tensor(at, value);
}
var [dy, samples, x, u] = [tensor, tensor, tensor, tensor];
var [UNIFORM, NORMAL, TRUNCATED, OF_SAMPLES] = [
  { minval: [tensor, 0], maxval: [tensor, 1] },
  { mean: [tensor, 0], stddev: [tensor, 1] },
  { means: [tensor, 0], stddevs: [tensor, 1], minvals: [bound], maxvals: [bound] },
  // Stands for a sampler's result, of which a gradient needs only the dtype.
  { dtype: [toType, null] }
];
var statelessUniform = defineOp("statelessUniform", { shape: toShape, seed }, UNIFORM);
var statelessNormal = defineOp("statelessNormal", { shape: toShape, seed }, NORMAL);
var statelessParameterizedTruncatedNormal = defineOp(
  "statelessParameterizedTruncatedNormal",
  { shape: toShape, seed },
  TRUNCATED
);
var truncatedNormalLogProb = defineOp("truncatedNormalLogProb", { x }, TRUNCATED);
var truncatedNormalQuantile = defineOp("truncatedNormalQuantile", { u }, TRUNCATED);
var statelessUniformGrad = defineGradients(statelessUniform, OF_SAMPLES);
var statelessNormalGrad = defineGradients(statelessNormal, OF_SAMPLES);
var statelessParameterizedTruncatedNormalGrad = defineOp(
  "statelessParameterizedTruncatedNormalGrad",
  { dy, samples },
  TRUNCATED,
  { names: Object.keys(TRUNCATED), options: ["out"] }
);
var truncatedNormalLogProbGrad = defineGradients(truncatedNormalLogProb);
var truncatedNormalQuantileGrad = defineGradients(truncatedNormalQuantile);

// js/ops/scalar-summary.js
init_node_globals();

// js/bridge/short-scalar.js
init_node_globals();
var MAX_TAG_LENGTH = 127;
var tagRoom;
var messages = [];
var isShortTag = (tag) => typeof tag === "string" && tag.length <= MAX_TAG_LENGTH && tag.isWellFormed();
function shortScalar(op, tag, value, time, step) {
  const core2 = enter(op);
  tagRoom ?? (tagRoom = core2.shortScalarTag());
  const length = core2.stringToUTF8Array(tag, tagRoom, 0, tagRoom.length);
  const size = time === void 0 ? core2.shortScalarSummary(length, value) : core2.shortScalarRecord(length, value, time, step);
  return leave(messages[size] ?? (messages[size] = core2.shortScalarMessage().subarray(0, size)));
}

// js/bridge/tags.js
init_node_globals();
var MAX_LENGTH = 2 ** 27;
var MAX_BYTES_PER_UNIT = 3;
var encoder = new import_node_util.TextEncoder();
var reusedBytes = new Uint8Array(1 << 17);
function badText(at, text) {
  return typeof text === "string" ? new RangeError(`${at} has a lone surrogate, which UTF-8 cannot hold: ${describe(text)}`) : mustBe(at, "a string", text);
}
var tooLong = (at) => new RangeError(`${at} has more characters than the limit of ${MAX_LENGTH}`);
function checkText(at, text) {
  if (typeof text !== "string" || !text.isWellFormed()) throw badText(at, text);
  if (text.length > MAX_LENGTH) throw tooLong(at);
  return text;
}
function textBytes(at, given) {
  const text = checkText(at, given);
  const room = MAX_BYTES_PER_UNIT * text.length;
  const bytes = (
    /** @type {Uint8Array} */
    room <= reusedBytes.length ? reusedBytes : newArray(at, UINT8, room)
  );
  const { written } = encoder.encodeInto(text, bytes);
  return bytes.subarray(0, written);
}
function joinTags(at, tags) {
  if (!Array.isArray(tags)) throw mustBe(at, "a string or an array of them", tags);
  const shape = nestedShape(at, tags);
  sizeOfShape(at, shape);
  const flat = [];
  let length = -1;
  forEachRow(at, tags, shape, (row, first) => {
    for (let i = 0; i < row.length; i++) {
      const tag = row[i];
      if (typeof tag !== "string") throw badText(at + pathTo(shape, first + i), tag);
      if ((length += tag.length + 1) > MAX_LENGTH) throw tooLong(at);
      flat.push(tag);
    }
  });
  const text = flat.join(" ");
  if (!text.isWellFormed()) {
    const index = flat.findIndex((tag) => !tag.isWellFormed());
    throw badText(at + pathTo(shape, index), flat[index]);
  }
  const lengths = new Operand(at, newArray(at, INT32, flat.length), INT32);
  for (let i = 0; i < flat.length; i++) lengths.items[i] = flat[i].length;
  lengths.shape = shape;
  return { text, lengths };
}

// js/ops/scalar-summary.js
function onlyNumber(values) {
  if (typeof values === "number") return values;
  if (Array.isArray(values)) return values.length === 1 ? values[0] : void 0;
  const { items, itemType, type, length, view, shape } = values;
  const isOne = length === 1 && !view && (!shape || shape.every((dim) => dim === 1));
  return isOne && itemType === type && (type === FLOAT32 || type === FLOAT64) ? items[0] : void 0;
}
function oneScalarSummary(op, tag, value, name) {
  const operand = typeof value === "number" ? value : tensor(`${op}: ${name}`, value);
  const number2 = onlyNumber(operand);
  if (number2 !== void 0 && isShortTag(tag)) return new Uint8Array(shortScalar(op, tag, number2));
  const text = textBytes(`${op}: tag`, tag);
  const lengths = Int32Array.of(
    /** @type {string} */
    tag.length
  );
  return makeArray(op, "scalarSummary", text, lengths, operand);
}
function scalarSummary(tags, values) {
  const op = "scalarSummary";
  const only = Array.isArray(tags) && tags.length === 1 ? tags[0] : tags;
  if (typeof only === "string") return oneScalarSummary(op, only, values, "values");
  const { text, lengths } = joinTags(`${op}: tags`, tags);
  const numbers = tensor(`${op}: values`, values);
  return makeArray(op, op, textBytes(`${op}: tags`, text), lengths, numbers);
}

// js/ops/seeds.js
init_node_globals();
function splitSeed(seed2, count) {
  const args = [seed("splitSeed: seed", seed2), int32("splitSeed: count", count)];
  const data = makeArray("splitSeed", "splitSeedInItsWidth", ...args);
  return Array.from({ length: count }, (_, i) => [data[2 * i], data[2 * i + 1]]);
}
function foldIn(seed2, data) {
  const second = int64("foldIn: data", data);
  const isWide = typeof data === "bigint" || (data | 0) !== data;
  const [first] = makeArray("foldIn", "splitSeed", seed("foldIn: seed", seed2), 1, isWide);
  return isWide ? [first, second] : [first, Number(second)];
}

// js/ops/softmax.js
init_node_globals();
var [dy2, logits, output, pLogits, qLogits] = [tensor, tensor, tensor, tensor, tensor];
var logSoftmax = defineOp("logSoftmax", { logits }, { axis, temperature });
var softmax = defineOp("softmax", { logits }, { axis, temperature });
var logSumExp = defineOp("logSumExp", { logits }, { axis, temperature });
var entropy = defineOp("entropy", { logits }, { axis, temperature });
var klDivergence = defineOp("klDivergence", { pLogits, qLogits }, { axis, temperature });
var logSoftmaxGrad = defineOp("logSoftmaxGrad", { dy: dy2, output }, { axis, temperature });
var softmaxGrad = defineOp("softmaxGrad", { dy: dy2, output }, { axis, temperature });
var logSumExpGrad = defineGradient(logSumExp);

// js/ops/tokens.js
init_node_globals();
var PICKS = { names: ["values", "indices"], options: [] };
var topK = defineOp("topK", { x: tensor, k: int32 }, { axis }, PICKS);
var topLogProbs = defineOp(
  "topLogProbs",
  { logits: tensor, k: int32 },
  { axis, temperature },
  PICKS
);
var statelessCategorical = defineOp(
  "statelessCategorical",
  { logits: tensor, numSamples: int32, seed },
  { temperature, topK: [int32, 0], topP: [number, 1], minP: [number, 0] },
  { options: [] }
);

// js/ops/xlog.js
init_node_globals();
var xlog1py = defineOp("xlog1py", { x: tensor, y: tensor });
var xlogy = defineOp("xlogy", { x: tensor, y: tensor });
var xlog1pyGrad = defineGradients(xlog1py);
var xlogyGrad = defineGradients(xlogy);

// js/index.js
init_node_globals();

// js/types.js
init_node_globals();

// js/runtime/lifecycle.js
init_node_globals();

// js/runtime/node.js
init_node_globals();
var import_node_buffer = __toESM(require_node_buffer(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_url = __toESM(require_node_url(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var import_embedded = require("./node-embedded.cjs");
var ADDRESS_SPACE_PER_WORKER = 2 ** 30;
function freeAddressSpace() {
  if (process.versions.deno) return Infinity;
  try {
    const limit = /^Max address space +(\d+)/m.exec((0, import_node_fs.readFileSync)("/proc/self/limits", "utf8"));
    const usedKiB = /^VmSize:\s+(\d+)/m.exec((0, import_node_fs.readFileSync)("/proc/self/status", "utf8"));
    return limit && usedKiB ? Number(limit[1]) - 1024 * Number(usedKiB[1]) : Infinity;
  } catch {
    return Infinity;
  }
}
function toUrl(location) {
  if (location === void 0) return void 0;
  const isPath = typeof location === "string" && !location.startsWith("file:");
  return isPath ? (0, import_node_url.pathToFileURL)(location) : new import_node_url.URL(location);
}
var WebStyleWorker = class extends import_node_worker_threads.Worker {
  /** @type {PoolWorker['onmessage']} */
  onmessage = null;
  /** @type {PoolWorker['onerror']} */
  onerror = null;
  /** @param {URL} [url] */
  constructor(url) {
    super(url ?? import_embedded.workerSource, { eval: !url, execArgv: [], env: {} });
    const exitedEarly = () => this.onerror?.(new Error("it exited"));
    this.on("exit", exitedEarly).once("message", () => this.off("exit", exitedEarly));
    this.on("message", (data) => this.onmessage?.({ data }));
    this.on("error", (error) => this.onerror?.(error));
  }
};
var channelToCopies = () => new import_node_worker_threads.BroadcastChannel(`lanewise ${import_node_worker_threads.threadId}`);
var { copy } = import_node_buffer.Buffer.prototype;
var platform = {
  mayBlock: true,
  cores: import_node_os.availableParallelism,
  threadObstacle(workers) {
    if (process.versions.bun) {
      return "Bun runs on one thread, because Bun 1.3 can crash when a worker ends.";
    }
    if (process.permission?.has("worker") === false) {
      return "Node's permission model withholds workers. Run it with --allow-worker.";
    }
    if (freeAddressSpace() < workers * ADDRESS_SPACE_PER_WORKER) {
      return "There is no room for workers. Raise the limit on address space (ulimit -v).";
    }
  },
  locateWasm: toUrl,
  locateWorker: toUrl,
  // At once: an idle Node holds back an asynchronous result until all background work has ended.
  compile: async (url) => new WebAssembly.Module(url ? (0, import_node_fs.readFileSync)(url) : import_node_buffer.Buffer.from(import_embedded.wasmInBase64, "base64")),
  spawn: (url) => new WebStyleWorker(url),
  async idleWait(milliseconds) {
    const word = new Int32Array(new SharedArrayBuffer(4));
    const channel = channelToCopies();
    channel.unref();
    channel.onmessage = () => Atomics.notify(word, 0);
    const outcome = await Atomics.waitAsync(word, 0, 0, milliseconds).value;
    channel.close();
    return outcome === "timed-out";
  },
  endIdleWaits() {
    const channel = channelToCopies();
    channel.postMessage("");
    channel.close();
  },
  // Not cleared, which would be serial and as slow as a light op.
  resultBuffer: (bytes) => import_node_buffer.Buffer.allocUnsafeSlow(bytes).buffer,
  // V8's `set` copies shared memory a word at a time, and this is a memcpy.
  copyBytes: (from, to) => copy.call(from, to)
};

// js/runtime/instance.js
init_node_globals();

// js/bridge/host.js
init_node_globals();
var createHost = ({ copyBytes = (from, to) => to.set(from), resultBuffer }) => ({
  refuse,
  /** @type {Copy} */
  copyIn: ({ items }, byteOffset, bytes, address) => copyBytes(new Uint8Array(items.buffer, byteOffset, bytes), heapRange(UINT8, address, bytes)),
  /** @type {Copy} */
  copyOut: ({ items }, byteOffset, bytes, address) => copyBytes(heapRange(UINT8, address, bytes), new Uint8Array(items.buffer, byteOffset, bytes)),
  /** @type {(from: Operand, ...gridAndAddress: number[]) => void} */
  gatherIn({ items, itemType, type }, first, count, step, rows, rowStep, address) {
    const heap = heapView(itemType, address + rows * count * type.bytes);
    const parts = type.bytes / itemType.bytes;
    for (let row = 0, to = address / itemType.bytes; row < rows; row++, to += count * parts) {
      for (let part = 0, from = (first + row * rowStep) * parts; part < parts; part++, from++) {
        for (let i = 0; i < count; i++)
          heap[to + part + i * parts] = items[from + i * step * parts];
      }
    }
  },
  /** @param {Operand} a @param {Operand} b */
  isOneBuffer: (a, b) => a.items.buffer === b.items.buffer,
  /** @param {Operand} operand */
  isSharedBuffer: ({ items }) => items.buffer[Symbol.toStringTag] !== "ArrayBuffer",
  /** A new result. @param {number} dtype @param {number} size */
  create(dtype, size) {
    const { Array: Array2, parts, bytes } = TYPES[dtype];
    return { items: new Array2(resultBuffer?.(size * bytes) ?? size * parts) };
  }
});

// js/runtime/emscripten.js
init_node_globals();

// emscripten:#glue
init_node_globals();
function glue_default({ window, document, process: process2, WorkerGlobalScope, self, globalThis: globalThis2, Atomics: Atomics2, postMessage, startWorker, Worker: Worker2, module: module2, exports: exports2, define }) {
  var Module = (() => {
    var _scriptName = typeof document != "undefined" ? document.currentScript?.src : void 0;
    return (async function(moduleArg = {}) {
      var moduleRtn;
      var Module2 = moduleArg;
      var readyPromiseResolve, readyPromiseReject;
      var readyPromise = new Promise((resolve, reject) => {
        readyPromiseResolve = resolve;
        readyPromiseReject = reject;
      });
      var ENVIRONMENT_IS_WEB = typeof window == "object";
      var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
      var ENVIRONMENT_IS_NODE = typeof process2 == "object" && process2.versions?.node && process2.type != "renderer";
      var ENVIRONMENT_IS_PTHREAD = ENVIRONMENT_IS_WORKER && self.name?.startsWith("em-pthread");
      var quit_ = (status, toThrow) => {
        throw toThrow;
      };
      if (ENVIRONMENT_IS_WORKER) {
        _scriptName = self.location.href;
      }
      var scriptDirectory = "";
      function locateFile(path) {
        return scriptDirectory + path;
      }
      var readAsync, readBinary;
      if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
        try {
          scriptDirectory = new URL(".", _scriptName).href;
        } catch {
        }
        {
          if (ENVIRONMENT_IS_WORKER) {
            readBinary = (url) => {
              var xhr = new XMLHttpRequest();
              xhr.open("GET", url, false);
              xhr.responseType = "arraybuffer";
              xhr.send(null);
              return new Uint8Array(xhr.response);
            };
          }
          readAsync = async (url) => {
            var response = await fetch(url, { credentials: "same-origin" });
            if (response.ok) {
              return response.arrayBuffer();
            }
            throw new Error(response.status + " : " + response.url);
          };
        }
      } else {
      }
      var out = console.log.bind(console);
      var err = console.error.bind(console);
      var wasmBinary;
      var wasmMemory;
      var wasmModule;
      var ABORT = false;
      var EXITSTATUS;
      var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAP64, HEAPU64, HEAPF64;
      var runtimeInitialized = false;
      function growMemViews() {
        if (wasmMemory.buffer != HEAP8.buffer) {
          updateMemoryViews();
        }
      }
      var wasmModuleReceived;
      if (ENVIRONMENT_IS_PTHREAD) {
        let handleMessage = function(e) {
          try {
            var msgData = e["data"];
            var cmd = msgData.cmd;
            if (cmd === "load") {
              let messageQueue = [];
              self.onmessage = (e2) => messageQueue.push(e2);
              self.startWorker = (instance2) => {
                postMessage({ cmd: "loaded" });
                for (let msg of messageQueue) {
                  handleMessage(msg);
                }
                self.onmessage = handleMessage;
              };
              for (const handler of msgData.handlers) {
                if (!Module2[handler] || Module2[handler].proxy) {
                  Module2[handler] = (...args) => {
                    postMessage({ cmd: "callHandler", handler, args });
                  };
                  if (handler == "print") out = Module2[handler];
                  if (handler == "printErr") err = Module2[handler];
                }
              }
              wasmMemory = msgData.wasmMemory;
              updateMemoryViews();
              wasmModuleReceived(msgData.wasmModule);
            } else if (cmd === "run") {
              establishStackSpace(msgData.pthread_ptr);
              __emscripten_thread_init(msgData.pthread_ptr, 0, 0, 1, 0, 0);
              PThread.threadInitTLS();
              __emscripten_thread_mailbox_await(msgData.pthread_ptr);
              if (!initializedJS) {
                __embind_initialize_bindings();
                initializedJS = true;
              }
              try {
                invokeEntryPoint(msgData.start_routine, msgData.arg);
              } catch (ex) {
                if (ex != "unwind") {
                  throw ex;
                }
              }
            } else if (msgData.target === "setimmediate") {
            } else if (cmd === "checkMailbox") {
              if (initializedJS) {
                checkMailbox();
              }
            } else if (cmd) {
              err(`worker: received unknown command ${cmd}`);
              err(msgData);
            }
          } catch (ex) {
            __emscripten_thread_crashed();
            throw ex;
          }
        };
        var initializedJS = false;
        self.onunhandledrejection = (e) => {
          throw e.reason || e;
        };
        self.onmessage = handleMessage;
      }
      function updateMemoryViews() {
        var b = wasmMemory.buffer;
        HEAP8 = new Int8Array(b);
        HEAP16 = new Int16Array(b);
        HEAPU8 = new Uint8Array(b);
        HEAPU16 = new Uint16Array(b);
        HEAP32 = new Int32Array(b);
        HEAPU32 = new Uint32Array(b);
        HEAPF32 = new Float32Array(b);
        HEAPF64 = new Float64Array(b);
        HEAP64 = new BigInt64Array(b);
        HEAPU64 = new BigUint64Array(b);
      }
      function initMemory() {
        if (ENVIRONMENT_IS_PTHREAD) {
          return;
        }
        if (Module2["wasmMemory"]) {
          wasmMemory = Module2["wasmMemory"];
        } else {
          var INITIAL_MEMORY = 16777216;
          wasmMemory = new WebAssembly.Memory({ initial: INITIAL_MEMORY / 65536, maximum: 32768, shared: true });
        }
        updateMemoryViews();
      }
      function preRun() {
        callRuntimeCallbacks(onPreRuns);
      }
      function initRuntime() {
        runtimeInitialized = true;
        if (ENVIRONMENT_IS_PTHREAD) return startWorker(Module2);
        wasmExports["L"]();
      }
      function postRun() {
        if (ENVIRONMENT_IS_PTHREAD) {
          return;
        }
      }
      var runDependencies = 0;
      var dependenciesFulfilled = null;
      function addRunDependency(id) {
        runDependencies++;
      }
      function removeRunDependency(id) {
        runDependencies--;
        if (runDependencies == 0) {
          if (dependenciesFulfilled) {
            var callback = dependenciesFulfilled;
            dependenciesFulfilled = null;
            callback();
          }
        }
      }
      function abort(what) {
        what = "Aborted(" + what + ")";
        err(what);
        ABORT = true;
        what += ". Build with -sASSERTIONS for more info.";
        var e = new WebAssembly.RuntimeError(what);
        readyPromiseReject(e);
        throw e;
      }
      var wasmBinaryFile;
      function findWasmBinary() {
        return locateFile("release.wasm");
      }
      function getBinarySync(file) {
        if (readBinary) {
          return readBinary(file);
        }
        throw "both async and sync fetching of the wasm failed";
      }
      async function getWasmBinary(binaryFile) {
        if (!wasmBinary) {
          try {
            var response = await readAsync(binaryFile);
            return new Uint8Array(response);
          } catch {
          }
        }
        return getBinarySync(binaryFile);
      }
      async function instantiateArrayBuffer(binaryFile, imports) {
        try {
          var binary = await getWasmBinary(binaryFile);
          var instance2 = await WebAssembly.instantiate(binary, imports);
          return instance2;
        } catch (reason) {
          err(`failed to asynchronously prepare wasm: ${reason}`);
          abort(reason);
        }
      }
      async function instantiateAsync(binary, binaryFile, imports) {
        if (!binary && typeof WebAssembly.instantiateStreaming == "function") {
          try {
            var response = fetch(binaryFile, { credentials: "same-origin" });
            var instantiationResult = await WebAssembly.instantiateStreaming(response, imports);
            return instantiationResult;
          } catch (reason) {
            err(`wasm streaming compile failed: ${reason}`);
            err("falling back to ArrayBuffer instantiation");
          }
        }
        return instantiateArrayBuffer(binaryFile, imports);
      }
      function getWasmImports() {
        assignWasmImports();
        return { a: wasmImports };
      }
      async function createWasm() {
        function receiveInstance(instance2, module3) {
          wasmExports = instance2.exports;
          registerTLSInit(wasmExports["S"]);
          wasmTable = wasmExports["Q"];
          wasmModule = module3;
          removeRunDependency("wasm-instantiate");
          return wasmExports;
        }
        addRunDependency("wasm-instantiate");
        function receiveInstantiationResult(result2) {
          return receiveInstance(result2["instance"], result2["module"]);
        }
        var info = getWasmImports();
        if (Module2["instantiateWasm"]) {
          return new Promise((resolve, reject) => {
            Module2["instantiateWasm"](info, (mod, inst) => {
              resolve(receiveInstance(mod, inst));
            });
          });
        }
        if (ENVIRONMENT_IS_PTHREAD) {
          return new Promise((resolve) => {
            wasmModuleReceived = (module3) => {
              var instance2 = new WebAssembly.Instance(module3, getWasmImports());
              resolve(receiveInstance(instance2, module3));
            };
          });
        }
        wasmBinaryFile ?? (wasmBinaryFile = findWasmBinary());
        try {
          var result = await instantiateAsync(wasmBinary, wasmBinaryFile, info);
          var exports3 = receiveInstantiationResult(result);
          return exports3;
        } catch (e) {
          readyPromiseReject(e);
          return Promise.reject(e);
        }
      }
      class ExitStatus {
        name = "ExitStatus";
        constructor(status) {
          this.message = `Program terminated with exit(${status})`;
          this.status = status;
        }
      }
      var terminateWorker = (worker) => {
        worker.terminate();
        worker.onmessage = (e) => {
        };
      };
      var cleanupThread = (pthread_ptr) => {
        var worker = PThread.pthreads[pthread_ptr];
        PThread.returnWorkerToPool(worker);
      };
      var callRuntimeCallbacks = (callbacks) => {
        while (callbacks.length > 0) {
          callbacks.shift()(Module2);
        }
      };
      var onPreRuns = [];
      var addOnPreRun = (cb) => onPreRuns.push(cb);
      var spawnThread = (threadParams) => {
        var worker = PThread.getNewWorker();
        if (!worker) {
          return 6;
        }
        PThread.runningWorkers.push(worker);
        PThread.pthreads[threadParams.pthread_ptr] = worker;
        worker.pthread_ptr = threadParams.pthread_ptr;
        var msg = { cmd: "run", start_routine: threadParams.startRoutine, arg: threadParams.arg, pthread_ptr: threadParams.pthread_ptr };
        worker.postMessage(msg, threadParams.transferList);
        return 0;
      };
      var runtimeKeepaliveCounter = 0;
      var keepRuntimeAlive = () => runtimeKeepaliveCounter > 0;
      var stackSave = () => _emscripten_stack_get_current();
      var stackRestore = (val) => __emscripten_stack_restore(val);
      var stackAlloc = (sz) => __emscripten_stack_alloc(sz);
      var proxyToMainThread = (funcIndex, emAsmAddr, sync, ...callArgs) => {
        var serializedNumCallArgs = callArgs.length * 2;
        var sp = stackSave();
        var args = stackAlloc(serializedNumCallArgs * 8);
        var b = args >> 3;
        for (var i = 0; i < callArgs.length; i++) {
          var arg = callArgs[i];
          if (typeof arg == "bigint") {
            (growMemViews(), HEAP64)[b + 2 * i] = 1n;
            (growMemViews(), HEAP64)[b + 2 * i + 1] = arg;
          } else {
            (growMemViews(), HEAP64)[b + 2 * i] = 0n;
            (growMemViews(), HEAPF64)[b + 2 * i + 1] = arg;
          }
        }
        var rtn = __emscripten_run_on_main_thread_js(funcIndex, emAsmAddr, serializedNumCallArgs, args, sync);
        stackRestore(sp);
        return rtn;
      };
      function _proc_exit(code) {
        if (ENVIRONMENT_IS_PTHREAD) return proxyToMainThread(0, 0, 1, code);
        EXITSTATUS = code;
        if (!keepRuntimeAlive()) {
          PThread.terminateAllThreads();
          ABORT = true;
        }
        quit_(code, new ExitStatus(code));
      }
      function exitOnMainThread(returnCode) {
        if (ENVIRONMENT_IS_PTHREAD) return proxyToMainThread(1, 0, 0, returnCode);
        _exit(returnCode);
      }
      var exitJS = (status, implicit) => {
        EXITSTATUS = status;
        if (ENVIRONMENT_IS_PTHREAD) {
          exitOnMainThread(status);
          throw "unwind";
        }
        _proc_exit(status);
      };
      var _exit = exitJS;
      var PThread = { unusedWorkers: [], runningWorkers: [], tlsInitFunctions: [], pthreads: {}, init() {
        if (!ENVIRONMENT_IS_PTHREAD) {
          PThread.initMainThread();
        }
      }, initMainThread() {
        addOnPreRun(() => {
          addRunDependency("loading-workers");
          PThread.loadWasmModuleToAllWorkers(() => removeRunDependency("loading-workers"));
        });
      }, terminateAllThreads: () => {
        for (var worker of PThread.runningWorkers) {
          terminateWorker(worker);
        }
        for (var worker of PThread.unusedWorkers) {
          terminateWorker(worker);
        }
        PThread.unusedWorkers = [];
        PThread.runningWorkers = [];
        PThread.pthreads = {};
      }, returnWorkerToPool: (worker) => {
        var pthread_ptr = worker.pthread_ptr;
        delete PThread.pthreads[pthread_ptr];
        PThread.unusedWorkers.push(worker);
        PThread.runningWorkers.splice(PThread.runningWorkers.indexOf(worker), 1);
        worker.pthread_ptr = 0;
        __emscripten_thread_free_data(pthread_ptr);
      }, threadInitTLS() {
        PThread.tlsInitFunctions.forEach((f) => f());
      }, loadWasmModuleToWorker: (worker) => new Promise((onFinishedLoading) => {
        worker.onmessage = (e) => {
          var d = e["data"];
          var cmd = d.cmd;
          if (d.targetThread && d.targetThread != _pthread_self()) {
            var targetWorker = PThread.pthreads[d.targetThread];
            if (targetWorker) {
              targetWorker.postMessage(d, d.transferList);
            } else {
              err(`Internal error! Worker sent a message "${cmd}" to target pthread ${d.targetThread}, but that thread no longer exists!`);
            }
            return;
          }
          if (cmd === "checkMailbox") {
            checkMailbox();
          } else if (cmd === "spawnThread") {
            spawnThread(d);
          } else if (cmd === "cleanupThread") {
            cleanupThread(d.thread);
          } else if (cmd === "loaded") {
            worker.loaded = true;
            onFinishedLoading(worker);
          } else if (d.target === "setimmediate") {
            worker.postMessage(d);
          } else if (cmd === "callHandler") {
            Module2[d.handler](...d.args);
          } else if (cmd) {
            err(`worker sent an unknown command ${cmd}`);
          }
        };
        worker.onerror = (e) => {
          var message = "worker sent an error!";
          err(`${message} ${e.filename}:${e.lineno}: ${e.message}`);
          throw e;
        };
        var handlers = [];
        var knownHandlers = [];
        for (var handler of knownHandlers) {
          if (Module2.propertyIsEnumerable(handler)) {
            handlers.push(handler);
          }
        }
        worker.postMessage({ cmd: "load", handlers, wasmMemory, wasmModule });
      }), loadWasmModuleToAllWorkers(onMaybeReady) {
        onMaybeReady();
      }, allocateUnusedWorker() {
        var worker;
        var pthreadMainJs = _scriptName;
        worker = new Worker2(pthreadMainJs, { name: "em-pthread" });
        PThread.unusedWorkers.push(worker);
      }, getNewWorker() {
        if (PThread.unusedWorkers.length == 0) {
          PThread.allocateUnusedWorker();
          PThread.loadWasmModuleToWorker(PThread.unusedWorkers[0]);
        }
        return PThread.unusedWorkers.pop();
      } };
      var establishStackSpace = (pthread_ptr) => {
        var stackHigh = (growMemViews(), HEAPU32)[pthread_ptr + 52 >> 2];
        var stackSize = (growMemViews(), HEAPU32)[pthread_ptr + 56 >> 2];
        var stackLow = stackHigh - stackSize;
        _emscripten_stack_set_limits(stackHigh, stackLow);
        stackRestore(stackHigh);
      };
      var wasmTableMirror = [];
      var wasmTable;
      var getWasmTableEntry = (funcPtr) => {
        var func = wasmTableMirror[funcPtr];
        if (!func) {
          wasmTableMirror[funcPtr] = func = wasmTable.get(funcPtr);
        }
        return func;
      };
      var invokeEntryPoint = (ptr, arg) => {
        runtimeKeepaliveCounter = 0;
        var result = getWasmTableEntry(ptr)(arg);
        function finish(result2) {
          if (keepRuntimeAlive()) {
            EXITSTATUS = result2;
          } else {
            __emscripten_thread_exit(result2);
          }
        }
        finish(result);
      };
      var registerTLSInit = (tlsInitFunc) => PThread.tlsInitFunctions.push(tlsInitFunc);
      function pthreadCreateProxied(pthread_ptr, attr, startRoutine, arg) {
        if (ENVIRONMENT_IS_PTHREAD) return proxyToMainThread(2, 0, 1, pthread_ptr, attr, startRoutine, arg);
        return ___pthread_create_js(pthread_ptr, attr, startRoutine, arg);
      }
      var _emscripten_has_threading_support = () => typeof SharedArrayBuffer != "undefined";
      var ___pthread_create_js = (pthread_ptr, attr, startRoutine, arg) => {
        if (!_emscripten_has_threading_support()) {
          return 6;
        }
        var transferList = [];
        var error = 0;
        if (ENVIRONMENT_IS_PTHREAD && (transferList.length === 0 || error)) {
          return pthreadCreateProxied(pthread_ptr, attr, startRoutine, arg);
        }
        if (error) return error;
        var threadParams = { startRoutine, pthread_ptr, arg, transferList };
        if (ENVIRONMENT_IS_PTHREAD) {
          threadParams.cmd = "spawnThread";
          postMessage(threadParams, transferList);
          return 0;
        }
        return spawnThread(threadParams);
      };
      var embind_init_charCodes = () => {
        var codes = new Array(256);
        for (var i = 0; i < 256; ++i) {
          codes[i] = String.fromCharCode(i);
        }
        embind_charCodes = codes;
      };
      var embind_charCodes;
      var readLatin1String = (ptr) => {
        var ret = "";
        var c = ptr;
        while ((growMemViews(), HEAPU8)[c]) {
          ret += embind_charCodes[(growMemViews(), HEAPU8)[c++]];
        }
        return ret;
      };
      var awaitingDependencies = {};
      var registeredTypes = {};
      var typeDependencies = {};
      var BindingError = class BindingError extends Error {
        constructor(message) {
          super(message);
          this.name = "BindingError";
        }
      };
      var throwBindingError = (message) => {
        throw new BindingError(message);
      };
      function sharedRegisterType(rawType, registeredInstance, options = {}) {
        var name = registeredInstance.name;
        if (!rawType) {
          throwBindingError(`type "${name}" must have a positive integer typeid pointer`);
        }
        if (registeredTypes.hasOwnProperty(rawType)) {
          if (options.ignoreDuplicateRegistrations) {
            return;
          } else {
            throwBindingError(`Cannot register type '${name}' twice`);
          }
        }
        registeredTypes[rawType] = registeredInstance;
        delete typeDependencies[rawType];
        if (awaitingDependencies.hasOwnProperty(rawType)) {
          var callbacks = awaitingDependencies[rawType];
          delete awaitingDependencies[rawType];
          callbacks.forEach((cb) => cb());
        }
      }
      function registerType(rawType, registeredInstance, options = {}) {
        return sharedRegisterType(rawType, registeredInstance, options);
      }
      var integerReadValueFromPointer = (name, width, signed) => {
        switch (width) {
          case 1:
            return signed ? (pointer) => (growMemViews(), HEAP8)[pointer] : (pointer) => (growMemViews(), HEAPU8)[pointer];
          case 2:
            return signed ? (pointer) => (growMemViews(), HEAP16)[pointer >> 1] : (pointer) => (growMemViews(), HEAPU16)[pointer >> 1];
          case 4:
            return signed ? (pointer) => (growMemViews(), HEAP32)[pointer >> 2] : (pointer) => (growMemViews(), HEAPU32)[pointer >> 2];
          case 8:
            return signed ? (pointer) => (growMemViews(), HEAP64)[pointer >> 3] : (pointer) => (growMemViews(), HEAPU64)[pointer >> 3];
          default:
            throw new TypeError(`invalid integer width (${width}): ${name}`);
        }
      };
      var __embind_register_bigint = (primitiveType, name, size, minRange, maxRange) => {
        name = readLatin1String(name);
        const isUnsignedType = minRange === 0n;
        let fromWireType = (value) => value;
        if (isUnsignedType) {
          const bitSize = size * 8;
          fromWireType = (value) => BigInt.asUintN(bitSize, value);
          maxRange = fromWireType(maxRange);
        }
        registerType(primitiveType, { name, fromWireType, toWireType: (destructors, value) => {
          if (typeof value == "number") {
            value = BigInt(value);
          }
          return value;
        }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: integerReadValueFromPointer(name, size, !isUnsignedType), destructorFunction: null });
      };
      var GenericWireTypeSize = 8;
      var __embind_register_bool = (rawType, name, trueValue, falseValue) => {
        name = readLatin1String(name);
        registerType(rawType, { name, fromWireType: function(wt) {
          return !!wt;
        }, toWireType: function(destructors, o) {
          return o ? trueValue : falseValue;
        }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: function(pointer) {
          return this["fromWireType"]((growMemViews(), HEAPU8)[pointer]);
        }, destructorFunction: null });
      };
      var emval_freelist = [];
      var emval_handles = [0, 1, , 1, null, 1, true, 1, false, 1];
      var __emval_decref = (handle) => {
        if (handle > 9 && 0 === --emval_handles[handle + 1]) {
          emval_handles[handle] = void 0;
          emval_freelist.push(handle);
        }
      };
      var Emval = { toValue: (handle) => {
        if (!handle) {
          throwBindingError(`Cannot use deleted val. handle = ${handle}`);
        }
        return emval_handles[handle];
      }, toHandle: (value) => {
        switch (value) {
          case void 0:
            return 2;
          case null:
            return 4;
          case true:
            return 6;
          case false:
            return 8;
          default: {
            const handle = emval_freelist.pop() || emval_handles.length;
            emval_handles[handle] = value;
            emval_handles[handle + 1] = 1;
            return handle;
          }
        }
      } };
      function readPointer(pointer) {
        return this["fromWireType"]((growMemViews(), HEAPU32)[pointer >> 2]);
      }
      var EmValType = { name: "emscripten::val", fromWireType: (handle) => {
        var rv = Emval.toValue(handle);
        __emval_decref(handle);
        return rv;
      }, toWireType: (destructors, value) => Emval.toHandle(value), argPackAdvance: GenericWireTypeSize, readValueFromPointer: readPointer, destructorFunction: null };
      var __embind_register_emval = (rawType) => registerType(rawType, EmValType);
      var floatReadValueFromPointer = (name, width) => {
        switch (width) {
          case 4:
            return function(pointer) {
              return this["fromWireType"]((growMemViews(), HEAPF32)[pointer >> 2]);
            };
          case 8:
            return function(pointer) {
              return this["fromWireType"]((growMemViews(), HEAPF64)[pointer >> 3]);
            };
          default:
            throw new TypeError(`invalid float width (${width}): ${name}`);
        }
      };
      var __embind_register_float = (rawType, name, size) => {
        name = readLatin1String(name);
        registerType(rawType, { name, fromWireType: (value) => value, toWireType: (destructors, value) => value, argPackAdvance: GenericWireTypeSize, readValueFromPointer: floatReadValueFromPointer(name, size), destructorFunction: null });
      };
      var createNamedFunction = (name, func) => Object.defineProperty(func, "name", { value: name });
      var runDestructors = (destructors) => {
        while (destructors.length) {
          var ptr = destructors.pop();
          var del = destructors.pop();
          del(ptr);
        }
      };
      function usesDestructorStack(argTypes) {
        for (var i = 1; i < argTypes.length; ++i) {
          if (argTypes[i] !== null && argTypes[i].destructorFunction === void 0) {
            return true;
          }
        }
        return false;
      }
      var InvokerFunctions = { ftf: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam) {
        return function() {
          var rv = invoker(fn);
          var ret = retType["fromWireType"](rv);
          return ret;
        };
      }, ftfnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1) {
        return function(arg0, arg1) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var rv = invoker(fn, arg0Wired, arg1Wired);
          var ret = retType["fromWireType"](rv);
          return ret;
        };
      }, ftfnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3) {
        return function(arg0, arg1, arg2, arg3) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          var rv = invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired);
          var ret = retType["fromWireType"](rv);
          return ret;
        };
      }, ftfn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0) {
        return function(arg0) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var rv = invoker(fn, arg0Wired);
          var ret = retType["fromWireType"](rv);
          return ret;
        };
      }, fffnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2) {
        return function(arg0, arg1, arg2) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired);
        };
      }, fffnnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3, argType4) {
        return function(arg0, arg1, arg2, arg3, arg4) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          var arg4Wired = argType4["toWireType"](null, arg4);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired, arg4Wired);
        };
      }, fffnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3) {
        return function(arg0, arg1, arg2, arg3) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired);
        };
      }, fffnnnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3, argType4, argType5) {
        return function(arg0, arg1, arg2, arg3, arg4, arg5) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          var arg4Wired = argType4["toWireType"](null, arg4);
          var arg5Wired = argType5["toWireType"](null, arg5);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired, arg4Wired, arg5Wired);
        };
      }, fffnnnnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3, argType4, argType5, argType6) {
        return function(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          var arg4Wired = argType4["toWireType"](null, arg4);
          var arg5Wired = argType5["toWireType"](null, arg5);
          var arg6Wired = argType6["toWireType"](null, arg6);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired, arg4Wired, arg5Wired, arg6Wired);
        };
      }, fffnnnnnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3, argType4, argType5, argType6, argType7) {
        return function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          var arg4Wired = argType4["toWireType"](null, arg4);
          var arg5Wired = argType5["toWireType"](null, arg5);
          var arg6Wired = argType6["toWireType"](null, arg6);
          var arg7Wired = argType7["toWireType"](null, arg7);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired, arg4Wired, arg5Wired, arg6Wired, arg7Wired);
        };
      }, fffnnnnnnnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3, argType4, argType5, argType6, argType7, argType8, argType9) {
        return function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          var arg4Wired = argType4["toWireType"](null, arg4);
          var arg5Wired = argType5["toWireType"](null, arg5);
          var arg6Wired = argType6["toWireType"](null, arg6);
          var arg7Wired = argType7["toWireType"](null, arg7);
          var arg8Wired = argType8["toWireType"](null, arg8);
          var arg9Wired = argType9["toWireType"](null, arg9);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired, arg4Wired, arg5Wired, arg6Wired, arg7Wired, arg8Wired, arg9Wired);
        };
      }, fffnnnnnnnnnnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1, argType2, argType3, argType4, argType5, argType6, argType7, argType8, argType9, argType10) {
        return function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9, arg10) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          var arg2Wired = argType2["toWireType"](null, arg2);
          var arg3Wired = argType3["toWireType"](null, arg3);
          var arg4Wired = argType4["toWireType"](null, arg4);
          var arg5Wired = argType5["toWireType"](null, arg5);
          var arg6Wired = argType6["toWireType"](null, arg6);
          var arg7Wired = argType7["toWireType"](null, arg7);
          var arg8Wired = argType8["toWireType"](null, arg8);
          var arg9Wired = argType9["toWireType"](null, arg9);
          var arg10Wired = argType10["toWireType"](null, arg10);
          invoker(fn, arg0Wired, arg1Wired, arg2Wired, arg3Wired, arg4Wired, arg5Wired, arg6Wired, arg7Wired, arg8Wired, arg9Wired, arg10Wired);
        };
      }, fffnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1) {
        return function(arg0, arg1) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          invoker(fn, arg0Wired, arg1Wired);
        };
      }, fffn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0) {
        return function(arg0) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          invoker(fn, arg0Wired);
        };
      }, fff: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam) {
        return function() {
          invoker(fn);
        };
      } };
      function createJsInvokerSignature(argTypes, isClassMethodFunc, returns, isAsync) {
        const signature = [isClassMethodFunc ? "t" : "f", returns ? "t" : "f", isAsync ? "t" : "f"];
        for (let i = isClassMethodFunc ? 1 : 2; i < argTypes.length; ++i) {
          const arg = argTypes[i];
          let destructorSig = "";
          if (arg.destructorFunction === void 0) {
            destructorSig = "u";
          } else if (arg.destructorFunction === null) {
            destructorSig = "n";
          } else {
            destructorSig = "t";
          }
          signature.push(destructorSig);
        }
        return signature.join("");
      }
      function craftInvokerFunction(humanName, argTypes, classType, cppInvokerFunc, cppTargetFunc, isAsync) {
        var argCount = argTypes.length;
        if (argCount < 2) {
          throwBindingError("argTypes array size mismatch! Must at least get return value and 'this' types!");
        }
        var isClassMethodFunc = argTypes[1] !== null && classType !== null;
        var needsDestructorStack = usesDestructorStack(argTypes);
        var returns = argTypes[0].name !== "void";
        var closureArgs = [humanName, throwBindingError, cppInvokerFunc, cppTargetFunc, runDestructors, argTypes[0], argTypes[1]];
        for (var i = 0; i < argCount - 2; ++i) {
          closureArgs.push(argTypes[i + 2]);
        }
        if (!needsDestructorStack) {
          for (var i = isClassMethodFunc ? 1 : 2; i < argTypes.length; ++i) {
            if (argTypes[i].destructorFunction !== null) {
              closureArgs.push(argTypes[i].destructorFunction);
            }
          }
        }
        var signature = createJsInvokerSignature(argTypes, isClassMethodFunc, returns, isAsync);
        var invokerFn = InvokerFunctions[signature](...closureArgs);
        return createNamedFunction(humanName, invokerFn);
      }
      var ensureOverloadTable = (proto, methodName, humanName) => {
        if (void 0 === proto[methodName].overloadTable) {
          var prevFunc = proto[methodName];
          proto[methodName] = function(...args) {
            if (!proto[methodName].overloadTable.hasOwnProperty(args.length)) {
              throwBindingError(`Function '${humanName}' called with an invalid number of arguments (${args.length}) - expects one of (${proto[methodName].overloadTable})!`);
            }
            return proto[methodName].overloadTable[args.length].apply(this, args);
          };
          proto[methodName].overloadTable = [];
          proto[methodName].overloadTable[prevFunc.argCount] = prevFunc;
        }
      };
      var exposePublicSymbol = (name, value, numArguments) => {
        if (Module2.hasOwnProperty(name)) {
          if (void 0 === numArguments || void 0 !== Module2[name].overloadTable && void 0 !== Module2[name].overloadTable[numArguments]) {
            throwBindingError(`Cannot register public name '${name}' twice`);
          }
          ensureOverloadTable(Module2, name, name);
          if (Module2[name].overloadTable.hasOwnProperty(numArguments)) {
            throwBindingError(`Cannot register multiple overloads of a function with the same number of arguments (${numArguments})!`);
          }
          Module2[name].overloadTable[numArguments] = value;
        } else {
          Module2[name] = value;
          Module2[name].argCount = numArguments;
        }
      };
      var heap32VectorToArray = (count, firstElement) => {
        var array = [];
        for (var i = 0; i < count; i++) {
          array.push((growMemViews(), HEAPU32)[firstElement + i * 4 >> 2]);
        }
        return array;
      };
      var InternalError = class InternalError extends Error {
        constructor(message) {
          super(message);
          this.name = "InternalError";
        }
      };
      var throwInternalError = (message) => {
        throw new InternalError(message);
      };
      var replacePublicSymbol = (name, value, numArguments) => {
        if (!Module2.hasOwnProperty(name)) {
          throwInternalError("Replacing nonexistent public symbol");
        }
        if (void 0 !== Module2[name].overloadTable && void 0 !== numArguments) {
          Module2[name].overloadTable[numArguments] = value;
        } else {
          Module2[name] = value;
          Module2[name].argCount = numArguments;
        }
      };
      var embind__requireFunction = (signature, rawFunction, isAsync = false) => {
        signature = readLatin1String(signature);
        function makeDynCaller() {
          var rtn = getWasmTableEntry(rawFunction);
          return rtn;
        }
        var fp = makeDynCaller();
        if (typeof fp != "function") {
          throwBindingError(`unknown function pointer with signature ${signature}: ${rawFunction}`);
        }
        return fp;
      };
      class UnboundTypeError extends Error {
      }
      var getTypeName = (type) => {
        var ptr = ___getTypeName(type);
        var rv = readLatin1String(ptr);
        _free(ptr);
        return rv;
      };
      var throwUnboundTypeError = (message, types) => {
        var unboundTypes = [];
        var seen = {};
        function visit(type) {
          if (seen[type]) {
            return;
          }
          if (registeredTypes[type]) {
            return;
          }
          if (typeDependencies[type]) {
            typeDependencies[type].forEach(visit);
            return;
          }
          unboundTypes.push(type);
          seen[type] = true;
        }
        types.forEach(visit);
        throw new UnboundTypeError(`${message}: ` + unboundTypes.map(getTypeName).join([", "]));
      };
      var whenDependentTypesAreResolved = (myTypes, dependentTypes, getTypeConverters) => {
        myTypes.forEach((type) => typeDependencies[type] = dependentTypes);
        function onComplete(typeConverters2) {
          var myTypeConverters = getTypeConverters(typeConverters2);
          if (myTypeConverters.length !== myTypes.length) {
            throwInternalError("Mismatched type converter count");
          }
          for (var i = 0; i < myTypes.length; ++i) {
            registerType(myTypes[i], myTypeConverters[i]);
          }
        }
        var typeConverters = new Array(dependentTypes.length);
        var unregisteredTypes = [];
        var registered = 0;
        dependentTypes.forEach((dt, i) => {
          if (registeredTypes.hasOwnProperty(dt)) {
            typeConverters[i] = registeredTypes[dt];
          } else {
            unregisteredTypes.push(dt);
            if (!awaitingDependencies.hasOwnProperty(dt)) {
              awaitingDependencies[dt] = [];
            }
            awaitingDependencies[dt].push(() => {
              typeConverters[i] = registeredTypes[dt];
              ++registered;
              if (registered === unregisteredTypes.length) {
                onComplete(typeConverters);
              }
            });
          }
        });
        if (0 === unregisteredTypes.length) {
          onComplete(typeConverters);
        }
      };
      var getFunctionName = (signature) => {
        signature = signature.trim();
        const argsIndex = signature.indexOf("(");
        if (argsIndex === -1) return signature;
        return signature.slice(0, argsIndex);
      };
      var __embind_register_function = (name, argCount, rawArgTypesAddr, signature, rawInvoker, fn, isAsync, isNonnullReturn) => {
        var argTypes = heap32VectorToArray(argCount, rawArgTypesAddr);
        name = readLatin1String(name);
        name = getFunctionName(name);
        rawInvoker = embind__requireFunction(signature, rawInvoker, isAsync);
        exposePublicSymbol(name, function() {
          throwUnboundTypeError(`Cannot call ${name} due to unbound types`, argTypes);
        }, argCount - 1);
        whenDependentTypesAreResolved([], argTypes, (argTypes2) => {
          var invokerArgsArray = [argTypes2[0], null].concat(argTypes2.slice(1));
          replacePublicSymbol(name, craftInvokerFunction(name, invokerArgsArray, null, rawInvoker, fn, isAsync), argCount - 1);
          return [];
        });
      };
      var __embind_register_integer = (primitiveType, name, size, minRange, maxRange) => {
        name = readLatin1String(name);
        const isUnsignedType = minRange === 0;
        let fromWireType = (value) => value;
        if (isUnsignedType) {
          var bitshift = 32 - 8 * size;
          fromWireType = (value) => value << bitshift >>> bitshift;
          maxRange = fromWireType(maxRange);
        }
        registerType(primitiveType, { name, fromWireType, toWireType: (destructors, value) => value, argPackAdvance: GenericWireTypeSize, readValueFromPointer: integerReadValueFromPointer(name, size, minRange !== 0), destructorFunction: null });
      };
      var __embind_register_memory_view = (rawType, dataTypeIndex, name) => {
        var typeMapping = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array];
        var TA = typeMapping[dataTypeIndex];
        function decodeMemoryView(handle) {
          var size = (growMemViews(), HEAPU32)[handle >> 2];
          var data = (growMemViews(), HEAPU32)[handle + 4 >> 2];
          return new TA((growMemViews(), HEAP8).buffer, data, size);
        }
        name = readLatin1String(name);
        registerType(rawType, { name, fromWireType: decodeMemoryView, argPackAdvance: GenericWireTypeSize, readValueFromPointer: decodeMemoryView }, { ignoreDuplicateRegistrations: true });
      };
      var stringToUTF8Array = (str, heap, outIdx, maxBytesToWrite) => {
        if (!(maxBytesToWrite > 0)) return 0;
        var startIdx = outIdx;
        var endIdx = outIdx + maxBytesToWrite - 1;
        for (var i = 0; i < str.length; ++i) {
          var u2 = str.charCodeAt(i);
          if (u2 >= 55296 && u2 <= 57343) {
            var u1 = str.charCodeAt(++i);
            u2 = 65536 + ((u2 & 1023) << 10) | u1 & 1023;
          }
          if (u2 <= 127) {
            if (outIdx >= endIdx) break;
            heap[outIdx++] = u2;
          } else if (u2 <= 2047) {
            if (outIdx + 1 >= endIdx) break;
            heap[outIdx++] = 192 | u2 >> 6;
            heap[outIdx++] = 128 | u2 & 63;
          } else if (u2 <= 65535) {
            if (outIdx + 2 >= endIdx) break;
            heap[outIdx++] = 224 | u2 >> 12;
            heap[outIdx++] = 128 | u2 >> 6 & 63;
            heap[outIdx++] = 128 | u2 & 63;
          } else {
            if (outIdx + 3 >= endIdx) break;
            heap[outIdx++] = 240 | u2 >> 18;
            heap[outIdx++] = 128 | u2 >> 12 & 63;
            heap[outIdx++] = 128 | u2 >> 6 & 63;
            heap[outIdx++] = 128 | u2 & 63;
          }
        }
        heap[outIdx] = 0;
        return outIdx - startIdx;
      };
      var stringToUTF8 = (str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, (growMemViews(), HEAPU8), outPtr, maxBytesToWrite);
      var lengthBytesUTF8 = (str) => {
        var len = 0;
        for (var i = 0; i < str.length; ++i) {
          var c = str.charCodeAt(i);
          if (c <= 127) {
            len++;
          } else if (c <= 2047) {
            len += 2;
          } else if (c >= 55296 && c <= 57343) {
            len += 4;
            ++i;
          } else {
            len += 3;
          }
        }
        return len;
      };
      var UTF8Decoder = typeof import_node_util.TextDecoder != "undefined" ? new import_node_util.TextDecoder() : void 0;
      var UTF8ArrayToString = (heapOrArray, idx = 0, maxBytesToRead = NaN) => {
        var endIdx = idx + maxBytesToRead;
        var endPtr = idx;
        while (heapOrArray[endPtr] && !(endPtr >= endIdx)) ++endPtr;
        if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) {
          return UTF8Decoder.decode(heapOrArray.buffer instanceof ArrayBuffer ? heapOrArray.subarray(idx, endPtr) : heapOrArray.slice(idx, endPtr));
        }
        var str = "";
        while (idx < endPtr) {
          var u0 = heapOrArray[idx++];
          if (!(u0 & 128)) {
            str += String.fromCharCode(u0);
            continue;
          }
          var u1 = heapOrArray[idx++] & 63;
          if ((u0 & 224) == 192) {
            str += String.fromCharCode((u0 & 31) << 6 | u1);
            continue;
          }
          var u2 = heapOrArray[idx++] & 63;
          if ((u0 & 240) == 224) {
            u0 = (u0 & 15) << 12 | u1 << 6 | u2;
          } else {
            u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
          }
          if (u0 < 65536) {
            str += String.fromCharCode(u0);
          } else {
            var ch = u0 - 65536;
            str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
          }
        }
        return str;
      };
      var UTF8ToString = (ptr, maxBytesToRead) => ptr ? UTF8ArrayToString((growMemViews(), HEAPU8), ptr, maxBytesToRead) : "";
      var __embind_register_std_string = (rawType, name) => {
        name = readLatin1String(name);
        var stdStringIsUTF8 = true;
        registerType(rawType, { name, fromWireType(value) {
          var length = (growMemViews(), HEAPU32)[value >> 2];
          var payload = value + 4;
          var str;
          if (stdStringIsUTF8) {
            var decodeStartPtr = payload;
            for (var i = 0; i <= length; ++i) {
              var currentBytePtr = payload + i;
              if (i == length || (growMemViews(), HEAPU8)[currentBytePtr] == 0) {
                var maxRead = currentBytePtr - decodeStartPtr;
                var stringSegment = UTF8ToString(decodeStartPtr, maxRead);
                if (str === void 0) {
                  str = stringSegment;
                } else {
                  str += String.fromCharCode(0);
                  str += stringSegment;
                }
                decodeStartPtr = currentBytePtr + 1;
              }
            }
          } else {
            var a = new Array(length);
            for (var i = 0; i < length; ++i) {
              a[i] = String.fromCharCode((growMemViews(), HEAPU8)[payload + i]);
            }
            str = a.join("");
          }
          _free(value);
          return str;
        }, toWireType(destructors, value) {
          if (value instanceof ArrayBuffer) {
            value = new Uint8Array(value);
          }
          var length;
          var valueIsOfTypeString = typeof value == "string";
          if (!(valueIsOfTypeString || ArrayBuffer.isView(value) && value.BYTES_PER_ELEMENT == 1)) {
            throwBindingError("Cannot pass non-string to std::string");
          }
          if (stdStringIsUTF8 && valueIsOfTypeString) {
            length = lengthBytesUTF8(value);
          } else {
            length = value.length;
          }
          var base = _malloc(4 + length + 1);
          var ptr = base + 4;
          (growMemViews(), HEAPU32)[base >> 2] = length;
          if (valueIsOfTypeString) {
            if (stdStringIsUTF8) {
              stringToUTF8(value, ptr, length + 1);
            } else {
              for (var i = 0; i < length; ++i) {
                var charCode = value.charCodeAt(i);
                if (charCode > 255) {
                  _free(base);
                  throwBindingError("String has UTF-16 code units that do not fit in 8 bits");
                }
                (growMemViews(), HEAPU8)[ptr + i] = charCode;
              }
            }
          } else {
            (growMemViews(), HEAPU8).set(value, ptr);
          }
          if (destructors !== null) {
            destructors.push(_free, base);
          }
          return base;
        }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: readPointer, destructorFunction(ptr) {
          _free(ptr);
        } });
      };
      var UTF16Decoder = typeof import_node_util.TextDecoder != "undefined" ? new import_node_util.TextDecoder("utf-16le") : void 0;
      var UTF16ToString = (ptr, maxBytesToRead) => {
        var idx = ptr >> 1;
        var maxIdx = idx + maxBytesToRead / 2;
        var endIdx = idx;
        while (!(endIdx >= maxIdx) && (growMemViews(), HEAPU16)[endIdx]) ++endIdx;
        if (endIdx - idx > 16 && UTF16Decoder) return UTF16Decoder.decode((growMemViews(), HEAPU16).buffer instanceof ArrayBuffer ? (growMemViews(), HEAPU16).subarray(idx, endIdx) : (growMemViews(), HEAPU16).slice(idx, endIdx));
        var str = "";
        for (var i = idx; !(i >= maxIdx); ++i) {
          var codeUnit = (growMemViews(), HEAPU16)[i];
          if (codeUnit == 0) break;
          str += String.fromCharCode(codeUnit);
        }
        return str;
      };
      var stringToUTF16 = (str, outPtr, maxBytesToWrite) => {
        maxBytesToWrite ?? (maxBytesToWrite = 2147483647);
        if (maxBytesToWrite < 2) return 0;
        maxBytesToWrite -= 2;
        var startPtr = outPtr;
        var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
        for (var i = 0; i < numCharsToWrite; ++i) {
          var codeUnit = str.charCodeAt(i);
          (growMemViews(), HEAP16)[outPtr >> 1] = codeUnit;
          outPtr += 2;
        }
        (growMemViews(), HEAP16)[outPtr >> 1] = 0;
        return outPtr - startPtr;
      };
      var lengthBytesUTF16 = (str) => str.length * 2;
      var UTF32ToString = (ptr, maxBytesToRead) => {
        var i = 0;
        var str = "";
        while (!(i >= maxBytesToRead / 4)) {
          var utf32 = (growMemViews(), HEAP32)[ptr + i * 4 >> 2];
          if (utf32 == 0) break;
          ++i;
          if (utf32 >= 65536) {
            var ch = utf32 - 65536;
            str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
          } else {
            str += String.fromCharCode(utf32);
          }
        }
        return str;
      };
      var stringToUTF32 = (str, outPtr, maxBytesToWrite) => {
        maxBytesToWrite ?? (maxBytesToWrite = 2147483647);
        if (maxBytesToWrite < 4) return 0;
        var startPtr = outPtr;
        var endPtr = startPtr + maxBytesToWrite - 4;
        for (var i = 0; i < str.length; ++i) {
          var codeUnit = str.charCodeAt(i);
          if (codeUnit >= 55296 && codeUnit <= 57343) {
            var trailSurrogate = str.charCodeAt(++i);
            codeUnit = 65536 + ((codeUnit & 1023) << 10) | trailSurrogate & 1023;
          }
          (growMemViews(), HEAP32)[outPtr >> 2] = codeUnit;
          outPtr += 4;
          if (outPtr + 4 > endPtr) break;
        }
        (growMemViews(), HEAP32)[outPtr >> 2] = 0;
        return outPtr - startPtr;
      };
      var lengthBytesUTF32 = (str) => {
        var len = 0;
        for (var i = 0; i < str.length; ++i) {
          var codeUnit = str.charCodeAt(i);
          if (codeUnit >= 55296 && codeUnit <= 57343) ++i;
          len += 4;
        }
        return len;
      };
      var __embind_register_std_wstring = (rawType, charSize, name) => {
        name = readLatin1String(name);
        var decodeString, encodeString, readCharAt, lengthBytesUTF;
        if (charSize === 2) {
          decodeString = UTF16ToString;
          encodeString = stringToUTF16;
          lengthBytesUTF = lengthBytesUTF16;
          readCharAt = (pointer) => (growMemViews(), HEAPU16)[pointer >> 1];
        } else if (charSize === 4) {
          decodeString = UTF32ToString;
          encodeString = stringToUTF32;
          lengthBytesUTF = lengthBytesUTF32;
          readCharAt = (pointer) => (growMemViews(), HEAPU32)[pointer >> 2];
        }
        registerType(rawType, { name, fromWireType: (value) => {
          var length = (growMemViews(), HEAPU32)[value >> 2];
          var str;
          var decodeStartPtr = value + 4;
          for (var i = 0; i <= length; ++i) {
            var currentBytePtr = value + 4 + i * charSize;
            if (i == length || readCharAt(currentBytePtr) == 0) {
              var maxReadBytes = currentBytePtr - decodeStartPtr;
              var stringSegment = decodeString(decodeStartPtr, maxReadBytes);
              if (str === void 0) {
                str = stringSegment;
              } else {
                str += String.fromCharCode(0);
                str += stringSegment;
              }
              decodeStartPtr = currentBytePtr + charSize;
            }
          }
          _free(value);
          return str;
        }, toWireType: (destructors, value) => {
          if (!(typeof value == "string")) {
            throwBindingError(`Cannot pass non-string to C++ string type ${name}`);
          }
          var length = lengthBytesUTF(value);
          var ptr = _malloc(4 + length + charSize);
          (growMemViews(), HEAPU32)[ptr >> 2] = length / charSize;
          encodeString(value, ptr + 4, length + charSize);
          if (destructors !== null) {
            destructors.push(_free, ptr);
          }
          return ptr;
        }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: readPointer, destructorFunction(ptr) {
          _free(ptr);
        } });
      };
      var __embind_register_void = (rawType, name) => {
        name = readLatin1String(name);
        registerType(rawType, { isVoid: true, name, argPackAdvance: 0, fromWireType: () => void 0, toWireType: (destructors, o) => void 0 });
      };
      var __emscripten_init_main_thread_js = (tb) => {
        __emscripten_thread_init(tb, !ENVIRONMENT_IS_WORKER, 1, !ENVIRONMENT_IS_WEB, 262144, false);
        PThread.threadInitTLS();
      };
      var handleException = (e) => {
        if (e instanceof ExitStatus || e == "unwind") {
          return EXITSTATUS;
        }
        quit_(1, e);
      };
      var maybeExit = () => {
        if (!keepRuntimeAlive()) {
          try {
            if (ENVIRONMENT_IS_PTHREAD) __emscripten_thread_exit(EXITSTATUS);
            else _exit(EXITSTATUS);
          } catch (e) {
            handleException(e);
          }
        }
      };
      var callUserCallback = (func) => {
        if (ABORT) {
          return;
        }
        try {
          func();
          maybeExit();
        } catch (e) {
          handleException(e);
        }
      };
      var __emscripten_thread_mailbox_await = (pthread_ptr) => {
        if (typeof Atomics2.waitAsync === "function") {
          var wait = Atomics2.waitAsync((growMemViews(), HEAP32), pthread_ptr >> 2, pthread_ptr);
          wait.value.then(checkMailbox);
          var waitingAsync = pthread_ptr + 128;
          Atomics2.store((growMemViews(), HEAP32), waitingAsync >> 2, 1);
        }
      };
      var checkMailbox = () => {
        var pthread_ptr = _pthread_self();
        if (pthread_ptr) {
          __emscripten_thread_mailbox_await(pthread_ptr);
          callUserCallback(__emscripten_check_mailbox);
        }
      };
      var __emscripten_notify_mailbox_postmessage = (targetThread, currThreadId) => {
        if (targetThread == currThreadId) {
          setTimeout(checkMailbox);
        } else if (ENVIRONMENT_IS_PTHREAD) {
          postMessage({ targetThread, cmd: "checkMailbox" });
        } else {
          var worker = PThread.pthreads[targetThread];
          if (!worker) {
            return;
          }
          worker.postMessage({ cmd: "checkMailbox" });
        }
      };
      var proxiedJSCallArgs = [];
      var __emscripten_receive_on_main_thread_js = (funcIndex, emAsmAddr, callingThread, numCallArgs, args) => {
        numCallArgs /= 2;
        proxiedJSCallArgs.length = numCallArgs;
        var b = args >> 3;
        for (var i = 0; i < numCallArgs; i++) {
          if ((growMemViews(), HEAP64)[b + 2 * i]) {
            proxiedJSCallArgs[i] = (growMemViews(), HEAP64)[b + 2 * i + 1];
          } else {
            proxiedJSCallArgs[i] = (growMemViews(), HEAPF64)[b + 2 * i + 1];
          }
        }
        var func = proxiedFunctionTable[funcIndex];
        PThread.currentProxiedOperationCallerThread = callingThread;
        var rtn = func(...proxiedJSCallArgs);
        PThread.currentProxiedOperationCallerThread = 0;
        return rtn;
      };
      var __emscripten_thread_cleanup = (thread) => {
        if (!ENVIRONMENT_IS_PTHREAD) cleanupThread(thread);
        else postMessage({ cmd: "cleanupThread", thread });
      };
      var __emscripten_thread_set_strongref = (thread) => {
      };
      var emval_symbols = {};
      var getStringOrSymbol = (address) => {
        var symbol = emval_symbols[address];
        if (symbol === void 0) {
          return readLatin1String(address);
        }
        return symbol;
      };
      var __emval_new_cstring = (v) => Emval.toHandle(getStringOrSymbol(v));
      var __emval_new_object = () => Emval.toHandle({});
      var __emval_set_property = (handle, key, value) => {
        handle = Emval.toValue(handle);
        key = Emval.toValue(key);
        value = Emval.toValue(value);
        handle[key] = value;
      };
      var requireRegisteredType = (rawType, humanName) => {
        var impl = registeredTypes[rawType];
        if (void 0 === impl) {
          throwBindingError(`${humanName} has unknown type ${getTypeName(rawType)}`);
        }
        return impl;
      };
      var __emval_take_value = (type, arg) => {
        type = requireRegisteredType(type, "_emval_take_value");
        var v = type["readValueFromPointer"](arg);
        return Emval.toHandle(v);
      };
      var _emscripten_get_now = () => import_node_perf_hooks.performance.timeOrigin + import_node_perf_hooks.performance.now();
      var _emscripten_check_blocking_allowed = () => {
      };
      var runtimeKeepalivePush = () => {
        runtimeKeepaliveCounter += 1;
      };
      var _emscripten_exit_with_live_runtime = () => {
        runtimeKeepalivePush();
        throw "unwind";
      };
      var getHeapMax = () => 2147483648;
      var alignMemory = (size, alignment) => Math.ceil(size / alignment) * alignment;
      var growMemory = (size) => {
        var b = wasmMemory.buffer;
        var pages = (size - b.byteLength + 65535) / 65536 | 0;
        try {
          wasmMemory.grow(pages);
          updateMemoryViews();
          return 1;
        } catch (e) {
        }
      };
      var _emscripten_resize_heap = (requestedSize) => {
        var oldSize = (growMemViews(), HEAPU8).length;
        requestedSize >>>= 0;
        if (requestedSize <= oldSize) {
          return false;
        }
        var maxHeapSize = getHeapMax();
        if (requestedSize > maxHeapSize) {
          return false;
        }
        for (var cutDown = 1; cutDown <= 4; cutDown *= 2) {
          var overGrownHeapSize = oldSize * (1 + 0.2 / cutDown);
          overGrownHeapSize = Math.min(overGrownHeapSize, requestedSize + 100663296);
          var newSize = Math.min(maxHeapSize, alignMemory(Math.max(requestedSize, overGrownHeapSize), 65536));
          var replacement = growMemory(newSize);
          if (replacement) {
            return true;
          }
        }
        return false;
      };
      var printCharBuffers = [null, [], []];
      var printChar = (stream, curr) => {
        var buffer = printCharBuffers[stream];
        if (curr === 0 || curr === 10) {
          (stream === 1 ? out : err)(UTF8ArrayToString(buffer));
          buffer.length = 0;
        } else {
          buffer.push(curr);
        }
      };
      function _fd_write(fd, iov, iovcnt, pnum) {
        if (ENVIRONMENT_IS_PTHREAD) return proxyToMainThread(3, 0, 1, fd, iov, iovcnt, pnum);
        var num = 0;
        for (var i = 0; i < iovcnt; i++) {
          var ptr = (growMemViews(), HEAPU32)[iov >> 2];
          var len = (growMemViews(), HEAPU32)[iov + 4 >> 2];
          iov += 8;
          for (var j = 0; j < len; j++) {
            printChar(fd, (growMemViews(), HEAPU8)[ptr + j]);
          }
          num += len;
        }
        (growMemViews(), HEAPU32)[pnum >> 2] = num;
        return 0;
      }
      PThread.init();
      embind_init_charCodes();
      {
        initMemory();
      }
      Module2["wasmMemory"] = wasmMemory;
      Module2["stackSave"] = stackSave;
      Module2["stackRestore"] = stackRestore;
      Module2["stringToUTF8Array"] = stringToUTF8Array;
      Module2["PThread"] = PThread;
      Module2["registeredTypes"] = registeredTypes;
      Module2["Emval"] = Emval;
      var proxiedFunctionTable = [_proc_exit, exitOnMainThread, pthreadCreateProxied, _fd_write];
      function formatNumber(number2, to) {
        for (const character of String(Number(number2.toPrecision(15)))) (growMemViews(), HEAPU8)[to++] = character.charCodeAt(0);
      }
      function jsCopyIn(array, byteOffset, bytes, to) {
        Module2["host"].copyIn(Emval.toValue(array), byteOffset, bytes, to);
      }
      function jsCopyOut(array, byteOffset, bytes, from) {
        Module2["host"].copyOut(Emval.toValue(array), byteOffset, bytes, from);
      }
      function jsGatherIn(array, first, count, step, rows, rowStep, to) {
        Module2["host"].gatherIn(Emval.toValue(array), first, count, step, rows, rowStep, to);
      }
      function jsCreate(dtype, size) {
        try {
          return Emval.toHandle(Module2["host"].create(dtype, size));
        } catch {
          return 0;
        }
      }
      function jsIsOneBuffer(a, b) {
        return Module2["host"].isOneBuffer(Emval.toValue(a), Emval.toValue(b));
      }
      function jsIsSharedBuffer(array) {
        return Module2["host"].isSharedBuffer(Emval.toValue(array));
      }
      function jsRefuse(isTypeError, message, length, position) {
        Module2["host"].refuse(isTypeError, message, length, position);
      }
      var wasmImports;
      function assignWasmImports() {
        wasmImports = { y: ___pthread_create_js, k: __embind_register_bigint, u: __embind_register_bool, K: __embind_register_emval, j: __embind_register_float, b: __embind_register_function, e: __embind_register_integer, c: __embind_register_memory_view, t: __embind_register_std_string, g: __embind_register_std_wstring, z: __embind_register_void, C: __emscripten_init_main_thread_js, w: __emscripten_notify_mailbox_postmessage, A: __emscripten_receive_on_main_thread_js, m: __emscripten_thread_cleanup, B: __emscripten_thread_mailbox_await, E: __emscripten_thread_set_strongref, s: __emval_decref, H: __emval_new_cstring, J: __emval_new_object, I: __emval_set_property, h: __emval_take_value, n: _emscripten_check_blocking_allowed, D: _emscripten_exit_with_live_runtime, d: _emscripten_get_now, v: _emscripten_resize_heap, x: _exit, l: _fd_write, i: formatNumber, r: jsCopyIn, q: jsCopyOut, p: jsCreate, G: jsGatherIn, F: jsIsOneBuffer, o: jsIsSharedBuffer, f: jsRefuse, a: wasmMemory };
      }
      var wasmExports = await createWasm();
      var ___wasm_call_ctors = () => (___wasm_call_ctors = wasmExports["L"])();
      var ___getTypeName = (a0) => (___getTypeName = wasmExports["M"])(a0);
      var __embind_initialize_bindings = () => (__embind_initialize_bindings = wasmExports["N"])();
      var _malloc = (a0) => (_malloc = wasmExports["O"])(a0);
      var _free = (a0) => (_free = wasmExports["P"])(a0);
      var _pthread_self = () => (_pthread_self = wasmExports["R"])();
      var __emscripten_tls_init = () => (__emscripten_tls_init = wasmExports["S"])();
      var __emscripten_thread_init = (a0, a1, a2, a3, a4, a5) => (__emscripten_thread_init = wasmExports["T"])(a0, a1, a2, a3, a4, a5);
      var __emscripten_thread_crashed = () => (__emscripten_thread_crashed = wasmExports["U"])();
      var __emscripten_run_on_main_thread_js = (a0, a1, a2, a3, a4) => (__emscripten_run_on_main_thread_js = wasmExports["V"])(a0, a1, a2, a3, a4);
      var __emscripten_thread_free_data = (a0) => (__emscripten_thread_free_data = wasmExports["W"])(a0);
      var __emscripten_thread_exit = (a0) => (__emscripten_thread_exit = wasmExports["X"])(a0);
      var __emscripten_check_mailbox = () => (__emscripten_check_mailbox = wasmExports["Y"])();
      var _emscripten_stack_set_limits = (a0, a1) => (_emscripten_stack_set_limits = wasmExports["Z"])(a0, a1);
      var __emscripten_stack_restore = (a0) => (__emscripten_stack_restore = wasmExports["_"])(a0);
      var __emscripten_stack_alloc = (a0) => (__emscripten_stack_alloc = wasmExports["$"])(a0);
      var _emscripten_stack_get_current = () => (_emscripten_stack_get_current = wasmExports["aa"])();
      function run() {
        if (runDependencies > 0) {
          dependenciesFulfilled = run;
          return;
        }
        if (ENVIRONMENT_IS_PTHREAD) {
          readyPromiseResolve(Module2);
          initRuntime();
          return;
        }
        preRun();
        if (runDependencies > 0) {
          dependenciesFulfilled = run;
          return;
        }
        function doRun() {
          Module2["calledRun"] = true;
          if (ABORT) return;
          initRuntime();
          readyPromiseResolve(Module2);
          postRun();
        }
        {
          doRun();
        }
      }
      function preInit() {
      }
      preInit();
      run();
      moduleRtn = readyPromise;
      return moduleRtn;
    });
  })();
  if (typeof exports2 === "object" && typeof module2 === "object") {
    module2.exports = Module;
    module2.exports.default = Module;
  } else if (typeof define === "function" && define["amd"])
    define([], () => Module);
  var isPthread = globalThis2.self?.name?.startsWith("em-pthread");
  isPthread && Module();
  return Module;
}

// js/runtime/emscripten.js
var GLOBALS = { globalThis: {}, Atomics: {} };
function instantiate(code, wasmMemory, host, mayBlock) {
  const createModule = glue_default({ ...GLOBALS, window: mayBlock ? void 0 : {} });
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) => WebAssembly.instantiate(code, imports).then((instance2) => receive(instance2, code)).catch(reject);
    createModule({ host, wasmMemory, instantiateWasm }).then(resolve, reject);
  });
}
function convertArrays({ registeredTypes, Emval }, converterFor) {
  const types = Object.fromEntries(Object.values(registeredTypes).map((type) => [type.name, type]));
  const release = types["emscripten::val"].fromWireType;
  const convert = converterFor({ create: Emval.toHandle, get: Emval.toValue, release });
  types.Input.toWireType = (_, value) => convert(value, true);
  types.Result.toWireType = (_, value) => convert(value, false);
}
function loadWorker({ PThread }, worker) {
  return new Promise((resolve, reject) => {
    const loaded = PThread.loadWasmModuleToWorker(worker);
    const reportCrash = worker.onerror;
    worker.onerror = (event) => {
      event.preventDefault?.();
      reject(new Error(event.message || "its script did not load"));
    };
    loaded.then(() => {
      worker.onerror = reportCrash;
      resolve();
    }, reject);
  });
}
function startThread(instance2, worker) {
  const { unusedWorkers } = instance2.PThread;
  unusedWorkers.push(worker);
  if (!instance2.startWorker()) {
    unusedWorkers.pop();
    throw new Error("no memory for its stack");
  }
  return new Promise((resolve) => {
    const handle = worker.onmessage;
    worker.onmessage = (event) => {
      handle?.(event);
      if (event.data.cmd !== "cleanupThread") return;
      unusedWorkers.pop();
      resolve();
    };
  });
}

// js/runtime/instance.js
var INITIAL_PAGES = 256;
var MAXIMUM_PAGES = 32768;
var EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
var SIMD_MODULE = [...EMPTY_MODULE, 1, 5, 1, 96, 1, 123, 0];
function engineObstacle() {
  try {
    new WebAssembly.Module(Uint8Array.from(EMPTY_MODULE));
  } catch {
    const fix = globalThis.location ? "A Content Security Policy needs 'wasm-unsafe-eval' in its script-src." : "For an edge runtime, bundle with the export condition 'workerd' or 'edge-light'.";
    return `WebAssembly is not allowed to compile here. ${fix}`;
  }
  if (!WebAssembly.validate(Uint8Array.from(SIMD_MODULE))) {
    return "this engine or CPU has no WebAssembly SIMD.";
  }
}
function createMemory(maximum = MAXIMUM_PAGES) {
  try {
    return new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum, shared: true });
  } catch (cause) {
    if (cause instanceof RangeError && maximum > INITIAL_PAGES) return createMemory(maximum / 2);
    const fix = "Raise any limit on address space, such as ulimit -v.";
    throw new Error(`init: cannot reserve a shared memory (${cause}). ${fix}`, { cause });
  }
}
async function loadInstance(wasmUrl) {
  if (typeof WebAssembly === "undefined") {
    throw new Error("init: WebAssembly is switched off here, as by --jitless or a lockdown mode.");
  }
  const wasmMemory = createMemory();
  let url = wasmUrl;
  try {
    const code = await platform.compile(url = platform.locateWasm(wasmUrl));
    const instance2 = await instantiate(code, wasmMemory, createHost(platform), platform.mayBlock);
    convertArrays(instance2, (handles) => openModule(instance2, handles));
    return instance2;
  } catch (cause) {
    const fix = " Put this package's js/dist/lanewise.wasm there, or give its location as wasmUrl.";
    const failure = `cannot load ${url ?? "lanewise.wasm"} (${cause}).${url ? fix : ""}`;
    throw new Error(`init: ${engineObstacle() ?? failure}`, { cause });
  }
}

// js/runtime/pool.js
init_node_globals();
var PATIENCE_MS = 1e4;
var IDLE_MS = { first: 1e3, most: 64e3, step: 500 };
var withinPatience = (outcome) => new Promise((resolve, reject) => {
  const timer = setTimeout(reject, PATIENCE_MS, new Error(`no answer in ${PATIENCE_MS} ms`));
  outcome.then(resolve, reject).finally(() => clearTimeout(timer));
});
function obstacleTo(workers) {
  const isOff = typeof SharedArrayBuffer === "undefined";
  const fallback = "Threads need SharedArrayBuffer, which this engine has switched off.";
  return platform.threadObstacle(workers) ?? (isOff ? fallback : void 0);
}
function blameScript(cause, url) {
  const fix = `Check that ${url} may run, or give the script's location as workerUrl.`;
  throw url ? new Error(`${cause.message}. ${fix}`, { cause }) : cause;
}
function createPool(instance2, workerUrl) {
  const workers = /* @__PURE__ */ new Map();
  let isStopped = false;
  async function add({ atOnce = false } = {}) {
    const url = platform.locateWorker(workerUrl);
    const worker = platform.spawn(url);
    if (atOnce) worker.unref?.();
    const end = async () => {
      worker.onerror = null;
      await worker.terminate();
      workers.delete(worker);
    };
    try {
      const loaded = loadWorker(instance2, worker);
      if (!atOnce) await withinPatience(loaded).catch((error) => blameScript(error, url));
      workers.set(worker, Promise.all([loaded, startThread(instance2, worker)]).then(end, end));
      worker.unref?.();
    } catch (error) {
      end();
      throw error;
    }
  }
  async function endWhenIdle(count, idleMs) {
    if (!platform.idleWait) return;
    for (let idle = 0; idle < idleMs; ) {
      const work = instance2.sharableNanos();
      const isReplaced = !await platform.idleWait(IDLE_MS.step);
      if (isStopped) return;
      if (isReplaced) break;
      idle = instance2.sharableNanos() === work ? idle + IDLE_MS.step : 0;
    }
    instance2.stopWorkers();
    let nextEnd;
    let missing = count;
    watchCalls(() => {
      if (!instance2.wantsWorkers()) return;
      nextEnd ?? (nextEnd = endWhenIdle(count, Math.min(2 * idleMs, IDLE_MS.most)));
      if (obstacleTo(missing)) missing = 0;
      for (; missing > 0; missing--) add({ atOnce: true }).catch(() => {
      });
      watchCalls(void 0);
    });
  }
  return {
    /** Starts as many workers as it can. @param {number} threads the caller included */
    async start(threads) {
      const wanted = threads - 1;
      if (wanted === 0) return { threads };
      const obstacle = obstacleTo(wanted);
      if (obstacle) return { threads: 1, reason: obstacle };
      platform.endIdleWaits?.();
      const starts = await Promise.allSettled(Array.from({ length: wanted }, () => add()));
      const failures = starts.filter((start2) => start2.status === "rejected");
      if (workers.size > 0) endWhenIdle(workers.size, IDLE_MS.first);
      if (failures.length === 0) return { threads };
      const reason = `${failures.length} of ${wanted} workers did not start: ${failures[0].reason.message}`;
      return { threads: threads - failures.length, reason };
    },
    /** Lets each thread return, which frees its stack and ends its worker. */
    async stop() {
      isStopped = true;
      watchCalls(void 0);
      instance2.stopWorkers();
      const ends = [...workers].map(([worker, ended]) => {
        worker.ref?.();
        return withinPatience(ended).catch(() => worker.terminate());
      });
      await Promise.all(ends);
    }
  };
}

// js/runtime/lifecycle.js
var MAX_THREADS = 64;
var MAX_DEFAULT_THREADS = 8;
var instance;
var pool;
var started;
var lastChange = Promise.resolve();
function enqueue(change) {
  const outcome = lastChange.then(change);
  lastChange = outcome.catch(() => {
  });
  return outcome;
}
function checkInitOptions(options) {
  checkOptions("init", options, ["threads", "wasmUrl", "workerUrl"]);
  const { threads = 1, wasmUrl, workerUrl } = options;
  if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS) {
    throw badNumber("init: threads", `an integer from 1 to ${MAX_THREADS}`, threads);
  }
  for (const [name, url] of Object.entries({ wasmUrl, workerUrl })) {
    if (url !== void 0 && typeof url !== "string" && !(url instanceof URL)) {
      throw mustBe(`init: ${name}`, "a string or a URL", url);
    }
  }
}
async function start({ threads, wasmUrl, workerUrl }) {
  instance ?? (instance = await loadInstance(wasmUrl));
  pool = createPool(instance, workerUrl);
  const result = await pool.start(threads ?? Math.min(platform.cores(), MAX_DEFAULT_THREADS));
  attach(true);
  return result;
}
async function init(options = {}) {
  checkInitOptions(options);
  const { threads, wasmUrl, workerUrl } = options;
  const attempt = started ?? (started = enqueue(() => start({ threads, wasmUrl, workerUrl })));
  try {
    return { ...await attempt };
  } catch (error) {
    if (started === attempt) started = void 0;
    throw error;
  }
}
function shutdown() {
  started = void 0;
  attach(false);
  return enqueue(async () => {
    attach(false);
    await pool?.stop();
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  FLOAT16,
  FLOAT32,
  FLOAT64,
  FLOAT_TYPES,
  INT32,
  INT8,
  TYPES,
  UINT16,
  UINT8,
  allocate,
  arrayName,
  attach,
  badNumber,
  byteOffsetOf,
  checkOptions,
  checkText,
  defineGradient,
  defineGradients,
  defineOp,
  describe,
  describeShape,
  enter,
  entropy,
  foldIn,
  fromData,
  indices,
  init,
  int32,
  int64,
  invoke,
  isShortTag,
  itemTypeOf,
  joinTags,
  klDivergence,
  l2Loss,
  l2LossGrad,
  leave,
  lengthOf,
  logSoftmax,
  logSoftmaxGrad,
  logSumExp,
  logSumExpGrad,
  makeArray,
  mustBe,
  newArray,
  number,
  oneScalarSummary,
  openModule,
  refuse,
  scalarSummary,
  seed,
  shape,
  shortScalar,
  shutdown,
  signatures,
  softmax,
  softmaxCrossEntropy,
  softmaxCrossEntropyGrad,
  softmaxGrad,
  sparseSoftmaxCrossEntropy,
  sparseSoftmaxCrossEntropyGrad,
  splitSeed,
  statelessCategorical,
  statelessNormal,
  statelessNormalGrad,
  statelessParameterizedTruncatedNormal,
  statelessParameterizedTruncatedNormalGrad,
  statelessUniform,
  statelessUniformGrad,
  tensor,
  textBytes,
  toType,
  topK,
  topLogProbs,
  truncatedNormalLogProb,
  truncatedNormalLogProbGrad,
  truncatedNormalQuantile,
  truncatedNormalQuantileGrad,
  typeNamed,
  typeOfArray,
  watchCalls,
  xlog1py,
  xlog1pyGrad,
  xlogy,
  xlogyGrad
});
