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
    module2.exports = process.getBuiltinModule?.("node:perf_hooks") ?? require("node:perf_hooks");
  }
});

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule?.("node:util") ?? require("node:util");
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
    module2.exports = process.getBuiltinModule?.("node:buffer") ?? require("node:buffer");
  }
});

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule?.("node:fs") ?? require("node:fs");
  }
});

// builtin:node:os
var require_node_os = __commonJS({
  "builtin:node:os"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule?.("node:os") ?? require("node:os");
  }
});

// builtin:node:url
var require_node_url = __commonJS({
  "builtin:node:url"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule?.("node:url") ?? require("node:url");
  }
});

// builtin:node:worker_threads
var require_node_worker_threads = __commonJS({
  "builtin:node:worker_threads"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule?.("node:worker_threads") ?? require("node:worker_threads");
  }
});

// builtin:node:path
var require_node_path = __commonJS({
  "builtin:node:path"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule?.("node:path") ?? require("node:path");
  }
});

// <stdin>
var stdin_exports = {};
__export(stdin_exports, {
  BFLOAT16: () => BFLOAT16,
  COMPLEX128: () => COMPLEX128,
  COMPLEX64: () => COMPLEX64,
  FLOAT16: () => FLOAT16,
  FLOAT32: () => FLOAT32,
  FLOAT64: () => FLOAT64,
  INT32: () => INT32,
  INT64: () => INT64,
  INT8: () => INT8,
  RESULT_TYPES: () => RESULT_TYPES,
  TYPES: () => TYPES,
  UINT16: () => UINT16,
  UINT8: () => UINT8,
  allocate: () => allocate,
  attach: () => attach,
  badNumber: () => badNumber,
  checkOptions: () => checkOptions,
  checkText: () => checkText,
  copyOf: () => copyOf,
  defineOp: () => defineOp,
  describe: () => describe,
  describeShape: () => describeShape,
  detach: () => detach,
  enter: () => enter,
  entropy: () => entropy,
  foldIn: () => foldIn,
  forEachRun: () => forEachRun,
  fromData: () => fromData,
  gather: () => gather,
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
  pick: () => pick,
  refuse: () => refuse,
  scalarSummary: () => scalarSummary,
  seed: () => seed,
  seedParts: () => seedParts,
  severalResults: () => severalResults,
  shape: () => shape,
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
  toView: () => toView,
  topK: () => topK,
  topLogProbs: () => topLogProbs,
  truncatedNormalLogProb: () => truncatedNormalLogProb,
  truncatedNormalLogProbGrad: () => truncatedNormalLogProbGrad,
  truncatedNormalQuantile: () => truncatedNormalQuantile,
  truncatedNormalQuantileGrad: () => truncatedNormalQuantileGrad,
  typeNamed: () => typeNamed,
  typeOfArray: () => typeOfArray,
  viewOf: () => viewOf,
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
var describeShape = (shape2) => `[${shape2.join(", ")}]`;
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
  const partBytes = Array2.BYTES_PER_ELEMENT;
  return { name, code, Array: Array2, parts, partBytes, bytes: parts * partBytes };
});
var [FLOAT16, BFLOAT16, FLOAT32, FLOAT64, COMPLEX64, COMPLEX128] = TYPES;
var [INT8, UINT8, , UINT16, INT32, , INT64] = TYPES.slice(COMPLEX128.code + 1);
var RESULT_TYPES = TYPES.slice(0, INT8.code);
var TYPE_BY_NAME = new Map(TYPES.map((type) => [type.name, type])).set("bool", UINT8);
var typeNamed = (name) => name === "float32" ? FLOAT32 : TYPE_BY_NAME.get(name);
var TYPE_BY_ARRAY = new Map(TYPES.slice(INT8.code).map((type) => [type.Array.name, type])).set("Uint8ClampedArray", UINT8).set("Float16Array", FLOAT16);
var arrayName = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Int8Array.prototype),
  Symbol.toStringTag
)?.get;
function typeOfArray(value) {
  const name = arrayName.call(value);
  if (name === "Float32Array") return FLOAT32;
  if (name === "Float64Array") return FLOAT64;
  if (name !== void 0) return TYPE_BY_ARRAY.get(name);
  const isPolyfill = !Array.isArray(value) && value?.[Symbol.toStringTag] === "Float16Array";
  return isPolyfill ? FLOAT16 : void 0;
}
function itemTypeOf(type) {
  if (type.code <= BFLOAT16.code) return UINT16;
  return type.parts === 1 ? type : TYPES[type.code - 2];
}
function toType(at, dtype, allowed = RESULT_TYPES) {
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
    const end = address + bytes;
    const view = heapView(type, end).subarray(address / type.bytes, end / type.bytes);
    last = { type, address, bytes, view };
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

// js/bridge/operand.js
init_node_globals();
var [TYPED, PLAIN, ABSENT, REQUESTED] = [0, 1, 2, 3];
var Operand = class {
  /**
   * @param {any} items A typed array of elements, of their parts or of their bytes; or a few numbers.
   * @param {ElementType} type @param {number} size @param {number[]} [shape] Unset if flat.
   */
  constructor(items, type, size, shape2, origin = TYPED) {
    this.items = items;
    this.type = type;
    this.size = size;
    this.shape = shape2;
    this.origin = origin;
    this.view = void 0;
    this.itemType = type;
    this.length = this.byteOffset = 0;
    this.allocation = void 0;
    this.given = void 0;
    this.Float16Array = void 0;
  }
};
function arrayOperand(array, type, itemType = itemTypeOf(type)) {
  const { length, byteOffset } = array;
  const size = type === itemType ? length : length * itemType.bytes / type.bytes;
  const operand = new Operand(array, type, size);
  operand.itemType = itemType === FLOAT16 ? UINT16 : itemType;
  operand.length = length;
  operand.byteOffset = byteOffset;
  operand.given = array;
  if (byteOffset !== 0) operand.allocation = allocationOf(array);
  if (itemType === FLOAT16) {
    operand.items = new Uint16Array(array.buffer, byteOffset, length);
    operand.Float16Array = array.constructor;
  }
  return operand;
}
var numberOperand = (number2) => new Operand([number2], FLOAT64, 1, [], PLAIN);
var absentOperand = (type) => new Operand(void 0, type ?? FLOAT64, 0, void 0, type ? REQUESTED : ABSENT);
var ANY_RESULT = absentOperand();

// js/bridge/wire.js
init_node_globals();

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
function giveBack(copy) {
  if (copy.length < LEAST_WORTH_KEEPING) return;
  const buffers = spares?.deref();
  if (buffers) buffers.push(copy.buffer);
  else spares = new WeakRef([copy.buffer]);
}

// js/bridge/wire.js
function createWire(layout, handles, refuseLost2) {
  const { first, stride, dtype, origin, data, handle, skew, rank, size, extents, room } = layout;
  const { runLength, runStride, firstRun } = layout;
  const roomBytes = 4 * (stride - room);
  const words = heapView(INT32, 1);
  let next = first;
  return {
    /** Embind's converter. @param {any} value An Operand or a typed array. @param {boolean} isInput */
    write(value, isInput) {
      const operand = value instanceof Operand ? value : arrayOperand(value, typeOfArray(value));
      const { items, type, shape: shape2, view, byteOffset, allocation } = operand;
      if (isLost(operand)) throw refuseLost2();
      const isAligned = (byteOffset & type.partBytes - 1) === 0;
      const isRuns = isAligned && view?.step === 1 && view.outer.length === 1;
      const start2 = isRuns ? byteOffset + view.offset * type.bytes : byteOffset;
      const at = next;
      words[at + dtype] = type.code;
      words[at + origin] = operand.origin;
      words[at + size] = words[at + extents] = operand.size;
      words[at + rank] = shape2 ? shape2.length : 1;
      if (shape2) for (let i = 0; i < shape2.length; i++) words[at + extents + i] = shape2[i];
      words[at + skew] = isAligned ? start2 & 7 : 0;
      words[at + runLength] = isRuns ? view.length : 0;
      words[at + runStride] = isRuns ? view.outer[0].step : 0;
      words[at + firstRun] = isRuns && allocation ? start2 : 0;
      words[at + data] = words[at + handle] = 0;
      next += stride;
      if (isAligned && allocation && !view) {
        words[at + data] = byteOffset;
      } else if (view || operand.size * type.bytes > roomBytes) {
        words[at + handle] = handles.create(operand);
        if (operand.origin === PLAIN) giveBack(items);
      } else if (operand.origin < ABSENT) {
        words[at + data] = 4 * (at + room);
        if (isInput) copyToHeap(operand, 4 * (at + room));
      }
      return 4 * at;
    },
    /**
     * What the core made of a result, as a tensor.
     * @param {Operand} out @param {number} fromEnd 1 for the last argument of the call that has just returned.
     */
    read(out, fromEnd) {
      const at = next - fromEnd * stride;
      const type = TYPES[words[at + dtype]];
      const shape2 = new Array(words[at + rank]);
      for (let i = 0; i < shape2.length; i++) shape2[i] = words[at + extents + i];
      const count = words[at + size];
      const address = words[at + data];
      const isInRoom = address === 4 * (at + room);
      if (out.given) {
        if (isInRoom) out.items.set(heapRange(out.itemType, address, count * type.bytes));
        return { data: out.given, shape: shape2, dtype: type.name };
      }
      const array = isInRoom ? new type.Array(count * type.parts) : handles.get(words[at + handle]).items;
      if (isInRoom) array.set(heapRange(itemTypeOf(type), address, count * type.bytes));
      return { data: array, shape: shape2, dtype: type.name };
    },
    /** Lets go of the last call's arrays. If this is interrupted, it may run again. */
    clear() {
      for (; next > first; next -= stride) {
        const held = words[next - stride + handle];
        if (held === 0) continue;
        words[next - stride + handle] = 0;
        handles.release(held);
      }
    }
  };
}
var isLost = ({ items, length, allocation }) => allocation ? allocation.isDisposed : length > 0 && items.length !== length;
function copyToHeap({ items, itemType, length, size }, address) {
  const heap = heapView(itemType, address);
  const start2 = address / itemType.bytes | 0;
  if (length > 0) heap.set(items, start2);
  else for (let i = 0; i < size; i++) heap[start2 + i] = items[i];
}

// js/bridge/module.js
var core;
var wire;
var isAttached = false;
var emptyStack = 0;
var isUnfinished = false;
var currentOp = "";
var watcher;
var refusal;
function refuseLost() {
  wire.clear();
  const cause = "an argument was detached, resized or disposed during the call";
  return leave(new TypeError(`${currentOp}: ${cause}`));
}
function openModule(module2, handles) {
  [core, emptyStack] = [module2, module2.stackSave()];
  setMemory(module2.wasmMemory);
  wire = createWire(module2.argumentLayout(), handles, refuseLost);
  return wire.write;
}
var attach = () => isAttached = true;
function detach() {
  isAttached = false;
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
function refuse(isTypeError, address, length) {
  const message = new import_node_util.TextDecoder().decode(heapRange(UINT8, address, length).slice());
  refusal = { Refusal: isTypeError ? TypeError : RangeError, message };
}
function invoke(op, name, args, count) {
  currentOp = op;
  const returned = enter(op)[name].apply(void 0, args);
  const results = count === 0 ? returned : new Array(count);
  for (let i = 0; i < count && !refusal; i++)
    results[i] = wire.read(args[args.length - count + i], count - i);
  wire.clear();
  if (!refusal) return leave(results);
  throw leave(new refusal.Refusal(`${op}: ${refusal.message}`));
}
var makeArray = (op, name, ...args) => invoke(op, name, [...args, ANY_RESULT], 1)[0].data;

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
  const shape2 = new Array(rank);
  for (let axis2 = 0; axis2 < rank; axis2++) {
    const given = dims[axis2];
    const dim = typeof given === "bigint" ? Number(given) : given;
    if (typeof dim === "number" && (dim & MAX_ELEMENTS) === dim) shape2[axis2] = dim | 0;
    else throw badNumber(`${at}${field}[${axis2}]`, `an integer from 0 to ${MAX_ELEMENTS}`, dim);
  }
  return shape2;
}
function sizeOfShape(at, shape2) {
  let size = 1;
  for (let axis2 = 0; axis2 < shape2.length; axis2++) size *= shape2[axis2];
  if (size <= MAX_ELEMENTS) return size;
  const limit = `the limit of ${MAX_ELEMENTS}`;
  throw new RangeError(`${at} has more elements than ${limit}: ${describeShape(shape2)}`);
}

// js/bridge/resident.js
var Resident = class _Resident {
  /** Checked once, for every call. @type {import('./operand.js').Operand} */
  #operand;
  #allocation;
  /** @param {unknown} data @param {number[]} shape @param {ElementType} type */
  constructor(data, shape2, type) {
    this.data = data;
    this.shape = Object.freeze([...shape2]);
    this.dtype = type.name;
    this.#operand = Object.assign(arrayOperand(data, type), { shape: shape2 });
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
function allocate(shape2, dtype = (
  /** @type {D} */
  "float32"
)) {
  const dims = toShape("allocate: shape", shape2);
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

// js/bridge/strided.js
init_node_globals();
function toView(at, shape2, available, stride, offset = 0) {
  stride ?? (stride = shape2.map((_, axis2) => shape2.slice(axis2 + 1).reduce((size, dim) => size * dim, 1)));
  const isList2 = Array.isArray(stride) && stride.length === shape2.length;
  if (!isList2 || ![...stride].every(Number.isInteger)) {
    throw mustBe(`${at}.stride`, `an array of ${shape2.length} integers`, stride);
  }
  if (!Number.isInteger(offset)) throw mustBe(`${at}.offset`, "an integer", offset);
  if (shape2.includes(0)) return { offset: 0, length: 0, step: 1, outer: [] };
  const axes = [];
  let [lowest, highest] = [offset, offset];
  for (let axis2 = shape2.length - 1; axis2 >= 0; axis2--) {
    const [dim, step2, inner] = [shape2[axis2], stride[axis2], axes.at(-1)];
    lowest += Math.min(0, (dim - 1) * step2);
    highest += Math.max(0, (dim - 1) * step2);
    if (inner && step2 === inner.dim * inner.step) inner.dim *= dim;
    else if (dim > 1) axes.push({ dim, step: step2 });
  }
  if (lowest < 0 || highest >= available) {
    throw new RangeError(
      `${at}, with shape ${describeShape(shape2)}, stride ${describeShape(stride)} and offset ${offset}, reaches outside the ${available} elements of its data`
    );
  }
  const [{ dim: length, step } = { dim: 1, step: 1 }, ...outer] = axes;
  return { offset, length, step, outer };
}
function forEachRun({ offset, length, step, outer }, first, count, visit) {
  let run = Math.floor(first / length);
  for (let done = 0, skipped = first % length; done < count; run++, skipped = 0) {
    let start2 = offset + skipped * step;
    for (let axis2 = 0, index = run; axis2 < outer.length; axis2++) {
      const { dim, step: step2 } = outer[axis2];
      start2 += index % dim * step2;
      index = index / dim | 0;
    }
    const taken = Math.min(length - skipped, count - done);
    visit(start2, taken, done);
    done += taken;
  }
}
function gather(items, view, parts, first, count, to, target) {
  const step = view.step * parts;
  forEachRun(view, first, count, (start2, length, done) => {
    for (let part = 0; part < parts; part++) {
      const [source, next] = [start2 * parts + part, target + done * parts + part];
      for (let i = 0; i < length; i++) to[next + i * parts] = items[source + i * step];
    }
  });
}
function pick(array, view, size) {
  const items = new Array(size);
  gather(array, view, 1, 0, size, items, 0);
  return items;
}
function viewOf(whole, view, size) {
  if (view.outer.length > 0 || view.step !== 1) {
    return Object.assign(whole, { view, size, given: void 0 });
  }
  const { items, type, itemType, given, origin, allocation, Float16Array } = whole;
  const parts = type.bytes / itemType.bytes;
  const range = [view.offset * parts, (view.offset + size) * parts];
  const part = arrayOperand(items.subarray(...range), type, itemType);
  return Object.assign(part, {
    given: given?.subarray(...range),
    origin,
    allocation,
    Float16Array
  });
}
function copyOf({ items, itemType, type, view, size, shape: shape2 }) {
  const parts = type.bytes / itemType.bytes;
  const copy = new itemType.Array(view ? size * parts : items);
  if (view) gather(items, view, parts, 0, size, copy, 0);
  return { data: new type.Array(copy.buffer), shape: shape2, dtype: type.name };
}

// js/bridge/tensors.js
init_node_globals();

// js/bridge/arrays.js
init_node_globals();

// js/bridge/nested.js
init_node_globals();
var isList = (value) => Array.isArray(value) || typeOfArray(value) !== void 0;
function nestedShape(at, value) {
  const shape2 = [];
  for (let level = value; isList(level); level = level[0]) {
    if (shape2.push(level.length) > MAX_RANK) {
      throw new RangeError(`${at} is cyclic, or nested deeper than the limit of ${MAX_RANK}`);
    }
  }
  return shape2;
}
function pathTo(shape2, index) {
  const dim = shape2.at(-1);
  return dim === void 0 ? "" : `${pathTo(shape2.slice(0, -1), Math.floor(index / dim))}[${index % dim}]`;
}
function forEachRow(at, value, shape2, visit) {
  function descend(list, depth, index) {
    const length = shape2[depth];
    if (!isList(list) || list.length !== length) {
      const found = isList(list) ? `has length ${list.length}` : `is ${describe(list)}`;
      const Refusal = isList(list) || typeof list === "number" ? RangeError : TypeError;
      throw new Refusal(
        `${at} is ragged: its item ${pathTo(shape2.slice(0, depth), index)} ${found}, where shape ${describeShape(shape2)} needs an array of length ${length}`
      );
    }
    if (depth === shape2.length - 1) return visit(list, index * length);
    for (let i = 0; i < length; i++) descend(list[i], depth + 1, index * length + i);
  }
  descend(value, 0, 0);
}
function toNumber(at, shape2, index, item) {
  if (typeof item === "bigint") return Number(item);
  const path = pathTo(shape2, index);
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
  const shape2 = nestedShape(at, value);
  const size = sizeOfShape(at, shape2);
  const length = shape2[shape2.length - 1];
  let firstRow = value;
  for (let depth = 1; depth < shape2.length; depth++) firstRow = firstRow[0];
  const itemType = typeOfArray(firstRow);
  let isUniform = itemType !== void 0;
  if (isUniform)
    forEachRow(at, value, shape2, (row) => isUniform && (isUniform = typeOfArray(row) === itemType));
  if (isUniform) {
    const type = typeOfRow(firstRow);
    let data2 = newArray(at, itemTypeOf(type), size);
    if (itemType === FLOAT16) data2 = new firstRow.constructor(data2.buffer);
    forEachRow(at, value, shape2, (row, first) => {
      typeOfRow(row);
      data2.set(row, first);
    });
    return { data: data2, shape: shape2, type, isPlain: false };
  }
  if (size > 0 && !itemType && typeof firstRow[0] !== "number") toNumber(at, shape2, 0, firstRow[0]);
  const data = borrowDoubles(size) ?? newArray(at, FLOAT64, size);
  let isPlain = true;
  forEachRow(at, value, shape2, (row, first) => {
    if (!Array.isArray(row)) {
      typeOfRow(row);
      [row, isPlain] = [Array.from(row, Number), false];
    }
    for (let i = copyFours(row, length, data, first); i < length; i++) {
      const item = row[i];
      data[first + i] = typeof item === "number" ? item : toNumber(at, shape2, first + i, item);
    }
  });
  return { data, shape: shape2, type: void 0, isPlain };
}

// js/bridge/arrays.js
var BYTE_HOLDERS = ["a Uint8Array", "a DataView", "an ArrayBuffer", "a SharedArrayBuffer"];
function ambiguous(at, what, dtypes = "'float32', or whichever its bytes hold") {
  const fix = `pass { data, shape, dtype } with dtype ${dtypes}`;
  return new TypeError(`${at} is ${what} with no dtype, which is ambiguous: ${fix}`);
}
function wrongData(at, type, found) {
  const rule = `a ${type.Array.name}${type.code <= BFLOAT16.code ? " of raw bits" : ""} or bytes`;
  const fix = "convert the data, or leave out the dtype";
  return new TypeError(
    `${at} has dtype ${type.name}, so its data must be ${rule}, not ${found}; ${fix}`
  );
}
function fromData(at, data, declared, isIntegers) {
  const itemType = typeOfArray(data);
  if (itemType && (itemType !== UINT8 || !declared || !BYTE_HOLDERS.includes(describe(data)))) {
    return fromBuffer(at, data, elementType(at, data, itemType, declared, isIntegers), itemType);
  }
  if (Array.isArray(data)) return fromNested(at, data, declared, isIntegers);
  if (!BYTE_HOLDERS.includes(describe(data))) return void 0;
  if (!declared) throw ambiguous(at, describe(data));
  return fromBuffer(at, data, declared, itemType);
}
function elementType(at, array, itemType, declared, isIntegers) {
  if (declared && (declared === itemType || itemTypeOf(declared) === itemType)) return declared;
  if (declared) throw wrongData(at, declared, describe(array));
  if (itemType === UINT16 && !isIntegers)
    throw ambiguous(at, "a Uint16Array", "'float16', 'bfloat16' or 'uint16'");
  if (itemType === UINT8 && "readFloatLE" in array) throw ambiguous(at, "a Buffer");
  return itemType;
}
function fromBuffer(at, data, type, itemType) {
  let operand;
  try {
    const array = itemType ? data : new Uint8Array(data.buffer ?? data, data.byteOffset, data.byteLength);
    operand = arrayOperand(array, type, itemType ?? UINT8);
    if (operand.size === 0) array.at(0);
  } catch {
    throw new TypeError(`${at} cannot be read: its buffer is detached or has shrunk`);
  }
  if (operand.allocation?.isDisposed) throw new TypeError(`${at} has been disposed`);
  if (Number.isInteger(operand.size)) return operand;
  const rule = `a whole number of ${type.name} elements`;
  throw new RangeError(`${at} has ${data.byteLength} bytes, which is not ${rule}`);
}
function fromNested(at, rows, declared, isIntegers) {
  const flat = flatten(
    at,
    rows,
    (row) => elementType(
      at,
      row,
      /** @type {ElementType} */
      typeOfArray(row),
      declared,
      isIntegers
    )
  );
  let { data, type = FLOAT64 } = flat;
  if (!flat.type && declared && declared !== FLOAT64 && declared.code < INT8.code) {
    if (declared.code <= BFLOAT16.code) throw wrongData(at, declared, "a plain array");
    [type, data] = [declared, newArray(at, itemTypeOf(declared), data.length)];
    data.set(flat.data);
  }
  const operand = fromBuffer(at, data, type, typeOfArray(data));
  if (flat.isPlain && !declared) operand.origin = PLAIN;
  if (type.parts === 1) operand.shape = flat.shape;
  operand.given = void 0;
  return operand;
}

// js/bridge/tensors.js
var SHAPELESS_KEYS = ["data", "dtype", "type", "shape", "dims"];
function tensor(at, value, isIntegers = false, fallback = void 0) {
  if (typeof value === "number" || typeof value === "bigint") return numberOperand(Number(value));
  let operand = Resident.operandOf(value);
  if (!operand && typeof value === "object" && value !== null) {
    const isArray = Array.isArray(value) || ArrayBuffer.isView(value);
    if (!isArray) operand = fromObject(at, value.ort_tensor ?? value, isIntegers, fallback);
    operand ?? (operand = fromData(at, value, fallback, isIntegers));
  }
  if (operand && operand.size <= MAX_ELEMENTS) return operand;
  if (operand)
    throw new RangeError(`${at} has ${operand.size} elements, and the limit is ${MAX_ELEMENTS}`);
  const keys = describe(value) === "an object" ? Object.keys(value).slice(0, 3).map(describe) : [];
  const found = describe(value) + (keys.length > 0 ? ` with ${keys.join(", ")}` : "");
  throw new TypeError(`${at} must be a number, an array, a typed array or a tensor, not ${found}`);
}
function fromObject(at, object, isIntegers, fallback) {
  checkReadable(at, object);
  const declared = declaredType(at, object) ?? fallback;
  const isTfjs = typeof object.dataSync === "function";
  const stride = isTfjs || typeof object.stride === "function" ? void 0 : object.stride ?? object.strides;
  const { offset } = object;
  if (object.fortranOrder && !stride)
    throw new TypeError(`${at} has fortranOrder, so it needs a stride`);
  const data = isTfjs ? object.dataSync() : object.data ?? object.cpuData;
  if (data === void 0) return void 0;
  const dims = object.shape === void 0 ? object.dims : object.shape;
  if (stride !== void 0 || offset !== void 0) {
    const shape3 = toShape(at, dims, ".shape");
    const size = sizeOfShape(at, shape3);
    const isNumbers = Array.isArray(data) && typeof data[0] !== "object" && declared?.parts !== 2;
    const whole = isNumbers && size < data.length ? void 0 : readData(at, data, declared, isIntegers);
    const view = toView(at, shape3, whole?.size ?? data.length, stride, offset);
    const part = whole ? viewOf(whole, view, size) : readData(at, pick(data, view, size), declared, isIntegers);
    return Object.assign(part, { shape: shape3 });
  }
  const operand = readData(at, data, declared, isIntegers);
  const shape2 = dims === void 0 ? otherShape(at, object, operand) : toShape(at, dims, ".shape");
  if (shape2 && sizeOfShape(at, shape2) !== operand.size) {
    const elements = `the ${operand.size} elements of its data`;
    throw new RangeError(
      `${at} has shape ${describeShape(shape2)}, which does not match ${elements}`
    );
  }
  operand.shape = shape2;
  if (isTfjs) operand.given = void 0;
  return operand;
}
function readData(at, data, declared, isIntegers) {
  const operand = fromData(at, data, declared, isIntegers);
  if (operand) return operand;
  throw mustBe(`${at}.data`, "an array or a typed array", data);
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
function otherShape(at, object, { shape: shape2 }) {
  if (object.klass === "Matrix") return toShape(at, [object.rows, object.columns], ".shape");
  const other = Object.keys(object).find((key) => !SHAPELESS_KEYS.includes(key));
  if (other === void 0 || shape2 && shape2.length > 1) return shape2;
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
function shape(at, value) {
  const dims = toShape(at, value);
  sizeOfShape(at, dims);
  return new Operand(dims, INT32, dims.length);
}
function seedParts(at, value) {
  let parts = value;
  if (!Array.isArray(value)) {
    if (typeof value !== "object" || !value) throw mustBe(at, "an array of two integers", value);
    const isView = (value.stride ?? value.strides ?? value.offset) !== void 0;
    const operand = Array.isArray(value.data) && !isView ? void 0 : indices(at, value);
    if (operand && (operand.type.code <= BFLOAT16.code || operand.type.parts > 1)) {
      throw new TypeError(`${at} must hold integers, not ${operand.type.name}`);
    }
    parts = !operand ? value.data : operand.size === 2 ? copyOf(operand).data : Array(operand.size);
  }
  if (parts.length === 2) return [parts[0], parts[1]];
  throw new RangeError(`${at} must have two integers, not ${parts.length}`);
}
function seed(at, value) {
  const parts = seedParts(at, value);
  return new Operand([int64(`${at}[0]`, parts[0]), int64(`${at}[1]`, parts[1])], INT64, 2);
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
var COMPLEX = new Map([COMPLEX64, COMPLEX128].map((type) => [type.Array, type]));
var PART_OVERLAP = "out overlaps part of an input; it must be separate from each input, or the same as it";
var isComplex = (arg) => arg instanceof Operand && arg.type.parts > 1;
function readOut(op, { out, dtype }, args) {
  const last2 = args.length - 1;
  let type = dtype === void 0 ? void 0 : toType(`${op}: dtype`, dtype);
  if (type) args[last2] = absentOperand(type);
  if (out === void 0) return void 0;
  const held = (args[last2] = writable(`${op}: out`, out)).type;
  for (let i = 0; i < last2; i++) if (isComplex(args[i])) type ?? (type = COMPLEX.get(held.Array));
  if (type && type !== held && type.Array === held.Array)
    args[last2] = writable(`${op}: out`, out, type);
  if (type && type !== args[last2].type) {
    throw new TypeError(`${op}: out is ${held.name}, but the result is ${type.name}`);
  }
  return isClobbering(op, args, last2, true) ? [detour(op, args, last2)] : void 0;
}
function readOuts(op, { out }, names, args) {
  if (out === void 0) return void 0;
  const outs = checkOptions(op, out, names, true);
  const first = args.length - names.length;
  const unsafe = [];
  for (let i = first; i < args.length; i++) {
    const name = names[i - first];
    if (outs[name] === void 0) continue;
    args[i] = writable(`${op}: out.${name}`, outs[name]);
    if (args.slice(first, i).some((each) => rangesMeet(each, args[i]) && isOneMemory(each, args[i]))) {
      throw new RangeError(`${op}: two results in out overlap; they must be separate`);
    }
    if (isClobbering(op, args, i, false)) unsafe.push(i);
  }
  return unsafe.map((index) => detour(op, args, index));
}
function writable(at, out, type) {
  const isCandidate = typeof out === "object" && out !== null && !Array.isArray(out);
  const operand = isCandidate ? tensor(at, out, true, type) : void 0;
  if (operand?.given) return operand;
  throw mustBe(at, "a typed array, or a contiguous, writable tensor over one", out);
}
function detour(op, args, index) {
  const { items, itemType, type, size, given } = args[index];
  const fresh = newArray(op, type, size);
  args[index] = Object.assign(arrayOperand(fresh, type), { given });
  return () => items.set(new itemType.Array(fresh.buffer));
}
var endOf = ({ byteOffset, length, itemType }) => byteOffset + length * itemType.bytes;
var rangesMeet = (a, b) => Math.max(a.byteOffset, b.byteOffset) < Math.min(endOf(a), endOf(b));
var isOneMemory = (a, b) => a.allocation && b.allocation || a.items.buffer === b.items.buffer;
var isShared = ({ items }) => items.buffer[Symbol.toStringTag] !== "ArrayBuffer";
function isClobbering(op, args, index, isInPlaceSafe) {
  const out = args[index];
  let isUnsafe = false;
  for (let i = 0; i < index; i++) {
    const input = args[i];
    if (!(input instanceof Operand) || !rangesMeet(out, input)) continue;
    const isSameRange = out.byteOffset === input.byteOffset && endOf(out) === endOf(input);
    const isWhole = isSameRange && out.size === input.size && !input.view;
    if (isWhole && isInPlaceSafe) continue;
    if (!isOneMemory(out, input)) isUnsafe || (isUnsafe = isShared(out) && isShared(input));
    else if (isWhole || input.view) isUnsafe = true;
    else throw new RangeError(`${op}: ${PART_OVERLAP}`);
  }
  return isUnsafe;
}

// js/bridge/op.js
var ONE_RESULT = { options: ["dtype", "out"] };
var severalResults = (...names) => ({ names, options: ["out"] });
var signatures = {};
function defineOp(op, positional, named = {}, { names, options: choices } = ONE_RESULT) {
  signatures[op] = positional;
  const count = Object.keys(positional).length;
  const keys = [...Object.keys(positional), ...Object.keys(named)];
  const labels = keys.map((key) => `${op}: ${key}`);
  const readers = keys.map((key) => positional[key] ?? named[key][0]);
  const absentResults = Array(names?.length ?? 1).fill(ANY_RESULT);
  const defaults = [...keys.map((key) => named[key]?.[1]), ...absentResults];
  const optionNames = [...Object.keys(named), ...choices];
  const inputs = keys.length;
  function call(...given) {
    const options = count < given.length ? given[count] : void 0;
    if (options !== void 0) checkOptions(op, options, optionNames);
    const args = defaults.slice();
    for (let i = 0; i < inputs; i++) {
      const value = i < count ? given[i] : options?.[keys[i]];
      if (value !== void 0 || args[i] === void 0) args[i] = readers[i](labels[i], value);
    }
    const detours = options && (names ? readOuts(op, options, names, args) : readOut(op, options, args));
    const results = invoke(op, op, args, args.length - inputs);
    if (detours) for (const copyOn of detours) copyOn();
    if (!names) return withFloat16Array(results[0], args[inputs], args);
    if (names.length === 0) return results;
    const tensors = {};
    for (let i = 0; i < names.length; i++)
      tensors[names[i]] = withFloat16Array(results[i], args[inputs + i], args);
    return tensors;
  }
  return Object.defineProperties(call, { name: { value: op }, length: { value: count + 1 } });
}
function withFloat16Array(result, out, args) {
  if (result.dtype !== "float16" || out.given) return result;
  const Half = args.find((arg) => arg.Float16Array)?.Float16Array;
  return Half ? { ...result, data: new Half(result.data.buffer) } : result;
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
var SPARSE = { logits: tensor, labels: indices };
var SPARSE_OPTIONS = { axis, temperature, ignoreIndex: [label, NaN] };
var DENSE = { logits: tensor, labels: tensor };
var DENSE_OPTIONS = { axis, temperature, labelSmoothing: [number, 0] };
var sparseSoftmaxCrossEntropy = defineOp(
  "sparseSoftmaxCrossEntropy",
  SPARSE,
  SPARSE_OPTIONS
);
var sparseSoftmaxCrossEntropyGrad = defineOp(
  "sparseSoftmaxCrossEntropyGrad",
  { dy: tensor, ...SPARSE },
  SPARSE_OPTIONS
);
var softmaxCrossEntropy = defineOp("softmaxCrossEntropy", DENSE, DENSE_OPTIONS);
var softmaxCrossEntropyGrad = defineOp(
  "softmaxCrossEntropyGrad",
  { dy: tensor, ...DENSE },
  DENSE_OPTIONS
);

// js/ops/l2-loss.js
init_node_globals();
var loss = defineOp("l2Loss", { t: tensor }, {}, { names: [], options: [] });
function l2Loss(t) {
  return loss(t, typeof arguments[1] === "object" ? arguments[1] : void 0);
}
var l2LossGrad = defineOp("l2LossGrad", { dy: tensor, t: tensor });

// js/ops/random.js
init_node_globals();
function bound(at, value) {
  if (value === void 0) throw new TypeError(`${at} is required; it may be infinite`);
  return tensor(at, value);
}
var [dy, samples, x, u] = [tensor, tensor, tensor, tensor];
var [zero, one] = [0, 1].map(numberOperand);
var [UNIFORM, NORMAL, TRUNCATED, OF_SAMPLES] = [
  { minval: [tensor, zero], maxval: [tensor, one] },
  { mean: [tensor, zero], stddev: [tensor, one] },
  { means: [tensor, zero], stddevs: [tensor, one], minvals: [bound], maxvals: [bound] },
  // Stands for a sampler's result, of which a gradient needs only the dtype.
  { dtype: [(at, name) => absentOperand(toType(at, name)), ANY_RESULT] }
];
var gradientsOf = (operands) => severalResults(...Object.keys(operands));
var statelessUniform = defineOp("statelessUniform", { shape, seed }, UNIFORM);
var statelessNormal = defineOp("statelessNormal", { shape, seed }, NORMAL);
var statelessParameterizedTruncatedNormal = defineOp(
  "statelessParameterizedTruncatedNormal",
  { shape, seed },
  TRUNCATED
);
var truncatedNormalLogProb = defineOp("truncatedNormalLogProb", { x }, TRUNCATED);
var truncatedNormalQuantile = defineOp("truncatedNormalQuantile", { u }, TRUNCATED);
var statelessUniformGrad = defineOp(
  "statelessUniformGrad",
  { dy, shape, seed },
  { ...UNIFORM, ...OF_SAMPLES },
  gradientsOf(UNIFORM)
);
var statelessNormalGrad = defineOp(
  "statelessNormalGrad",
  { dy, shape, seed },
  { ...NORMAL, ...OF_SAMPLES },
  gradientsOf(NORMAL)
);
var statelessParameterizedTruncatedNormalGrad = defineOp(
  "statelessParameterizedTruncatedNormalGrad",
  { dy, samples },
  TRUNCATED,
  gradientsOf(TRUNCATED)
);
var truncatedNormalLogProbGrad = defineOp(
  "truncatedNormalLogProbGrad",
  { dy, x },
  TRUNCATED,
  gradientsOf({ x, ...TRUNCATED })
);
var truncatedNormalQuantileGrad = defineOp(
  "truncatedNormalQuantileGrad",
  { dy, u },
  TRUNCATED,
  gradientsOf({ u, ...TRUNCATED })
);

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
  const shape2 = nestedShape(at, tags);
  sizeOfShape(at, shape2);
  const flat = [];
  let length = -1;
  forEachRow(at, tags, shape2, (row, first) => {
    for (let i = 0; i < row.length; i++) {
      const tag = row[i];
      if (typeof tag !== "string") throw badText(at + pathTo(shape2, first + i), tag);
      if ((length += tag.length + 1) > MAX_LENGTH) throw tooLong(at);
      flat.push(tag);
    }
  });
  const text = flat.join(" ");
  if (!text.isWellFormed()) {
    const index = flat.findIndex((tag) => !tag.isWellFormed());
    throw badText(at + pathTo(shape2, index), flat[index]);
  }
  const lengths = arrayOperand(newArray(at, INT32, flat.length), INT32);
  for (let i = 0; i < flat.length; i++) lengths.items[i] = flat[i].length;
  lengths.shape = shape2;
  return { text, lengths };
}

// js/ops/scalar-summary.js
function unwrapped(value) {
  const type = typeOfArray(value);
  const isList2 = type === FLOAT32 || type === FLOAT64 || Array.isArray(value);
  return isList2 && value.length === 1 ? value[0] : value;
}
function oneScalarSummary(op, tag, value, name) {
  const isShort = isShortTag(tag);
  const number2 = unwrapped(value);
  if (isShort && typeof number2 === "number") return new Uint8Array(shortScalar(op, tag, number2));
  const operand = tensor(`${op}: ${name}`, value);
  const item = !operand.view && operand.itemType === operand.type && unwrapped(operand.items);
  if (isShort && typeof item === "number") return new Uint8Array(shortScalar(op, tag, item));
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
var isWide = (integer) => typeof integer === "bigint" || (integer | 0) !== integer;
function splitSeed(seed2, count) {
  const parts = seedParts("splitSeed: seed", seed2);
  const args = [seed("splitSeed: seed", parts), int32("splitSeed: count", count)];
  const data = makeArray("splitSeed", "splitSeed", ...args, parts.some(isWide));
  return Array.from({ length: count }, (_, i) => [data[2 * i], data[2 * i + 1]]);
}
function foldIn(seed2, data) {
  const second = int64("foldIn: data", data);
  const [first] = makeArray("foldIn", "splitSeed", seed("foldIn: seed", seed2), 1, isWide(data));
  return isWide(data) ? [first, second] : [first, Number(second)];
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
var logSumExpGrad = defineOp("logSumExpGrad", { dy: dy2, logits }, { axis, temperature });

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
var [dy3, x2, y] = [tensor, tensor, tensor];
var xlog1py = defineOp("xlog1py", { x: x2, y });
var xlogy = defineOp("xlogy", { x: x2, y });
var xlog1pyGrad = defineOp("xlog1pyGrad", { dy: dy3, x: x2, y }, {}, severalResults("x", "y"));
var xlogyGrad = defineOp("xlogyGrad", { dy: dy3, x: x2, y }, {}, severalResults("x", "y"));

// js/index.js
init_node_globals();

// js/types.js
init_node_globals();

// js/runtime/lifecycle.js
init_node_globals();

// js/runtime/node.js
init_node_globals();
var import_node_buffer = __toESM(require_node_buffer(), 1);
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_url = __toESM(require_node_url(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);
var import_embedded = require("./node-embedded.cjs");

// js/runtime/limits.js
init_node_globals();
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function readIfThere(path) {
  if (process.versions.deno) return "";
  try {
    return (0, import_node_fs.readFileSync)(path, "utf8");
  } catch {
    return "";
  }
}
var lineage = (group) => group === "/" ? [group] : [group, ...lineage(import_node_path.posix.dirname(group))];
function cpuQuota(read = readIfThere) {
  const groups = read("/proc/self/cgroup");
  const version1 = /^\d+:(?:\w+,)*cpu(?:,\w+)*:(\/.*)$/m.exec(groups)?.[1];
  const version2 = /^0::(\/.*)$/m.exec(groups)?.[1];
  const readSetting = (...path) => read(import_node_path.posix.join("/sys/fs/cgroup", ...path));
  const limitOf = (group) => {
    const [quota, period] = version1 ? ["quota", "period"].map((name) => readSetting("cpu", group, `cpu.cfs_${name}_us`)) : readSetting(group, "cpu.max").split(" ");
    const cores = Number(quota) / Number(period);
    return cores > 0 ? Math.max(1, Math.floor(cores)) : Infinity;
  };
  return Math.min(...lineage(version1 ?? version2 ?? "/").map(limitOf));
}
function freeAddressSpace() {
  const limit = /^Max address space +(\d+)/m.exec(readIfThere("/proc/self/limits"))?.[1];
  if (!limit) return Infinity;
  const usedKiB = /^VmSize:\s+(\d+)/m.exec(readIfThere("/proc/self/status"))?.[1];
  return Number(limit) - 1024 * Number(usedKiB);
}

// js/runtime/node.js
var ADDRESS_SPACE_PER_WORKER = 2 ** 30;
var ADDRESS_SPACE_ADVICE = "Raise the limit on address space (ulimit -v), or run Node with --disable-wasm-trap-handler.";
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
var { fill } = import_node_buffer.Buffer.prototype;
var platform = {
  mayBlock: true,
  cores: () => Math.min((0, import_node_os.availableParallelism)(), cpuQuota()),
  threadObstacle(workers) {
    if (process.versions.bun) {
      return "Bun runs on one thread, because Bun 1.3 can crash when a worker ends.";
    }
    if (process.permission?.has("worker") === false) {
      return "Node's permission model withholds workers. Run it with --allow-worker.";
    }
    if (freeAddressSpace() < workers * ADDRESS_SPACE_PER_WORKER) {
      return `There is no room for workers. ${ADDRESS_SPACE_ADVICE}`;
    }
  },
  memoryObstacle: () => freeAddressSpace() < Infinity ? ADDRESS_SPACE_ADVICE : void 0,
  locateWasm: toUrl,
  locateWorker: toUrl,
  // At once: an idle Node holds back an asynchronous result until all background work has ended.
  compile: async (url) => new WebAssembly.Module(url ? (0, import_node_fs2.readFileSync)(url) : import_node_buffer.Buffer.from(import_embedded.wasmInBase64, "base64")),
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
  // V8's `set` copies shared memory a word at a time. Node's `fill` is a memcpy, four times as fast;
  // Deno's is a loop in JavaScript.
  copyBytes: process.versions.deno ? void 0 : (from, to) => fill.call(to, from)
};

// js/runtime/instance.js
init_node_globals();

// js/bridge/host.js
init_node_globals();

// js/bridge/copy-bytes.js
init_node_globals();
var PART_BYTES = 2 ** 15;
var realigned;
function setBytes(from, to) {
  if ((from.byteOffset - to.byteOffset & 7) === 0) return to.set(from);
  realigned ?? (realigned = new ArrayBuffer(PART_BYTES + 8));
  for (let done = 0; done < from.length; done += PART_BYTES) {
    const part = from.subarray(done, done + PART_BYTES);
    const copy = new Uint8Array(realigned, to.byteOffset & 7, part.length);
    copy.set(part);
    to.set(copy, done);
  }
}

// js/bridge/host.js
var LONG_RUN = 256;
var [LARGE_RESULT, MAX_RESULT_BUFFER] = [2048, 2 ** 32];
var bytesOf = ({ items, byteOffset, type }, first, count) => new Uint8Array(items.buffer, byteOffset + first * type.bytes, count * type.bytes);
function createHost({ copyBytes = setBytes, resultBuffer }) {
  const copyRun = (from, first, count, address) => copyBytes(bytesOf(from, first, count), heapRange(UINT8, address, count * from.type.bytes));
  return {
    refuse,
    /** @type {Copy} */
    copyIn(from, first, count, address) {
      const { items, itemType, type, view } = from;
      if (!view) return copyRun(from, first, count, address);
      if (view.step === 1 && view.length * type.bytes >= LONG_RUN) {
        return forEachRun(
          view,
          first,
          count,
          (start2, length, done) => copyRun(from, start2, length, address + done * type.bytes)
        );
      }
      const heap = heapView(itemType, address + count * type.bytes);
      const parts = type.bytes / itemType.bytes;
      gather(items, view, parts, first, count, heap, address / itemType.bytes);
    },
    /** @type {Copy} */
    copyOut: (to, first, count, address) => copyBytes(heapRange(UINT8, address, count * to.type.bytes), bytesOf(to, first, count)),
    /** A new result. Unset if memory is out. @param {number} dtype @param {number} size */
    create(dtype, size) {
      const type = TYPES[dtype];
      const bytes = size * type.bytes;
      const isLarge = bytes > LARGE_RESULT && bytes <= MAX_RESULT_BUFFER;
      try {
        const array = new type.Array(
          isLarge && resultBuffer ? resultBuffer(bytes) : size * type.parts
        );
        return arrayOperand(array, type);
      } catch {
        return void 0;
      }
    }
  };
}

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
        wasmExports["I"]();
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
          registerTLSInit(wasmExports["P"]);
          wasmTable = wasmExports["N"];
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
      function jsCopyIn(handle, first, count, to) {
        Module2["host"].copyIn(Emval.toValue(handle), first, count, to);
      }
      function jsCopyOut(handle, first, count, from) {
        Module2["host"].copyOut(Emval.toValue(handle), first, count, from);
      }
      function jsCreate(dtype, size) {
        const result = Module2["host"].create(dtype, size);
        return result ? Emval.toHandle(result) : 0;
      }
      function jsRefuse(isTypeError, message, length) {
        Module2["host"].refuse(isTypeError, message, length);
      }
      var wasmImports;
      function assignWasmImports() {
        wasmImports = { x: ___pthread_create_js, m: __embind_register_bigint, s: __embind_register_bool, H: __embind_register_emval, l: __embind_register_float, b: __embind_register_function, h: __embind_register_integer, e: __embind_register_memory_view, r: __embind_register_std_string, i: __embind_register_std_wstring, v: __embind_register_void, A: __emscripten_init_main_thread_js, u: __emscripten_notify_mailbox_postmessage, y: __emscripten_receive_on_main_thread_js, o: __emscripten_thread_cleanup, z: __emscripten_thread_mailbox_await, C: __emscripten_thread_set_strongref, q: __emval_decref, E: __emval_new_cstring, G: __emval_new_object, F: __emval_set_property, j: __emval_take_value, p: _emscripten_check_blocking_allowed, B: _emscripten_exit_with_live_runtime, g: _emscripten_get_now, t: _emscripten_resize_heap, w: _exit, n: _fd_write, k: formatNumber, d: jsCopyIn, f: jsCopyOut, D: jsCreate, c: jsRefuse, a: wasmMemory };
      }
      var wasmExports = await createWasm();
      var ___wasm_call_ctors = () => (___wasm_call_ctors = wasmExports["I"])();
      var ___getTypeName = (a0) => (___getTypeName = wasmExports["J"])(a0);
      var __embind_initialize_bindings = () => (__embind_initialize_bindings = wasmExports["K"])();
      var _malloc = (a0) => (_malloc = wasmExports["L"])(a0);
      var _free = (a0) => (_free = wasmExports["M"])(a0);
      var _pthread_self = () => (_pthread_self = wasmExports["O"])();
      var __emscripten_tls_init = () => (__emscripten_tls_init = wasmExports["P"])();
      var __emscripten_thread_init = (a0, a1, a2, a3, a4, a5) => (__emscripten_thread_init = wasmExports["Q"])(a0, a1, a2, a3, a4, a5);
      var __emscripten_thread_crashed = () => (__emscripten_thread_crashed = wasmExports["R"])();
      var __emscripten_run_on_main_thread_js = (a0, a1, a2, a3, a4) => (__emscripten_run_on_main_thread_js = wasmExports["S"])(a0, a1, a2, a3, a4);
      var __emscripten_thread_free_data = (a0) => (__emscripten_thread_free_data = wasmExports["T"])(a0);
      var __emscripten_thread_exit = (a0) => (__emscripten_thread_exit = wasmExports["U"])(a0);
      var __emscripten_check_mailbox = () => (__emscripten_check_mailbox = wasmExports["V"])();
      var _emscripten_stack_set_limits = (a0, a1) => (_emscripten_stack_set_limits = wasmExports["W"])(a0, a1);
      var __emscripten_stack_restore = (a0) => (__emscripten_stack_restore = wasmExports["X"])(a0);
      var __emscripten_stack_alloc = (a0) => (__emscripten_stack_alloc = wasmExports["Y"])(a0);
      var _emscripten_stack_get_current = () => (_emscripten_stack_get_current = wasmExports["Z"])();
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
    const fix = platform.memoryObstacle?.() ?? "";
    throw new Error(`init: cannot reserve a shared memory (${cause}). ${fix}`.trim(), { cause });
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
var DEMAND = { nanos: 2e7, withinMs: 1e3 };
function withinPatience(outcome) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`no answer in ${PATIENCE_MS} ms`)),
      PATIENCE_MS
    );
    outcome.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
var obstacleTo = (workers) => platform.threadObstacle(workers) ?? (typeof SharedArrayBuffer === "undefined" ? "Threads need SharedArrayBuffer, which this engine has switched off." : void 0);
function blameScript(cause, url) {
  if (!url) throw cause;
  const fix = `Check that ${url} may run, or give the script's location as workerUrl.`;
  throw new Error(`${cause.message}. ${fix}`, { cause });
}
var Pool = class {
  #instance;
  #workerUrl;
  /** Each worker, and the promise of its end. @type {Map<PoolWorker, Promise<unknown>>} */
  #workers = /* @__PURE__ */ new Map();
  #isStopped = false;
  /** @param {Instance} instance @param {string | URL} [workerUrl] */
  constructor(instance2, workerUrl) {
    this.#instance = instance2;
    this.#workerUrl = workerUrl;
  }
  /**
   * Starts as many workers as it can.
   * @param {number} threads the caller included
   * @returns {Promise<{ threads: number, reason?: string }>}
   */
  async start(threads) {
    const wanted = threads - 1;
    if (wanted === 0) return { threads };
    const obstacle = obstacleTo(wanted);
    if (obstacle) return { threads: 1, reason: obstacle };
    platform.endIdleWaits?.();
    const starts = await Promise.allSettled(Array.from({ length: wanted }, () => this.#add()));
    const failures = starts.filter((start2) => start2.status === "rejected");
    if (this.#workers.size > 0) this.#endWhenIdle(this.#workers.size, IDLE_MS.first);
    if (failures.length === 0) return { threads };
    const reason = `${failures.length} of ${wanted} workers did not start: ${failures[0].reason.message}`;
    return { threads: threads - failures.length, reason };
  }
  /** Lets each thread return, which frees its stack and ends its worker. */
  async stop() {
    this.#isStopped = true;
    watchCalls(void 0);
    this.#instance.stopWorkers();
    const ends = [...this.#workers].map(([worker, ended]) => {
      worker.ref?.();
      return withinPatience(ended).catch(() => worker.terminate());
    });
    await Promise.all(ends);
  }
  /** @param {number} count of workers @param {number} idleMs */
  async #endWhenIdle(count, idleMs) {
    if (!platform.idleWait) return;
    for (let idle = 0; idle < idleMs; ) {
      const work = this.#instance.sharableNanos();
      const isReplaced = !await platform.idleWait(IDLE_MS.step);
      if (this.#isStopped) return;
      if (isReplaced) break;
      idle = this.#instance.sharableNanos() === work ? idle + IDLE_MS.step : 0;
    }
    this.#instance.stopWorkers();
    let nextEnd;
    let missing = count;
    this.#onDemand(() => {
      nextEnd ?? (nextEnd = this.#endWhenIdle(count, Math.min(2 * idleMs, IDLE_MS.most)));
      if (obstacleTo(missing)) return;
      for (; missing > 0; missing--) this.#add({ atOnce: true }).catch(() => {
      });
    });
  }
  /**
   * Calls `action` from the op that brings enough work, since the event loop may never turn.
   * If a timeout interrupts it, a later op calls it again.
   * @param {() => void} action
   */
  #onDemand(action) {
    let work = this.#instance.sharableNanos();
    let period = { start: -Infinity, work };
    watchCalls(() => {
      const total = this.#instance.sharableNanos();
      if (total === work) return;
      const now = import_node_perf_hooks.performance.now();
      if (now - period.start > DEMAND.withinMs) period = { start: now, work };
      work = total;
      if (work - period.work < DEMAND.nanos) return;
      action();
      watchCalls(void 0);
    });
  }
  async #add({ atOnce = false } = {}) {
    const url = platform.locateWorker(this.#workerUrl);
    const worker = platform.spawn(url);
    if (atOnce) worker.unref?.();
    const end = async () => {
      worker.onerror = null;
      await worker.terminate();
      this.#workers.delete(worker);
    };
    try {
      const loaded = loadWorker(this.#instance, worker);
      if (!atOnce) await withinPatience(loaded).catch((error) => blameScript(error, url));
      const returned = startThread(this.#instance, worker);
      this.#workers.set(worker, Promise.all([loaded, returned]).then(end, end));
      worker.unref?.();
    } catch (error) {
      end();
      throw error;
    }
  }
};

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
  pool = new Pool(instance, workerUrl);
  const result = await pool.start(threads ?? Math.min(platform.cores(), MAX_DEFAULT_THREADS));
  attach();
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
  detach();
  return enqueue(async () => {
    detach();
    await pool?.stop();
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  BFLOAT16,
  COMPLEX128,
  COMPLEX64,
  FLOAT16,
  FLOAT32,
  FLOAT64,
  INT32,
  INT64,
  INT8,
  RESULT_TYPES,
  TYPES,
  UINT16,
  UINT8,
  allocate,
  attach,
  badNumber,
  checkOptions,
  checkText,
  copyOf,
  defineOp,
  describe,
  describeShape,
  detach,
  enter,
  entropy,
  foldIn,
  forEachRun,
  fromData,
  gather,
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
  pick,
  refuse,
  scalarSummary,
  seed,
  seedParts,
  severalResults,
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
  toView,
  topK,
  topLogProbs,
  truncatedNormalLogProb,
  truncatedNormalLogProbGrad,
  truncatedNormalQuantile,
  truncatedNormalQuantileGrad,
  typeNamed,
  typeOfArray,
  viewOf,
  watchCalls,
  xlog1py,
  xlog1pyGrad,
  xlogy,
  xlogyGrad
});
