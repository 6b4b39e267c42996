'use strict';
"use strict";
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

// js/tfjs.js
var tfjs_exports = {};
__export(tfjs_exports, {
  bindTfjs: () => bindTfjs
});
module.exports = __toCommonJS(tfjs_exports);
init_node_globals();
var api = __toESM(require("./node-core.cjs"), 1);
var import_arguments = require("./node-core.cjs");
var import_errors = require("./node-core.cjs");
var import_module = require("./node-core.cjs");
var import_op = require("./node-core.cjs");
var FUNCTIONS = (
  /** @type {Functions} */
  api
);
var NO_LABEL_GRADIENT = "labels have no gradient, but these depend on what is being trained. The order is (logits, labels); labels.arraySync() makes them constants";
var mapValues = (record, change) => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
var isOptions = (tf, value) => (0, import_errors.describe)(value) === "an object" && !(value instanceof tf.Tensor);
var withoutDtype = (options) => Object.fromEntries(Object.entries(options ?? {}).filter(([name]) => name !== "dtype"));
function toTfTensor(tf, op, { data, shape, dtype }) {
  if (dtype.endsWith("float16")) {
    throw new TypeError(`${op}: TensorFlow.js has no ${dtype} tensors`);
  }
  if (dtype === "int32") return tf.tensor(data, shape, dtype);
  const values = dtype === "float32" ? data : new Float32Array(data);
  if (!dtype.startsWith("complex")) return tf.tensor(values, shape);
  const [real, imaginary] = [0, 1].map((part) => values.filter((_, i) => i % 2 === part));
  return tf.complex(tf.tensor(real, shape), tf.tensor(imaginary, shape));
}
var download = (tf, value) => value instanceof tf.Tensor && value.dtype === "float32" && !value.isDisposed ? { data: value.dataSync(), shape: value.shape } : value;
function snapshot(op, value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => snapshot(op, item));
  if (ArrayBuffer.isView(value)) return (
    /** @type {Uint8Array} */
    value.slice()
  );
  if (Array.isArray(value.data)) return { ...value, data: snapshot(op, value.data) };
  return (0, import_module.invoke)(op, "copy", [(0, import_arguments.indices)(`${op}: an argument`, value), null]);
}
function withoutGradient(tf, inputs, message, make) {
  const gradFunc = () => {
    throw new TypeError(message);
  };
  return tf.customGrad(() => ({ value: make(), gradFunc }))(...inputs);
}
function callWithoutGradient(tf, op, args, inputs) {
  const reason = op.endsWith("Grad") ? "second derivatives are not supported" : "this op has no gradient";
  function record(result) {
    const make = () => toTfTensor(tf, op, result);
    return result.dtype === "int32" ? make() : withoutGradient(tf, inputs, `${op}: ${reason}`, make);
  }
  const results = FUNCTIONS[op](...args);
  return results.data ? record(results) : mapValues(results, record);
}
function callWithGradient(tf, op, args) {
  const names = Object.keys(import_op.signatures[op].positional);
  const options = args[names.length];
  const hasOptions = isOptions(tf, options);
  const given = {
    ...hasOptions && options,
    ...Object.fromEntries(names.map((name, i) => [name, args[i]]))
  };
  const values = mapValues(given, (value) => download(tf, value));
  const leading = () => names.map((name) => values[name]);
  const settings = () => hasOptions ? mapValues(options, (_, name) => values[name]) : options;
  const returned = FUNCTIONS[op](...leading(), settings());
  const result = typeof returned === "number" ? { data: [returned], shape: [], dtype: "float64" } : returned;
  if (names.includes("seed") && result.dtype !== "float32") {
    throw new TypeError(`${op}: dtype is ${result.dtype}, but a tf.Tensor needs float32`);
  }
  const operands = Object.keys(given).filter((name) => given[name] instanceof tf.Tensor);
  if (operands.length === 0) return toTfTensor(tf, op, result);
  for (const name in given) {
    const isDownloaded = values[name] !== given[name];
    if (!isDownloaded) values[name] = snapshot(op, given[name]);
  }
  const inputs = operands.map(
    (name) => name === "labels" && import_op.signatures[op].positional.labels === import_arguments.tensor ? withoutGradient(tf, [given.labels], `${op}: ${NO_LABEL_GRADIENT}`, () => tf.zeros([])) : given[name]
  );
  function gradFunc(dy) {
    const rest = names[0] in import_op.signatures[`${op}Grad`].positional ? [...leading(), settings()] : [result, withoutDtype(settings())];
    const found = callWithoutGradient(tf, `${op}Grad`, [dy, ...rest], [dy, ...inputs]);
    const gradients = found instanceof tf.Tensor ? { [names[0]]: found } : found;
    return operands.map((name, i) => gradients[name] ?? tf.zeros(inputs[i].shape));
  }
  return tf.customGrad(() => ({ value: toTfTensor(tf, op, result), gradFunc }))(...inputs);
}
function callOp(tf, op, args) {
  if (args.some((arg) => arg?.out !== void 0)) {
    throw new TypeError(
      `${op}: out is not an option here, because a tf.Tensor cannot be written to`
    );
  }
  if (`${op}Grad` in import_op.signatures) return callWithGradient(tf, op, args);
  const inputs = args.flatMap((arg) => isOptions(tf, arg) ? Object.values(arg) : [arg]).filter((arg) => arg instanceof tf.Tensor);
  return callWithoutGradient(tf, op, args, inputs);
}
function bindTfjs(tf) {
  if (typeof tf?.customGrad !== "function") {
    throw new TypeError(
      "bindTfjs: pass TensorFlow.js itself, as from import * as tf from '@tensorflow/tfjs'"
    );
  }
  const ops = {};
  for (const op in import_op.signatures) {
    ops[op] = (...args) => tf.tidy(() => callOp(tf, op, args));
  }
  return (
    /** @type {TfjsOps} */
    ops
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  bindTfjs
});
