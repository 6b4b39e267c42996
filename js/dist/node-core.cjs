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
  Call: () => Call,
  FLOAT16: () => FLOAT16,
  FLOAT32: () => FLOAT32,
  FLOAT64: () => FLOAT64,
  INT32: () => INT32,
  INT8: () => INT8,
  NO_OPTIONS: () => NO_OPTIONS,
  RESULT_TYPES: () => RESULT_TYPES,
  TYPES: () => TYPES,
  UINT16: () => UINT16,
  UINT8: () => UINT8,
  allocate: () => allocate,
  badNumber: () => badNumber,
  badType: () => badType,
  checkOptions: () => checkOptions,
  checkText: () => checkText,
  copyOf: () => copyOf,
  describe: () => describe,
  describeShape: () => describeShape,
  encoder: () => encoder,
  entropy: () => entropy,
  foldIn: () => foldIn,
  forEachRun: () => forEachRun,
  fromData: () => fromData,
  gather: () => gather,
  init: () => init,
  input: () => input,
  isShortTag: () => isShortTag,
  itemTypeOf: () => itemTypeOf,
  joinTags: () => joinTags,
  klDivergence: () => klDivergence,
  l2Loss: () => l2Loss,
  l2LossGrad: () => l2LossGrad,
  logSoftmax: () => logSoftmax,
  logSoftmaxGrad: () => logSoftmaxGrad,
  logSumExp: () => logSumExp,
  logSumExpGrad: () => logSumExpGrad,
  newArray: () => newArray,
  oneScalarSummary: () => oneScalarSummary,
  output: () => output,
  pick: () => pick,
  scalarSummary: () => scalarSummary,
  shortScalarRecord: () => shortScalarRecord,
  shortScalarSummary: () => shortScalarSummary,
  shutdown: () => shutdown,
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
function badNumber(op, name, rule, value) {
  const Refusal = typeof value === "number" ? RangeError : TypeError;
  return new Refusal(`${op}: ${name} must be ${rule}, not ${describe(value)}`);
}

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
var [FLOAT16, BFLOAT16, FLOAT32, FLOAT64, , , INT8, UINT8, , UINT16, INT32] = TYPES;
var RESULT_TYPES = TYPES.slice(0, INT8.code);
var TYPE_BY_NAME = new Map(TYPES.map((type) => [type.name, type])).set("bool", UINT8);
function typeNamed(name) {
  if (name === "float32") return FLOAT32;
  return name === "float64" ? FLOAT64 : TYPE_BY_NAME.get(name);
}
var TYPE_BY_ARRAY = new Map([
  ...TYPES.slice(INT8.code).map((type) => (
    /** @type {const} */
    [type.Array.name, type]
  )),
  ["Uint8ClampedArray", UINT8],
  ["Float16Array", FLOAT16]
]);
var arrayName = (
  /** @type {(this: unknown) => string | undefined} */
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag)?.get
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
  if (type.code <= BFLOAT16.code) return UINT16;
  return type.parts === 1 ? type : TYPES[type.code - 2];
}
function toType(op, name, dtype, allowed) {
  const type = typeNamed(dtype);
  if (type && allowed.includes(type)) return type;
  throw badType(op, name, dtype, allowed);
}
function badType(op, name, dtype, allowed) {
  const names = allowed.map((each) => each.name).join(", ");
  return new TypeError(`${op}: ${name} must be one of ${names}, not ${describe(dtype)}`);
}
function newArray(op, type, size) {
  try {
    return new type.Array(size * type.parts);
  } catch (cause) {
    throw new RangeError(`${op}: out of memory for ${size} elements of ${type.name}`, { cause });
  }
}

// js/bridge/heap.js
init_node_globals();
var memory;
var stackWords;
var views = [];
var bytesInView = 0;
var residentBuffers = /* @__PURE__ */ new WeakSet();
var latestResidentBuffer;
function setMemory(wasmMemory) {
  memory = wasmMemory;
  stackWords = new Int32Array(memory.buffer);
}
function heapView(type, end) {
  if (end > bytesInView) {
    const { buffer } = memory;
    views = TYPES.map((each) => new each.Array(buffer));
    bytesInView = buffer.byteLength;
  }
  return views[type.code];
}
var lastRange = { code: -1, address: 0, length: 0, view: (
  /** @type {any} */
  void 0
) };
function heapRange(type, address, length) {
  if (lastRange.address !== address || lastRange.length !== length || lastRange.code !== type.code) {
    const start2 = address / type.bytes;
    lastRange.view = heapView(type, address + length * type.bytes).subarray(start2, start2 + length);
    lastRange.code = type.code;
    lastRange.address = address;
    lastRange.length = length;
  }
  return lastRange.view;
}
var allocations = /* @__PURE__ */ new WeakMap();
function residentArray(type, address, size) {
  const { buffer } = memory;
  residentBuffers.add(latestResidentBuffer = buffer);
  const array = new type.Array(buffer, address, size * type.parts);
  allocations.set(array, { isDisposed: false });
  return array;
}
var allocationOf = (array) => allocations.get(array);
var isInHeap = (buffer) => buffer === latestResidentBuffer || residentBuffers.has(buffer);

// js/bridge/module.js
init_node_globals();

// js/bridge/host.js
init_node_globals();

// js/bridge/operand.js
init_node_globals();
var [TYPED, PLAIN, ABSENT, REQUESTED] = [0, 1, 2, 3];
var NO_ITEMS = new Float64Array(0);
var Operand = class {
  /**
   * @param {any} array A typed array of elements, of their parts, or of their bytes.
   * @param {ElementType} type @param {ElementType} itemType That of `array` itself.
   */
  constructor(array, type, itemType = type) {
    this.given = array;
    this.Float16Array = itemType === FLOAT16 ? array.constructor : void 0;
    this.items = this.Float16Array ? new Uint16Array(array.buffer, array.byteOffset, array.length) : array;
    this.type = type;
    this.itemType = itemType;
    this.length = array === NO_ITEMS ? 0 : this.items.length;
    this.size = type === itemType ? this.length : this.length * itemType.bytes / type.bytes;
    this.shape = void 0;
    this.view = void 0;
    this.origin = TYPED;
    this.isBorrowed = false;
    this.number = 0;
    this.result = void 0;
    this.byteOffset = array === NO_ITEMS ? 0 : this.items.byteOffset;
    this.isResident = this.byteOffset !== 0 && isInHeap(this.items.buffer);
    this.allocation = this.isResident ? allocationOf(array) : void 0;
  }
};
var SCALAR_SHAPE = [];
function numberOperand(number) {
  const operand = new Operand(NO_ITEMS, FLOAT64);
  operand.size = 1;
  operand.shape = SCALAR_SHAPE;
  operand.origin = PLAIN;
  operand.number = number;
  return operand;
}
function absentOperand(type) {
  const operand = new Operand(NO_ITEMS, type ?? FLOAT64, FLOAT64);
  operand.origin = type ? REQUESTED : ABSENT;
  return operand;
}

// js/bridge/strided.js
init_node_globals();
function toView(op, name, shape, { stride, offset = 0 }, available) {
  stride ?? (stride = shape.map((_, axis) => shape.slice(axis + 1).reduce((size, dim) => size * dim, 1)));
  if (!Array.isArray(stride) || stride.length !== shape.length || ![...stride].every(Number.isInteger)) {
    throw new TypeError(
      `${op}: ${name}.stride must be an array of ${shape.length} integers, not ${describe(stride)}`
    );
  }
  if (!Number.isInteger(offset)) {
    throw new TypeError(`${op}: ${name}.offset must be an integer, not ${describe(offset)}`);
  }
  if (shape.includes(0)) return { offset: 0, length: 0, step: 1, outer: [] };
  const axes = [];
  let [lowest, highest] = [offset, offset];
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    const [dim, step2, inner] = [shape[axis], stride[axis], axes.at(-1)];
    lowest += Math.min(0, (dim - 1) * step2);
    highest += Math.max(0, (dim - 1) * step2);
    if (inner && step2 === inner.dim * inner.step) inner.dim *= dim;
    else if (dim > 1) axes.push({ dim, step: step2 });
  }
  if (lowest < 0 || highest >= available) {
    throw new RangeError(
      `${op}: ${name}, with shape ${describeShape(shape)}, stride ${describeShape(stride)} and offset ${offset}, reaches outside the ${available} elements of its data`
    );
  }
  const [{ dim: length, step } = { dim: 1, step: 1 }, ...outer] = axes;
  return { offset, length, step, outer };
}
function forEachRun({ offset, length, step, outer }, first, count, visit) {
  let run = Math.floor(first / length);
  for (let done = 0, skipped = first % length; done < count; run++, skipped = 0) {
    let start2 = offset + skipped * step;
    for (let axis = 0, index = run; axis < outer.length; axis++) {
      const { dim, step: step2 } = outer[axis];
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
  const [start2, end] = [view.offset, view.offset + size].map(
    (i) => i * type.bytes / itemType.bytes
  );
  const part = new Operand((given ?? items).subarray(start2, end), type, itemType);
  return Object.assign(part, { given: given && part.given, origin, allocation, Float16Array });
}
function copyOf({ items, itemType, type, view, size, shape }) {
  const parts = type.bytes / itemType.bytes;
  const data = new itemType.Array(view ? size * parts : items);
  if (view) gather(items, view, parts, 0, size, data, 0);
  return { data, shape, dtype: type.name };
}

// js/bridge/host.js
var ROOM = 1024;
var LONG_RUN = 256;
var LARGE_RESULT = 2048;
var MAX_RESULT_BUFFER = 2 ** 32;
var platform;
var refusal;
function setPlatform(memories) {
  platform = memories;
}
function takeRefusal(op) {
  const taken = refusal;
  refusal = void 0;
  return taken && new taken.Refusal(`${op}: ${taken.message}`);
}
var operandOf = (value) => value instanceof Operand ? value : new Operand(
  value,
  /** @type {any} */
  typeOfArray(value)
);
var bytesOf = ({ items, byteOffset, type }, first, count) => new Uint8Array(items.buffer, byteOffset + first * type.bytes, count * type.bytes);
var copyRunIn = (from, first, count, address) => platform.copyBytes(
  bytesOf(from, first, count),
  heapRange(UINT8, address, count * from.type.bytes)
);
function gatherIn(from, view, first, count, address) {
  const { items, itemType, type } = from;
  if (view.step === 1 && view.length * type.bytes >= LONG_RUN) {
    forEachRun(
      view,
      first,
      count,
      (start2, length, done) => copyRunIn(from, start2, length, address + done * type.bytes)
    );
  } else {
    const heap = heapView(itemType, address + count * type.bytes);
    gather(items, view, type.bytes / itemType.bytes, first, count, heap, address / itemType.bytes);
  }
}
function readIntegers(integers, address) {
  const words = stackWords;
  for (let i = 0; i < integers.length; i++) words[(address >> 2) + i] = integers[i];
  return integers.length;
}
var host = {
  readIntegers,
  /**
   * Sets the fields of a C++ Tensor, given their addresses, and copies a small input to `room`.
   * Returns the rank, or its complement if the core has no more need of an input.
   * @type {(value: unknown, ...addresses: number[]) => number}
   */
  describe(value, dtype, origin, data, skew, size, extents, room) {
    const operand = operandOf(value);
    const { items, itemType, type, byteOffset, shape } = operand;
    const words = stackWords;
    const isDirect = !operand.view && (byteOffset & type.partBytes - 1) === 0;
    let address = isDirect && operand.isResident ? byteOffset : 0;
    if (room !== 0 && address === 0 && !operand.view && operand.size * type.bytes <= ROOM) {
      address = room;
      if (items === NO_ITEMS) heapView(FLOAT64, room)[room >> 3] = operand.number;
      else heapView(itemType, room).set(items, room / itemType.bytes);
    }
    words[dtype >> 2] = type.code;
    words[origin >> 2] = operand.origin;
    words[data >> 2] = address;
    words[skew >> 2] = isDirect ? byteOffset & 7 : 0;
    words[size >> 2] = words[extents >> 2] = operand.size;
    const rank = shape ? readIntegers(shape, extents) : 1;
    return room !== 0 && address !== 0 ? ~rank : rank;
  },
  /** @param {unknown} value @param {number} first @param {number} count @param {number} address */
  copyIn(value, first, count, address) {
    const from = operandOf(value);
    if (count === 0) return;
    if (from.view) gatherIn(from, from.view, first, count, address);
    else copyRunIn(from, first, count, address);
  },
  /** @param {number} address @param {unknown} value @param {number} first @param {number} count */
  copyOut(address, value, first, count) {
    const to = operandOf(value);
    if (count === 0) return;
    platform.copyBytes(heapRange(UINT8, address, count * to.type.bytes), bytesOf(to, first, count));
  },
  /** Gives an absent result its array. False if memory is out. @param {Operand} result @param {number} dtype @param {number} size */
  create(result, dtype, size) {
    const type = result.type = TYPES[dtype];
    const bytes = size * type.bytes;
    const isLarge = bytes > LARGE_RESULT && bytes <= MAX_RESULT_BUFFER;
    try {
      result.items = new type.Array(isLarge ? platform.resultBuffer(bytes) : size * type.parts);
    } catch {
      return false;
    }
    return true;
  },
  /**
   * Makes a finished result a tensor. `room` holds its elements if it is small.
   * @type {(value: unknown, ...description: number[]) => void}
   */
  deliver(value, dtype, size, rank, extents, room) {
    const result = operandOf(value);
    const type = TYPES[dtype];
    const words = stackWords;
    const shape = new Array(rank);
    for (let axis = 0; axis < rank; axis++) shape[axis] = words[(extents >> 2) + axis];
    const isFresh = result.origin >= ABSENT;
    if (room !== 0) {
      if (isFresh) result.items = new type.Array(size * type.parts);
      const itemType = isFresh ? itemTypeOf(type) : result.itemType;
      result.items.set(heapRange(itemType, room, size * type.bytes / itemType.bytes));
    }
    result.result = { data: isFresh ? result.items : result.given, shape, dtype: type.name };
  },
  /** @param {boolean} isTypeError @param {number} address @param {number} length */
  refuse(isTypeError, address, length) {
    const message2 = new import_node_util.TextDecoder().decode(heapRange(UINT8, address, length).slice());
    refusal = { Refusal: isTypeError ? TypeError : RangeError, message: message2 };
  }
};

// js/bridge/module.js
var core;
var isAttached = false;
var emptyStack = 0;
var unfinished;
var watcher;
var ANY_CALL = { abandon() {
} };
function attach(module2, platform3) {
  if (!core) emptyStack = module2.stackSave();
  setMemory(module2.wasmMemory);
  setPlatform(platform3);
  core = module2;
  isAttached = true;
}
function detach() {
  isAttached = false;
  recover();
}
function watchCalls(callback) {
  watcher = callback;
}
function recover() {
  if (!unfinished) return;
  core.recover();
  core.stackRestore(emptyStack);
  unfinished.abandon();
  takeRefusal("");
  unfinished = void 0;
}
function enter(op, call = ANY_CALL) {
  if (op && !isAttached) throw new TypeError(`${op}: call and await init() first`);
  recover();
  unfinished = call;
  return core;
}
function leave(op, returned) {
  const refusal2 = takeRefusal(op);
  unfinished = void 0;
  if (refusal2) throw refusal2;
  watcher?.();
  return returned;
}

// js/bridge/shape.js
init_node_globals();
var MAX_RANK = 32;
var MAX_ELEMENTS = 2 ** 31 - 1;
var nameOfShape = (owner) => owner === void 0 ? "shape" : `${owner}.shape`;
function toShape(op, dims, owner) {
  if (!Array.isArray(dims) && !typeOfArray(dims)) {
    throw new TypeError(
      `${op}: ${nameOfShape(owner)} must be an array of dimensions, not ${describe(dims)}`
    );
  }
  const rank = dims.length;
  if (rank > MAX_RANK) {
    throw new RangeError(
      `${op}: ${nameOfShape(owner)} has rank ${rank}, and the limit is ${MAX_RANK}`
    );
  }
  const shape = new Array(rank);
  for (let axis = 0; axis < rank; axis++) {
    const given = dims[axis];
    const dim = typeof given === "bigint" ? Number(given) : given;
    if (typeof dim !== "number" || (dim & MAX_ELEMENTS) !== dim) {
      throw badNumber(
        op,
        `${nameOfShape(owner)}[${axis}]`,
        `an integer from 0 to ${MAX_ELEMENTS}`,
        dim
      );
    }
    shape[axis] = dim | 0;
  }
  return shape;
}
function sizeOfShape(op, shape, owner) {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) size *= shape[axis];
  if (size <= MAX_ELEMENTS) return size;
  throw new RangeError(
    `${op}: ${nameOfShape(owner)} ${describeShape(shape)} has more elements than the limit of ${MAX_ELEMENTS}`
  );
}

// js/bridge/resident.js
var Resident = class _Resident {
  /** Checked once, for every call. */
  #operand;
  #allocation;
  /** @param {unknown} data @param {number[]} shape @param {ElementType} type */
  constructor(data, shape, type) {
    this.data = data;
    this.shape = Object.freeze([...shape]);
    this.dtype = type.name;
    this.#operand = new Operand(data, type, itemTypeOf(type));
    this.#operand.shape = shape;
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
    const core2 = enter(void 0);
    this.#allocation.isDisposed = true;
    leave("dispose", core2.release(this.#operand.byteOffset));
  }
  [Symbol.dispose ?? /* @__PURE__ */ Symbol.for("Symbol.dispose")]() {
    this.dispose();
  }
};
function allocate(shape, dtype) {
  const op = "allocate";
  const dims = toShape(op, shape);
  const size = sizeOfShape(op, dims);
  const type = toType(op, "dtype", dtype === void 0 ? "float32" : dtype, RESULT_TYPES);
  const address = leave(op, enter(op).allocate(size * type.bytes));
  if (address === 0) {
    throw new RangeError(
      `${op}: out of memory for a ${type.name} tensor of shape ${describeShape(dims)}; the module holds at most 2 GiB, so dispose of others or use an ordinary array`
    );
  }
  return (
    /** @type {any} */
    new Resident(residentArray(type, address, size), dims, type)
  );
}

// js/ops/cross-entropy.js
init_node_globals();

// js/bridge/call.js
init_node_globals();

// js/bridge/arguments.js
init_node_globals();

// js/bridge/arrays.js
init_node_globals();

// js/bridge/nested.js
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

// js/bridge/nested.js
var isList = (value) => Array.isArray(value) || typeOfArray(value) !== void 0;
function nestedShape(op, name, value) {
  const shape = [];
  for (let level = value; isList(level); level = level[0]) {
    if (shape.push(level.length) > MAX_RANK) {
      throw new RangeError(
        `${op}: ${name} is cyclic, or nested deeper than the limit of ${MAX_RANK}`
      );
    }
  }
  return shape;
}
function pathTo(name, shape, index) {
  const dim = shape.at(-1);
  if (dim === void 0) return name;
  return `${pathTo(name, shape.slice(0, -1), Math.floor(index / dim))}[${index % dim}]`;
}
function forEachRow(op, name, value, shape, visit) {
  function descend(list, depth, index) {
    const length = shape[depth];
    if (!isList(list) || list.length !== length) {
      const found = isList(list) ? `has length ${list.length}` : `is ${describe(list)}`;
      const Refusal = isList(list) || typeof list === "number" ? RangeError : TypeError;
      throw new Refusal(
        `${op}: ${name} is ragged: ${pathTo(name, shape.slice(0, depth), index)} ${found}, where shape ${describeShape(shape)} needs an array of length ${length}`
      );
    }
    if (depth === shape.length - 1) return visit(list, index * length);
    for (let i = 0; i < length; i++) descend(list[i], depth + 1, index * length + i);
  }
  if (shape.length > 1) descend(value, 0, 0);
  else visit(value, 0);
}
function toNumber(op, name, shape, index, item) {
  if (typeof item === "bigint") return Number(item);
  const path = pathTo(name, shape, index);
  if (isList(item))
    throw new RangeError(`${op}: ${name} is ragged: ${path} is an array, not a number`);
  const fix = Object(item).shape || Object(item).dims ? "; stack the tensors into one" : "";
  throw new TypeError(`${op}: ${path} must be a number, not ${describe(item)}${fix}`);
}
function copyNumbers(row, i, length, to, first) {
  for (; i < length; i++) {
    const item = row[i];
    if (typeof item !== "number") break;
    to[first + i] = item;
  }
  return i;
}
function flatten(op, name, value, typeOfRow) {
  const shape = nestedShape(op, name, value);
  const size = sizeOfShape(op, shape, name);
  const length = shape[shape.length - 1];
  let firstTyped;
  let isUniform = true;
  forEachRow(op, name, value, shape, (row, first) => {
    if (Array.isArray(row)) {
      isUniform = false;
      if (size > 0 && typeof row[0] !== "number") toNumber(op, name, shape, first, row[0]);
    } else {
      const itemType = (
        /** @type {ElementType} */
        typeOfArray(row)
      );
      const type = typeOfRow(row, itemType);
      firstTyped ?? (firstTyped = { row, itemType, type });
      isUniform && (isUniform = itemType === firstTyped.itemType);
    }
  });
  if (firstTyped && isUniform) {
    const { row, itemType, type } = firstTyped;
    let data2 = newArray(op, itemTypeOf(type), size);
    if (itemType === FLOAT16) data2 = new row.constructor(data2.buffer);
    forEachRow(op, name, value, shape, (row2, first) => data2.set(row2, first));
    return { data: data2, shape, type: (
      /** @type {ElementType} */
      type
    ), isPlain: false };
  }
  const data = borrowDoubles(size) ?? newArray(op, FLOAT64, size);
  forEachRow(op, name, value, shape, (row, first) => {
    const items = Array.isArray(row) ? row : Array.from(row, Number);
    for (let i = 0; (i = copyNumbers(items, i, length, data, first)) < length; i++) {
      data[first + i] = toNumber(op, name, shape, first + i, items[i]);
    }
  });
  return { data, shape, type: void 0, isPlain: !firstTyped };
}

// js/bridge/arrays.js
var BYTE_HOLDERS = ["a Uint8Array", "a DataView", "an ArrayBuffer", "a SharedArrayBuffer"];
var ANY_DTYPE = "'float32', or whichever its bytes hold";
var detached = (op, name) => new TypeError(`${op}: ${name} cannot be read: its buffer is detached or has shrunk`);
var ambiguous = (op, name, what, dtypes) => new TypeError(
  `${op}: ${name} is ${what} with no dtype, which is ambiguous: pass { data, shape, dtype } with dtype ${dtypes}`
);
var wrongData = (op, name, type, found) => new TypeError(
  `${op}: ${name} has dtype ${type.name}, so its data must be a ${type.Array.name}${type.code <= BFLOAT16.code ? " of raw bits" : ""} or bytes, not ${found}; convert the data, or leave out the dtype`
);
function elementType(op, name, array, itemType, declared, isIntegers) {
  if (declared) {
    if (declared === itemType || itemTypeOf(declared) === itemType) return declared;
    throw wrongData(op, name, declared, describe(array));
  }
  if (itemType === UINT16 && !isIntegers) {
    throw ambiguous(op, name, "a Uint16Array", "'float16', 'bfloat16' or 'uint16'");
  }
  if (itemType === UINT8 && "readFloatLE" in array)
    throw ambiguous(op, name, "a Buffer", ANY_DTYPE);
  return itemType;
}
function fromTypedArray(op, name, array, type, itemType) {
  let operand;
  try {
    operand = new Operand(array, type, itemType);
    if (operand.size === 0) array.at(0);
  } catch {
    throw detached(op, name);
  }
  if (operand.allocation?.isDisposed) throw new TypeError(`${op}: ${name} has been disposed`);
  if (Number.isInteger(operand.size)) return operand;
  throw new RangeError(
    `${op}: ${name} has ${array.byteLength} bytes, which is not a whole number of ${type.name} elements`
  );
}
function fromBytes(op, name, data, declared) {
  if (!declared) throw ambiguous(op, name, describe(data), ANY_DTYPE);
  let bytes = data;
  try {
    if (!("buffer" in data)) bytes = new Uint8Array(data);
    else if (!typeOfArray(data))
      bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  } catch {
    throw detached(op, name);
  }
  return fromTypedArray(op, name, bytes, declared, UINT8);
}
function fromNested(op, name, rows, declared, isIntegers) {
  const flat = flatten(
    op,
    name,
    rows,
    (row, itemType) => elementType(op, name, row, itemType, declared, isIntegers)
  );
  let { data, type = FLOAT64 } = flat;
  if (!flat.type && declared && declared !== FLOAT64 && declared.code < INT8.code) {
    if (declared === FLOAT16 || declared === BFLOAT16) {
      throw wrongData(op, name, declared, "a plain array");
    }
    type = declared;
    data = newArray(op, itemTypeOf(type), data.length);
    data.set(flat.data);
  }
  const operand = fromTypedArray(
    op,
    name,
    data,
    type,
    /** @type {ElementType} */
    typeOfArray(data)
  );
  if (flat.isPlain && !declared) operand.origin = PLAIN;
  if (type.parts === 1) operand.shape = flat.shape;
  operand.given = void 0;
  operand.isBorrowed = !flat.type && data === flat.data;
  return operand;
}
function fromData(op, name, data, declared, isIntegers) {
  const itemType = typeOfArray(data);
  if (itemType && (itemType !== UINT8 || !declared || !BYTE_HOLDERS.includes(describe(data)))) {
    const type = elementType(op, name, data, itemType, declared, isIntegers);
    return fromTypedArray(op, name, data, type, itemType);
  }
  if (Array.isArray(data)) return fromNested(op, name, data, declared, isIntegers);
  return BYTE_HOLDERS.includes(describe(data)) ? fromBytes(op, name, data, declared) : void 0;
}

// js/bridge/arguments.js
var SHAPELESS_KEYS = ["data", "dtype", "type", "shape", "dims"];
function checkReadable(op, name, tensor) {
  const location = tensor.dataLocation ?? "cpu";
  if (tensor.isDisposed === true || location === "none") {
    throw new TypeError(`${op}: ${name} has been disposed`);
  }
  if (location !== "cpu" && location !== "cpu-pinned") {
    throw new TypeError(
      `${op}: ${name} is in ${describe(location)}; await its getData() first, or in Transformers.js that of its ort_tensor`
    );
  }
}
function declaredType(op, name, tensor) {
  const dtype = tensor.dtype ?? tensor.type;
  if (dtype === void 0) return void 0;
  const type = typeNamed(dtype);
  if (type || typeof tensor.pick === "function") return type;
  throw badType(op, `${name}.dtype`, dtype, TYPES);
}
function otherDims(op, name, tensor, data) {
  if (tensor.klass === "Matrix") return [tensor.rows, tensor.columns];
  const other = Object.keys(tensor).find((key) => !SHAPELESS_KEYS.includes(key));
  if (other === void 0 || (data.shape?.length ?? 1) > 1) return void 0;
  throw new TypeError(
    `${op}: ${name} has ${describe(other)} but no shape, which is ambiguous: pass { data, shape }`
  );
}
function fromTensor(op, name, tensor, isIntegers, fallback) {
  checkReadable(op, name, tensor);
  const declared = declaredType(op, name, tensor) ?? fallback;
  const isTfjs = typeof tensor.dataSync === "function";
  const stride = isTfjs || typeof tensor.stride === "function" ? void 0 : tensor.stride ?? tensor.strides;
  const { offset } = tensor;
  const isView = stride !== void 0 || offset !== void 0;
  if (tensor.fortranOrder && !stride) {
    throw new TypeError(`${op}: ${name} has fortranOrder, so it needs a stride`);
  }
  const data = isTfjs ? tensor.dataSync() : tensor.data ?? tensor.cpuData;
  if (data === void 0) return void 0;
  const dims = tensor.shape === void 0 ? tensor.dims : tensor.shape;
  let shape = dims === void 0 && !isView ? void 0 : toShape(op, dims, name);
  const read = (array) => {
    const operand2 = fromData(op, name, array, declared, isIntegers);
    if (operand2) return operand2;
    throw new TypeError(
      `${op}: ${name}.data must be an array or a typed array, not ${describe(data)}`
    );
  };
  let operand;
  if (shape && isView) {
    const size = sizeOfShape(op, shape, name);
    const isNumbers = Array.isArray(data) && typeof data[0] !== "object" && declared?.parts !== 2;
    const isPicked = isNumbers && size < data.length;
    const whole = isPicked ? void 0 : read(data);
    const view = toView(op, name, shape, { stride, offset }, whole?.size ?? data.length);
    operand = whole ? viewOf(whole, view, size) : read(pick(data, view, size));
  } else {
    operand = read(data);
    const other = shape ? void 0 : otherDims(op, name, tensor, operand);
    if (other) shape = toShape(op, other, name);
    if (shape && sizeOfShape(op, shape, name) !== operand.size) {
      throw new RangeError(
        `${op}: ${name} has shape ${describeShape(shape)}, which does not match the ${operand.size} elements of its data`
      );
    }
  }
  if (shape) operand.shape = shape;
  if (isTfjs) operand.given = void 0;
  return operand;
}
function input(op, name, value, isIntegers = false, fallback = void 0) {
  if (typeof value === "number" || typeof value === "bigint") return numberOperand(Number(value));
  let operand = Resident.operandOf(value);
  if (operand) return operand;
  if (typeof value === "object" && value !== null) {
    const isArray = Array.isArray(value) || ArrayBuffer.isView(value) || typeOfArray(value);
    if (!isArray) operand = fromTensor(op, name, value.ort_tensor ?? value, isIntegers, fallback);
    operand ?? (operand = fromData(op, name, value, fallback, isIntegers));
  }
  if (!operand) {
    const keys = describe(value) === "an object" ? Object.keys(value).slice(0, 3).map(describe) : [];
    const found = describe(value) + (keys.length > 0 ? ` with ${keys.join(", ")}` : "");
    throw new TypeError(
      `${op}: ${name} must be a number, an array, a typed array or a tensor, not ${found}`
    );
  }
  if (operand.size <= MAX_ELEMENTS) return operand;
  throw new RangeError(
    `${op}: ${name} has ${operand.size} elements, and the limit is ${MAX_ELEMENTS}`
  );
}
function output(op, name, out, type, isComplex) {
  const isCandidate = typeof out === "object" && out !== null && !Array.isArray(out);
  let operand = isCandidate ? input(op, name, out, true) : void 0;
  if (operand?.given === void 0) {
    throw new TypeError(
      `${op}: ${name} must be a typed array, or a contiguous, writable tensor over one, not ${describe(out)}`
    );
  }
  if (isComplex) type = TYPES.find((each) => each.parts > 1 && each.Array === operand?.type.Array);
  if (type && operand.type !== type && operand.type.Array === type.Array) {
    operand = input(op, name, out, true, type);
  }
  if (!type || operand.type === type) return operand;
  throw new TypeError(`${op}: ${name} is ${operand.type.name}, but the result is ${type.name}`);
}

// js/bridge/options.js
init_node_globals();
var NO_OPTIONS = {};
function checkOptions(op, options, names, owner) {
  if (options === void 0) return NO_OPTIONS;
  if (typeof options !== "object" || options === null || /** @type {any} */
  options[Symbol.iterator]) {
    const rule = owner ? `${owner} must be { ${names.join(", ")} }` : "options must be an object";
    throw new TypeError(`${op}: ${rule}, not ${describe(options)}`);
  }
  for (const name in options) {
    let known = 0;
    while (known < names.length && names[known] !== name) known++;
    if (known < names.length) continue;
    const [unknown, all] = [describe(name), names.join(", ") || "none"];
    throw new TypeError(
      owner ? `${op}: ${owner} has ${unknown}, but the results are: ${all}` : `${op}: unknown option ${unknown}; the options are: ${all}`
    );
  }
  return options;
}

// js/bridge/overlap.js
init_node_globals();
var endOf = ({ byteOffset, length, itemType }) => byteOffset + length * itemType.bytes;
var rangesMeet = (a, b) => Math.max(a.byteOffset, b.byteOffset) < Math.min(endOf(a), endOf(b));
var isOneMemory = (a, b) => a.isResident && b.isResident || a.items.buffer === b.items.buffer;
var isShared = ({ items }) => items.buffer[Symbol.toStringTag] !== "ArrayBuffer";
function mayClobber(op, out, input2, isInPlaceSafe) {
  if (!rangesMeet(out, input2)) return false;
  const isWhole = out.byteOffset === input2.byteOffset && endOf(out) === endOf(input2) && out.size === input2.size && !input2.view;
  if (isWhole && isInPlaceSafe) return false;
  if (!isOneMemory(out, input2)) return isShared(out) && isShared(input2);
  if (isWhole || input2.view) return true;
  throw new RangeError(
    `${op}: out overlaps part of an input; it must be separate from each input, or the same as it`
  );
}
function checkSeparate(op, outs) {
  if (outs.some((a, i) => outs.some((b, j) => i < j && rangesMeet(a, b) && isOneMemory(a, b)))) {
    throw new RangeError(`${op}: two results in out overlap; they must be separate`);
  }
}

// js/bridge/seed.js
init_node_globals();
var WORD = 2 ** 32;
function partsOf(op, seed) {
  if (Array.isArray(seed)) return seed;
  if (typeof seed !== "object" || seed === null) {
    throw new TypeError(`${op}: seed must be an array of two integers, not ${describe(seed)}`);
  }
  const isView = (seed.stride ?? seed.strides ?? seed.offset) !== void 0;
  if (Array.isArray(seed.data) && !isView) return seed.data;
  const { items, type, size, view } = input(op, "seed", seed, true);
  if (type.code <= BFLOAT16.code || type.parts > 1) {
    throw new TypeError(`${op}: seed must hold integers, not ${type.name}`);
  }
  const isBytes = items.BYTES_PER_ELEMENT !== type.bytes;
  const numbers = isBytes ? new type.Array(new Uint8Array(items).buffer) : items;
  if (!view) return numbers;
  return size === 2 ? pick(numbers, view, size) : { length: size };
}
function seedWords(op, seed) {
  const parts = partsOf(op, seed);
  if (parts.length !== 2) {
    throw new RangeError(`${op}: seed must have two integers, not ${parts.length}`);
  }
  const words = [0, 0, 0, 0];
  for (let i = 0; i < 2; i++) {
    const part = parts[i];
    if (typeof part === "bigint") {
      if (BigInt.asIntN(64, part) !== part) {
        throw new RangeError(
          `${op}: seed[${i}] must fit a signed 64-bit integer, not ${describe(part)}`
        );
      }
      words[2 * i] = Number(BigInt.asIntN(32, part));
      words[2 * i + 1] = Number(part >> 32n);
    } else if (typeof part === "number" && Number.isSafeInteger(part)) {
      words[2 * i] = part | 0;
      words[2 * i + 1] = Math.floor(part / WORD) | 0;
    } else {
      throw badNumber(op, `seed[${i}]`, "a safe integer or a BigInt", part);
    }
  }
  return words;
}

// js/bridge/call.js
var NO_NAMES = [];
var Call = class {
  /** @param {string} op @param {object} [options] @param {readonly string[]} names The options'. */
  constructor(op, options, names = NO_NAMES) {
    this.op = op;
    this.options = checkOptions(op, options, names);
    this.name = op;
    this.operands = new Array(3);
    this.count = 0;
    this.resultNames = 0;
    this.detours = void 0;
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
    if (value === void 0) {
      throw new TypeError(`${this.op}: the option ${name} is required; it may be infinite`);
    }
    return this.tensor(name, value);
  }
  /** An option that is a number. @param {string} name @param {number} fallback */
  number(name, fallback) {
    const { [name]: value = fallback } = this.options;
    if (typeof value === "number") return value;
    throw badNumber(this.op, name, "a number", value);
  }
  /** An option that is a C++ int. @param {string} name @param {number} fallback */
  integer(name, fallback) {
    const { [name]: value = fallback } = this.options;
    return this.toInteger(name, value);
  }
  /** An argument that is a C++ int. @param {string} name @param {unknown} value */
  toInteger(name, value) {
    if (typeof value === "number" && (value | 0) === value) return value;
    throw badNumber(this.op, name, "a 32-bit integer", value);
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
    const type = dtype === void 0 ? void 0 : toType(this.op, "dtype", dtype, RESULT_TYPES);
    this.resultNames = 1;
    if (out === void 0) return add(this, absentOperand(type));
    let isComplex = false;
    for (let i = 0; i < this.count; i++) isComplex || (isComplex = this.operands[i].type.parts > 1);
    return add(this, safely(this, output(this.op, "out", out, type, isComplex && !type)));
  }
  /** The op's results, from an `out` of some of these names. @param {readonly string[]} names */
  results(names) {
    const outs = checkOptions(this.op, this.options.out, names, "out");
    this.resultNames = names;
    if (outs === NO_OPTIONS) return names.map(() => add(this, absentOperand()));
    const given = names.map(
      (name) => outs[name] === void 0 ? absentOperand() : output(this.op, `out.${name}`, outs[name])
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
};
var add = (call, operand) => call.operands[call.count++] = operand;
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
    itemTypeOf(given.type)
  );
  fresh.given = given.given;
  (call.detours ?? (call.detours = [])).push([fresh, given]);
  return fresh;
}
var copyOn = ([fresh, out]) => out.items.set(new out.itemType.Array(fresh.items.buffer));
function checkIntact(op, { items, length, isResident, allocation }) {
  if (isResident ? !allocation?.isDisposed : length === 0 || items.length >= length) return;
  throw new TypeError(`${op}: an argument was detached, shrunk or disposed during the call`);
}
function tensorOf(call, { origin, items, result }) {
  if (origin < ABSENT || result.dtype !== FLOAT16.name) return result;
  const Float16Array = call.operands.find((operand) => operand?.Float16Array)?.Float16Array;
  return Float16Array ? { ...result, data: new Float16Array(items.buffer) } : result;
}

// js/ops/cross-entropy.js
var SPARSE_OPTIONS = ["axis", "temperature", "ignoreIndex", "dtype", "out"];
var OPTIONS = ["axis", "temperature", "labelSmoothing", "dtype", "out"];
function ignoreIndexOf({ op, options: { ignoreIndex: given } }) {
  if (given === void 0) return NaN;
  const index = typeof given === "bigint" ? Number(given) : given;
  if (Number.isSafeInteger(index)) return index;
  throw badNumber(op, "ignoreIndex", "a safe integer", index);
}
function sparseSoftmaxCrossEntropy(logits, labels, options) {
  const call = new Call("sparseSoftmaxCrossEntropy", options, SPARSE_OPTIONS);
  return call.run(
    call.tensor("logits", logits),
    call.indices("labels", labels),
    call.integer("axis", -1),
    call.number("temperature", 1),
    ignoreIndexOf(call),
    call.result()
  );
}
function sparseSoftmaxCrossEntropyGrad(dy, logits, labels, options) {
  const call = new Call("sparseSoftmaxCrossEntropyGrad", options, SPARSE_OPTIONS);
  return call.run(
    call.tensor("dy", dy),
    call.tensor("logits", logits),
    call.indices("labels", labels),
    call.integer("axis", -1),
    call.number("temperature", 1),
    ignoreIndexOf(call),
    call.result()
  );
}
function softmaxCrossEntropy(logits, labels, options) {
  const call = new Call("softmaxCrossEntropy", options, OPTIONS);
  return call.run(
    call.tensor("logits", logits),
    call.tensor("labels", labels),
    call.integer("axis", -1),
    call.number("temperature", 1),
    call.number("labelSmoothing", 0),
    call.result()
  );
}
function softmaxCrossEntropyGrad(dy, logits, labels, options) {
  const call = new Call("softmaxCrossEntropyGrad", options, OPTIONS);
  return call.run(
    call.tensor("dy", dy),
    call.tensor("logits", logits),
    call.tensor("labels", labels),
    call.integer("axis", -1),
    call.number("temperature", 1),
    call.number("labelSmoothing", 0),
    call.result()
  );
}

// js/ops/l2-loss.js
init_node_globals();
var GRAD_OPTIONS = ["dtype", "out"];
function l2Loss(t) {
  const call = new Call("l2Loss", typeof arguments[1] === "object" ? arguments[1] : void 0);
  return call.run(call.tensor("t", t));
}
function l2LossGrad(dy, t, options) {
  const call = new Call("l2LossGrad", options, GRAD_OPTIONS);
  return call.run(call.tensor("dy", dy), call.tensor("t", t), call.result());
}

// js/ops/random.js
init_node_globals();
var UNIFORM_PARAMETERS = ["minval", "maxval"];
var UNIFORM_OPTIONS = [...UNIFORM_PARAMETERS, "dtype", "out"];
var NORMAL_PARAMETERS = ["mean", "stddev"];
var NORMAL_OPTIONS = [...NORMAL_PARAMETERS, "dtype", "out"];
var TRUNCATED_PARAMETERS = ["means", "stddevs", "minvals", "maxvals"];
var TRUNCATED_OPTIONS = [...TRUNCATED_PARAMETERS, "dtype", "out"];
var TRUNCATED_GRAD_OPTIONS = [...TRUNCATED_PARAMETERS, "out"];
var truncatedNormalOf = (call) => [
  call.parameter("means", 0),
  call.parameter("stddevs", 1),
  call.parameter("minvals"),
  call.parameter("maxvals")
];
function distributionGrad(op, dy, name, points, options) {
  const call = new Call(op, options, TRUNCATED_GRAD_OPTIONS);
  const inputs = [call.tensor("dy", dy), call.tensor(name, points), truncatedNormalOf(call)];
  const [byPoints, ...byParameters] = call.results([name, ...TRUNCATED_PARAMETERS]);
  return call.run(...inputs, byPoints, byParameters);
}
var samplesOf = ({ op, options: { dtype } }) => absentOperand(dtype === void 0 ? void 0 : toType(op, "dtype", dtype, RESULT_TYPES));
function statelessUniform(shape, seed, options) {
  const call = new Call("statelessUniform", options, UNIFORM_OPTIONS);
  return call.run(
    call.shape(shape),
    call.seed(seed),
    call.parameter("minval", 0),
    call.parameter("maxval", 1),
    call.result()
  );
}
function statelessNormal(shape, seed, options) {
  const call = new Call("statelessNormal", options, NORMAL_OPTIONS);
  return call.run(
    call.shape(shape),
    call.seed(seed),
    call.parameter("mean", 0),
    call.parameter("stddev", 1),
    call.result()
  );
}
function statelessParameterizedTruncatedNormal(shape, seed, options) {
  const call = new Call("statelessParameterizedTruncatedNormal", options, TRUNCATED_OPTIONS);
  return call.run(call.shape(shape), call.seed(seed), truncatedNormalOf(call), call.result());
}
function statelessParameterizedTruncatedNormalGrad(dy, samples, options) {
  const call = new Call(
    "statelessParameterizedTruncatedNormalGrad",
    options,
    TRUNCATED_GRAD_OPTIONS
  );
  return call.run(
    call.tensor("dy", dy),
    call.tensor("samples", samples),
    truncatedNormalOf(call),
    call.results(TRUNCATED_PARAMETERS)
  );
}
function statelessUniformGrad(dy, shape, seed, options) {
  const call = new Call("statelessUniformGrad", options, UNIFORM_OPTIONS);
  return call.run(
    call.tensor("dy", dy),
    call.shape(shape),
    call.seed(seed),
    call.parameter("minval", 0),
    call.parameter("maxval", 1),
    samplesOf(call),
    ...call.results(UNIFORM_PARAMETERS)
  );
}
function statelessNormalGrad(dy, shape, seed, options) {
  const call = new Call("statelessNormalGrad", options, NORMAL_OPTIONS);
  return call.run(
    call.tensor("dy", dy),
    call.shape(shape),
    call.seed(seed),
    call.parameter("mean", 0),
    call.parameter("stddev", 1),
    samplesOf(call),
    ...call.results(NORMAL_PARAMETERS)
  );
}
function truncatedNormalLogProb(x, options) {
  const call = new Call("truncatedNormalLogProb", options, TRUNCATED_OPTIONS);
  return call.run(call.tensor("x", x), truncatedNormalOf(call), call.result());
}
function truncatedNormalLogProbGrad(dy, x, options) {
  return distributionGrad("truncatedNormalLogProbGrad", dy, "x", x, options);
}
function truncatedNormalQuantile(u, options) {
  const call = new Call("truncatedNormalQuantile", options, TRUNCATED_OPTIONS);
  return call.run(call.tensor("u", u), truncatedNormalOf(call), call.result());
}
function truncatedNormalQuantileGrad(dy, u, options) {
  return distributionGrad("truncatedNormalQuantileGrad", dy, "u", u, options);
}

// js/ops/scalar-summary.js
init_node_globals();

// js/bridge/short-scalar.js
init_node_globals();

// js/bridge/tags.js
init_node_globals();
var MAX_LENGTH = 2 ** 27;
var MAX_BYTES_PER_UNIT = 3;
var encoder = new import_node_util.TextEncoder();
var reusedBytes = new Uint8Array(1 << 17);
function badText(op, name, text) {
  return typeof text === "string" ? new RangeError(
    `${op}: ${name} has a lone surrogate, which UTF-8 cannot hold: ${describe(text)}`
  ) : new TypeError(`${op}: ${name} must be a string, not ${describe(text)}`);
}
var tooLong = (op, name) => new RangeError(`${op}: ${name} has more characters than the limit of ${MAX_LENGTH}`);
function checkText(op, name, text) {
  if (typeof text !== "string" || !text.isWellFormed()) throw badText(op, name, text);
  if (text.length > MAX_LENGTH) throw tooLong(op, name);
  return text;
}
function textBytes(op, name, given) {
  const text = checkText(op, name, given);
  const room = MAX_BYTES_PER_UNIT * text.length;
  const bytes = (
    /** @type {Uint8Array} */
    room <= reusedBytes.length ? reusedBytes : newArray(op, UINT8, room)
  );
  const { written } = encoder.encodeInto(text, bytes);
  return bytes.subarray(0, written);
}
function joinTags(op, tags) {
  if (!Array.isArray(tags)) {
    throw new TypeError(`${op}: tags must be a string or an array of them, not ${describe(tags)}`);
  }
  const shape = nestedShape(op, "tags", tags);
  sizeOfShape(op, shape, "tags");
  const flat = [];
  let length = -1;
  forEachRow(op, "tags", tags, shape, (row, first) => {
    for (let i = 0; i < row.length; i++) {
      const tag = row[i];
      if (typeof tag !== "string") throw badText(op, pathTo("tags", shape, first + i), tag);
      if ((length += tag.length + 1) > MAX_LENGTH) throw tooLong(op, "tags");
      flat.push(tag);
    }
  });
  const text = flat.join(" ");
  if (!text.isWellFormed()) {
    const index = flat.findIndex((tag) => !tag.isWellFormed());
    throw badText(op, pathTo("tags", shape, index), flat[index]);
  }
  const lengths = new Operand(newArray(op, INT32, flat.length), INT32);
  for (let i = 0; i < flat.length; i++) lengths.items[i] = flat[i].length;
  lengths.shape = shape;
  return { text, lengths };
}

// js/bridge/short-scalar.js
var MAX_TAG_LENGTH = 128;
function prefixesOf(bytes) {
  const views2 = new Array(bytes.length + 1);
  return (size) => (
    /** @type {Uint8Array} */
    views2[size] ?? (views2[size] = bytes.subarray(0, size))
  );
}
var encoded = new Uint8Array(3 * MAX_TAG_LENGTH);
var encodedTag = prefixesOf(encoded);
var tagRoom;
var message;
var isShortTag = (tag) => typeof tag === "string" && tag.length <= MAX_TAG_LENGTH && tag.isWellFormed();
function putTag(core2, tag) {
  tagRoom ?? (tagRoom = core2.shortScalarTag());
  message ?? (message = prefixesOf(core2.shortScalarMessage()));
  const { written } = encoder.encodeInto(tag, encoded);
  tagRoom.set(encodedTag(written));
  return written;
}
function shortScalarSummary(op, tag, value) {
  const core2 = enter(op);
  const size = leave(op, core2.shortScalarSummary(putTag(core2, tag), value));
  return new Uint8Array(message(size));
}
function shortScalarRecord(op, tag, value, wallTime, step) {
  const core2 = enter(op);
  const size = leave(op, core2.shortScalarRecord(putTag(core2, tag), value, wallTime, step));
  return message(size);
}

// js/ops/scalar-summary.js
function unwrapped(value) {
  const type = typeOfArray(value);
  const isList2 = type === FLOAT32 || type === FLOAT64 || Array.isArray(value);
  return isList2 && value.length === 1 ? value[0] : value;
}
function oneScalarSummary(op, tag, value, name) {
  const isShort = isShortTag(tag);
  const number = unwrapped(value);
  if (isShort && typeof number === "number") return shortScalarSummary(op, tag, number);
  const call = new Call(op);
  const operand = call.tensor(name, value);
  const item = !operand.view && operand.itemType === operand.type && unwrapped(operand.items);
  if (isShort && typeof item === "number") return shortScalarSummary(op, tag, item);
  const text = textBytes(op, "tag", tag);
  const lengths = Int32Array.of(
    /** @type {string} */
    tag.length
  );
  return call.runAs("scalarSummary", [text, lengths, operand, call.result()]).data;
}
function scalarSummary(tags, values) {
  const op = "scalarSummary";
  const only = Array.isArray(tags) && tags.length === 1 ? tags[0] : tags;
  if (typeof only === "string") return oneScalarSummary(op, only, values, "values");
  const { text, lengths } = joinTags(op, tags);
  const call = new Call(op);
  const numbers = call.tensor("values", values);
  return call.run(textBytes(op, "tags", text), lengths, numbers, call.result()).data;
}

// js/ops/seeds.js
init_node_globals();
function holdsBigInts(op, seed) {
  const plain = seed.data ?? seed;
  if (Array.isArray(plain)) return plain.some((part) => typeof part === "bigint");
  return input(op, "seed", seed, true).type.name.endsWith("int64");
}
function splitSeed(seed, count) {
  const call = new Call("splitSeed");
  const words = call.seed(seed);
  const fitsInt32 = words[1] === words[0] >> 31 && words[3] === words[2] >> 31;
  const isWide = !fitsInt32 || holdsBigInts(call.op, seed);
  const { data } = call.run(words, call.toInteger("count", count), isWide, call.result());
  return Array.from({ length: count }, (_, i) => [data[2 * i], data[2 * i + 1]]);
}
function foldIn(seed, data) {
  const call = new Call("foldIn");
  if (typeof data !== "bigint" && !Number.isSafeInteger(data)) {
    throw badNumber(call.op, "data", "a safe integer or a BigInt", data);
  }
  if (typeof data === "bigint" && BigInt.asIntN(64, data) !== data) {
    throw new RangeError(`${call.op}: data must fit a signed 64-bit integer, not ${data}`);
  }
  const isWide = typeof data === "bigint" || (data | 0) !== data;
  const [first] = call.runAs("splitSeed", [call.seed(seed), 1, isWide, call.result()]).data;
  return isWide ? [first, BigInt(data)] : [first, Number(data) | 0];
}

// js/ops/softmax.js
init_node_globals();
var OPTIONS2 = ["axis", "temperature", "dtype", "out"];
function alongAxis(op, options, name, tensor, secondName, second) {
  const call = new Call(op, options, OPTIONS2);
  const axis = call.integer("axis", -1);
  const temperature = call.number("temperature", 1);
  const first = call.tensor(name, tensor);
  if (!secondName) return call.run(first, axis, temperature, call.result());
  return call.run(first, call.tensor(secondName, second), axis, temperature, call.result());
}
function logSoftmax(logits, options) {
  return alongAxis("logSoftmax", options, "logits", logits);
}
function softmax(logits, options) {
  return alongAxis("softmax", options, "logits", logits);
}
function logSumExp(logits, options) {
  return alongAxis("logSumExp", options, "logits", logits);
}
function entropy(logits, options) {
  return alongAxis("entropy", options, "logits", logits);
}
function klDivergence(pLogits, qLogits, options) {
  return alongAxis("klDivergence", options, "pLogits", pLogits, "qLogits", qLogits);
}
function logSoftmaxGrad(dy, output2, options) {
  return alongAxis("logSoftmaxGrad", options, "dy", dy, "output", output2);
}
function softmaxGrad(dy, output2, options) {
  return alongAxis("softmaxGrad", options, "dy", dy, "output", output2);
}
function logSumExpGrad(dy, logits, options) {
  return alongAxis("logSumExpGrad", options, "dy", dy, "logits", logits);
}

// js/ops/tokens.js
init_node_globals();
var TOP_K_OPTIONS = ["axis"];
var TOP_LOG_PROBS_OPTIONS = ["axis", "temperature"];
var CATEGORICAL_OPTIONS = ["temperature", "topK", "topP", "minP"];
var RESULTS = ["values", "indices"];
function topK(x, k, options) {
  const call = new Call("topK", options, TOP_K_OPTIONS);
  return call.run(
    call.tensor("x", x),
    call.toInteger("k", k),
    call.integer("axis", -1),
    ...call.results(RESULTS)
  );
}
function topLogProbs(logits, k, options) {
  const call = new Call("topLogProbs", options, TOP_LOG_PROBS_OPTIONS);
  return call.run(
    call.tensor("logits", logits),
    call.toInteger("k", k),
    call.integer("axis", -1),
    call.number("temperature", 1),
    ...call.results(RESULTS)
  );
}
function statelessCategorical(logits, numSamples, seed, options) {
  const call = new Call("statelessCategorical", options, CATEGORICAL_OPTIONS);
  return call.run(
    call.tensor("logits", logits),
    call.toInteger("numSamples", numSamples),
    call.seed(seed),
    call.number("temperature", 1),
    call.integer("topK", 0),
    call.number("topP", 1),
    call.number("minP", 0),
    call.result()
  );
}

// js/ops/xlog.js
init_node_globals();
var OPTIONS3 = ["dtype", "out"];
var GRAD_OPTIONS2 = ["out"];
var GRADIENTS = ["x", "y"];
function xlog1py(x, y, options) {
  const call = new Call("xlog1py", options, OPTIONS3);
  return call.run(call.tensor("x", x), call.tensor("y", y), call.result());
}
function xlogy(x, y, options) {
  const call = new Call("xlogy", options, OPTIONS3);
  return call.run(call.tensor("x", x), call.tensor("y", y), call.result());
}
function xlog1pyGrad(dy, x, y, options) {
  const call = new Call("xlog1pyGrad", options, GRAD_OPTIONS2);
  return call.run(
    call.tensor("dy", dy),
    call.tensor("x", x),
    call.tensor("y", y),
    ...call.results(GRADIENTS)
  );
}
function xlogyGrad(dy, x, y, options) {
  const call = new Call("xlogyGrad", options, GRAD_OPTIONS2);
  return call.run(
    call.tensor("dy", dy),
    call.tensor("x", x),
    call.tensor("y", y),
    ...call.results(GRADIENTS)
  );
}

// js/index.js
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
var platform2 = {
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
  copyBytes: process.versions.deno ? (from, to) => to.set(from) : (from, to) => fill.call(to, from)
};

// js/runtime/instance.js
init_node_globals();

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
        wasmExports["J"]();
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
          registerTLSInit(wasmExports["Q"]);
          wasmTable = wasmExports["O"];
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
          var message2 = "worker sent an error!";
          err(`${message2} ${e.filename}:${e.lineno}: ${e.message}`);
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
        constructor(message2) {
          super(message2);
          this.name = "BindingError";
        }
      };
      var throwBindingError = (message2) => {
        throw new BindingError(message2);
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
      var InvokerFunctions = { ftfn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0) {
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
      }, fffnn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam, argType0, argType1) {
        return function(arg0, arg1) {
          var arg0Wired = argType0["toWireType"](null, arg0);
          var arg1Wired = argType1["toWireType"](null, arg1);
          invoker(fn, arg0Wired, arg1Wired);
        };
      }, ftf: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam) {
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
        constructor(message2) {
          super(message2);
          this.name = "InternalError";
        }
      };
      var throwInternalError = (message2) => {
        throw new InternalError(message2);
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
      var throwUnboundTypeError = (message2, types) => {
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
        throw new UnboundTypeError(`${message2}: ` + unboundTypes.map(getTypeName).join([", "]));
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
          var u = str.charCodeAt(i);
          if (u >= 55296 && u <= 57343) {
            var u1 = str.charCodeAt(++i);
            u = 65536 + ((u & 1023) << 10) | u1 & 1023;
          }
          if (u <= 127) {
            if (outIdx >= endIdx) break;
            heap[outIdx++] = u;
          } else if (u <= 2047) {
            if (outIdx + 1 >= endIdx) break;
            heap[outIdx++] = 192 | u >> 6;
            heap[outIdx++] = 128 | u & 63;
          } else if (u <= 65535) {
            if (outIdx + 2 >= endIdx) break;
            heap[outIdx++] = 224 | u >> 12;
            heap[outIdx++] = 128 | u >> 6 & 63;
            heap[outIdx++] = 128 | u & 63;
          } else {
            if (outIdx + 3 >= endIdx) break;
            heap[outIdx++] = 240 | u >> 18;
            heap[outIdx++] = 128 | u >> 12 & 63;
            heap[outIdx++] = 128 | u >> 6 & 63;
            heap[outIdx++] = 128 | u & 63;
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
      Module2["PThread"] = PThread;
      var proxiedFunctionTable = [_proc_exit, exitOnMainThread, pthreadCreateProxied, _fd_write];
      function formatNumber(number, to) {
        for (const character of String(Number(number.toPrecision(15)))) (growMemViews(), HEAPU8)[to++] = character.charCodeAt(0);
      }
      function jsDescribe(handle, dtype, origin, data, skew, size, extents, room) {
        const rank = Module2["host"].describe(Emval.toValue(handle), dtype, origin, data, skew, size, extents, room);
        if (rank < 0) __emval_decref(handle);
        return rank;
      }
      function jsReadIntegers(handle, to) {
        const integers = Emval.toValue(handle);
        __emval_decref(handle);
        return Module2["host"].readIntegers(integers, to);
      }
      function jsReadHandles(handle, to) {
        const items = Emval.toValue(handle);
        __emval_decref(handle);
        Module2["host"].readIntegers(items.map(Emval.toHandle), to);
      }
      function jsCopyIn(handle, first, count, to) {
        Module2["host"].copyIn(Emval.toValue(handle), first, count, to);
      }
      function jsCopyOut(from, handle, first, count) {
        Module2["host"].copyOut(from, Emval.toValue(handle), first, count);
      }
      function jsCreate(handle, dtype, size) {
        return Module2["host"].create(Emval.toValue(handle), dtype, size);
      }
      function jsDeliver(handle, dtype, size, rank, extents, room) {
        Module2["host"].deliver(Emval.toValue(handle), dtype, size, rank, extents, room);
        __emval_decref(handle);
      }
      function jsRefuse(isTypeError, message2, length) {
        Module2["host"].refuse(isTypeError, message2, length);
      }
      var wasmImports;
      function assignWasmImports() {
        wasmImports = { y: ___pthread_create_js, n: __embind_register_bigint, t: __embind_register_bool, I: __embind_register_emval, m: __embind_register_float, b: __embind_register_function, h: __embind_register_integer, d: __embind_register_memory_view, s: __embind_register_std_string, k: __embind_register_std_wstring, x: __embind_register_void, B: __emscripten_init_main_thread_js, v: __emscripten_notify_mailbox_postmessage, z: __emscripten_receive_on_main_thread_js, p: __emscripten_thread_cleanup, A: __emscripten_thread_mailbox_await, D: __emscripten_thread_set_strongref, E: __emval_decref, r: __emval_take_value, q: _emscripten_check_blocking_allowed, C: _emscripten_exit_with_live_runtime, f: _emscripten_get_now, u: _emscripten_resize_heap, w: _exit, o: _fd_write, l: formatNumber, g: jsCopyIn, e: jsCopyOut, G: jsCreate, F: jsDeliver, H: jsDescribe, j: jsReadHandles, i: jsReadIntegers, c: jsRefuse, a: wasmMemory };
      }
      var wasmExports = await createWasm();
      var ___wasm_call_ctors = () => (___wasm_call_ctors = wasmExports["J"])();
      var ___getTypeName = (a0) => (___getTypeName = wasmExports["K"])(a0);
      var __embind_initialize_bindings = () => (__embind_initialize_bindings = wasmExports["L"])();
      var _malloc = (a0) => (_malloc = wasmExports["M"])(a0);
      var _free = (a0) => (_free = wasmExports["N"])(a0);
      var _pthread_self = () => (_pthread_self = wasmExports["P"])();
      var __emscripten_tls_init = () => (__emscripten_tls_init = wasmExports["Q"])();
      var __emscripten_thread_init = (a0, a1, a2, a3, a4, a5) => (__emscripten_thread_init = wasmExports["R"])(a0, a1, a2, a3, a4, a5);
      var __emscripten_thread_crashed = () => (__emscripten_thread_crashed = wasmExports["S"])();
      var __emscripten_run_on_main_thread_js = (a0, a1, a2, a3, a4) => (__emscripten_run_on_main_thread_js = wasmExports["T"])(a0, a1, a2, a3, a4);
      var __emscripten_thread_free_data = (a0) => (__emscripten_thread_free_data = wasmExports["U"])(a0);
      var __emscripten_thread_exit = (a0) => (__emscripten_thread_exit = wasmExports["V"])(a0);
      var __emscripten_check_mailbox = () => (__emscripten_check_mailbox = wasmExports["W"])();
      var _emscripten_stack_set_limits = (a0, a1) => (_emscripten_stack_set_limits = wasmExports["X"])(a0, a1);
      var __emscripten_stack_restore = (a0) => (__emscripten_stack_restore = wasmExports["Y"])(a0);
      var __emscripten_stack_alloc = (a0) => (__emscripten_stack_alloc = wasmExports["Z"])(a0);
      var _emscripten_stack_get_current = () => (_emscripten_stack_get_current = wasmExports["_"])();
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
function instantiate(code, { wasmMemory, host: host2, mayBlock }) {
  const createModule = glue_default({ ...GLOBALS, window: mayBlock ? void 0 : {} });
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) => WebAssembly.instantiate(code, imports).then((instance2) => receive(instance2, code)).catch(reject);
    createModule({ host: host2, wasmMemory, instantiateWasm }).then(resolve, reject);
  });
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
    const fix = platform2.memoryObstacle?.() ?? "";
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
    const code = await platform2.compile(url = platform2.locateWasm(wasmUrl));
    return await instantiate(code, { wasmMemory, host, mayBlock: platform2.mayBlock });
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
var obstacleTo = (workers) => platform2.threadObstacle(workers) ?? (typeof SharedArrayBuffer === "undefined" ? "Threads need SharedArrayBuffer, which this engine has switched off." : void 0);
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
    platform2.endIdleWaits?.();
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
    if (!platform2.idleWait) return;
    for (let idle = 0; idle < idleMs; ) {
      const work = this.#instance.sharableNanos();
      const isReplaced = !await platform2.idleWait(IDLE_MS.step);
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
    const url = platform2.locateWorker(this.#workerUrl);
    const worker = platform2.spawn(url);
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
    const Refusal = typeof threads === "number" ? RangeError : TypeError;
    throw new Refusal(
      `init: threads must be an integer from 1 to ${MAX_THREADS}, not ${describe(threads)}`
    );
  }
  for (const [name, url] of Object.entries({ wasmUrl, workerUrl })) {
    if (url !== void 0 && typeof url !== "string" && !(url instanceof URL)) {
      throw new TypeError(`init: ${name} must be a string or a URL, not ${describe(url)}`);
    }
  }
}
async function start({ threads, wasmUrl, workerUrl }) {
  instance ?? (instance = await loadInstance(wasmUrl));
  pool = new Pool(instance, workerUrl);
  const result = await pool.start(threads ?? Math.min(platform2.cores(), MAX_DEFAULT_THREADS));
  attach(instance, platform2);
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
  Call,
  FLOAT16,
  FLOAT32,
  FLOAT64,
  INT32,
  INT8,
  NO_OPTIONS,
  RESULT_TYPES,
  TYPES,
  UINT16,
  UINT8,
  allocate,
  badNumber,
  badType,
  checkOptions,
  checkText,
  copyOf,
  describe,
  describeShape,
  encoder,
  entropy,
  foldIn,
  forEachRun,
  fromData,
  gather,
  init,
  input,
  isShortTag,
  itemTypeOf,
  joinTags,
  klDivergence,
  l2Loss,
  l2LossGrad,
  logSoftmax,
  logSoftmaxGrad,
  logSumExp,
  logSumExpGrad,
  newArray,
  oneScalarSummary,
  output,
  pick,
  scalarSummary,
  shortScalarRecord,
  shortScalarSummary,
  shutdown,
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
  xlog1py,
  xlog1pyGrad,
  xlogy,
  xlogyGrad
});
