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

// builtin:node:module
var require_node_module = __commonJS({
  "builtin:node:module"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:module");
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

// builtin:node:path
var require_node_path = __commonJS({
  "builtin:node:path"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:path");
  }
});

// builtin:node:worker_threads
var require_node_worker_threads = __commonJS({
  "builtin:node:worker_threads"(exports2, module2) {
    init_node_globals();
    module2.exports = process.getBuiltinModule("node:worker_threads");
  }
});

// js/tensorboard/node.js
var node_exports = {};
__export(node_exports, {
  summaryFileWriter: () => summaryFileWriter,
  tensorBoard: () => tensorBoard
});
module.exports = __toCommonJS(node_exports);
init_node_globals();
var import_node_module = __toESM(require_node_module(), 1);

// js/tensorboard/callback.js
init_node_globals();
var import_arguments3 = require("./node-core.cjs");
var import_errors3 = require("./node-core.cjs");

// js/tensorboard/batch-steps.js
init_node_globals();
var BatchSteps = class {
  #log;
  #step = 0;
  #batchesPerEpoch = 0;
  #isFirstEpoch = false;
  /** The step before each epoch that has been reached. @type {Map<number, number>} */
  #epochStarts = /* @__PURE__ */ new Map();
  /** Batches whose steps are not known until their epoch has been counted. @type {Batch[] | undefined} */
  #waiting;
  /** @param {(batch: Batch, step: number) => void} log */
  constructor(log) {
    this.#log = log;
  }
  /** @param {FitParams} params */
  setParams({ steps, samples, batchSize }) {
    this.#batchesPerEpoch = steps ?? (samples && batchSize ? Math.ceil(samples / batchSize) : 0);
  }
  beginFit() {
    this.#isFirstEpoch = true;
    this.#waiting = void 0;
  }
  /** @param {number} epoch */
  beginEpoch(epoch) {
    if (this.#isFirstEpoch && epoch > 0) {
      const start = this.#epochStarts.get(epoch);
      if (start !== void 0) this.#step = start;
      else if (this.#batchesPerEpoch > 0) this.#skipTo(epoch * this.#batchesPerEpoch);
      else this.#waiting = [];
    }
    this.#isFirstEpoch = false;
  }
  /** @param {Batch} batch */
  add(batch) {
    if (this.#waiting) this.#waiting.push(batch);
    else this.#log(batch, ++this.#step);
  }
  /** @param {number} epoch */
  endEpoch(epoch) {
    const waiting = this.#waiting;
    this.#waiting = void 0;
    if (waiting) {
      this.#skipTo(epoch * waiting.length);
      for (const batch of waiting) this.add(batch);
    }
    this.#epochStarts.set(epoch + 1, this.#step);
  }
  /** @param {number} step */
  #skipTo(step) {
    this.#step = Math.max(this.#step, step);
  }
};

// js/tensorboard/settings.js
init_node_globals();
var import_arguments2 = require("./node-core.cjs");
var import_errors2 = require("./node-core.cjs");

// js/tensorboard/encode.js
init_node_globals();
var import_arguments = require("./node-core.cjs");
var import_errors = require("./node-core.cjs");
var import_module = require("./node-core.cjs");
var import_short_scalar = require("./node-core.cjs");
var import_tags = require("./node-core.cjs");
var import_scalar_summary = require("./node-core.cjs");
var MAX_BUCKETS = 1e4;
var HPARAM_KINDS = ["number", "string", "boolean"];
var wallTime = () => Date.now() / 1e3;
function concat(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
var encode = import_module.makeArray;
function histogramSummary(op2, tag, values, buckets, description) {
  if (!Number.isInteger(buckets) || buckets < 1 || buckets > MAX_BUCKETS) {
    throw (0, import_errors.badNumber)(`${op2}: buckets`, `an integer from 1 to ${MAX_BUCKETS}`, buckets);
  }
  const numbers = (0, import_arguments.tensor)(`${op2}: values`, values);
  const about = (0, import_tags.textBytes)(`${op2}: description`, description).slice();
  return encode(op2, "histogramSummary", (0, import_tags.textBytes)(`${op2}: tag`, tag), about, numbers, buckets);
}
function textSummary(op2, tag, text) {
  const name = (0, import_tags.textBytes)(`${op2}: tag`, tag).slice();
  return encode(op2, "textSummary", name, (0, import_tags.textBytes)(`${op2}: text`, text));
}
function hparamsSummary(op2, entries) {
  const kinds = new Uint8Array(entries.length);
  const numbers = new Float64Array(entries.length);
  const strings = entries.map(([name, given], i) => {
    const label = `values[${(0, import_errors.describe)(name)}]`;
    const isSpelled = typeof given === "number" ? !Number.isFinite(given) : typeof given === "bigint";
    const value = isSpelled ? String(given) : given;
    const kind = HPARAM_KINDS.indexOf(typeof value);
    if (kind < 0) {
      throw new TypeError(
        `${op2}: ${label} must be a string, a number or a boolean, not ${(0, import_errors.describe)(value)}`
      );
    }
    const string = typeof value === "string" ? value : "";
    [kinds[i], numbers[i]] = [kind, Number(value)];
    return [(0, import_tags.checkText)(`${op2}: a name`, name), (0, import_tags.checkText)(`${op2}: ${label}`, string)];
  });
  const { text, lengths } = (0, import_tags.joinTags)(`${op2}: values`, strings);
  const bytes = (0, import_tags.textBytes)(`${op2}: values`, text);
  return encode(op2, "hparamsSummary", bytes, lengths, kinds, numbers, wallTime());
}
var versionRecord = (op2) => encode(op2, "versionRecord", wallTime());
function restartRecords(op2, step) {
  const record = encode(op2, "restartRecord", wallTime(), step);
  return concat([record, record]);
}
var summaryRecord = (op2, summary, step) => encode(op2, "summaryRecord", wallTime(), (0, import_arguments.int64)(`${op2}: step`, step), summary);
var scalarRecord = (op2, tag, value, step) => typeof value === "number" && (0, import_short_scalar.isShortTag)(tag) ? (0, import_short_scalar.shortScalar)(op2, tag, value, wallTime(), (0, import_arguments.int64)(`${op2}: step`, step)) : summaryRecord(op2, (0, import_scalar_summary.oneScalarSummary)(op2, tag, value, "value"), step);

// js/tensorboard/settings.js
function checkLogdir(op2, logdir) {
  if (typeof logdir === "string" && logdir !== "") return;
  throw new TypeError(`${op2}: logdir must be the path of a folder, not ${(0, import_errors2.describe)(logdir)}`);
}
function readSettings(op2, logdir, second, flushMillis, filenameSuffix) {
  checkLogdir(op2, logdir);
  const options = typeof second === "number" ? void 0 : second ?? void 0;
  const { resumeFromStep } = (0, import_arguments2.checkOptions)(op2, options, ["resumeFromStep"]);
  if (typeof (flushMillis ?? 0) !== "number") {
    throw (0, import_errors2.badNumber)(`${op2}: flushMillis`, "a number", flushMillis);
  }
  const suffix = filenameSuffix ?? ".v2";
  if (typeof suffix !== "string" || /[/\\:\0]/.test(suffix)) {
    throw new TypeError(
      `${op2}: filenameSuffix must be part of a file name, not ${(0, import_errors2.describe)(suffix)}`
    );
  }
  if (resumeFromStep === void 0) return { restart: new Uint8Array(), suffix };
  const restart = restartRecords(op2, (0, import_arguments2.int64)(`${op2}: resumeFromStep`, resumeFromStep));
  return { restart, suffix };
}

// js/tensorboard/callback.js
var op = "tensorBoard";
var NOT_METRICS = ["batch", "size", "num_steps"];
var NO_HISTOGRAM = ["complex64", "string"];
var VALIDATION = "val_";
function readOptions(options) {
  const given = (0, import_arguments3.checkOptions)(op, options ?? void 0, ["updateFreq", "histogramFreq", "model"]);
  const [updateFreq, histogramFreq] = [given.updateFreq ?? "epoch", given.histogramFreq ?? 0];
  if (updateFreq !== "batch" && updateFreq !== "epoch") {
    throw new TypeError(
      `${op}: updateFreq must be 'batch' or 'epoch', not ${(0, import_errors3.describe)(updateFreq)}`
    );
  }
  if (!Number.isInteger(histogramFreq) || histogramFreq < 0) {
    throw (0, import_errors3.badNumber)(`${op}: histogramFreq`, "an integer from 0 up", histogramFreq);
  }
  return { updateFreq, histogramFreq, model: given.model };
}
function createCallback(openWriter, CustomCallback, logdir, options) {
  checkLogdir(op, logdir);
  const { updateFreq, histogramFreq, model: givenModel } = readOptions(options);
  let model = givenModel;
  const writers = {};
  const writerOf = (run) => writers[run] ?? (writers[run] = openWriter(`${logdir}/${run}`));
  function logMetrics(prefix, logs, step) {
    for (const [name, value] of Object.entries(logs)) {
      if (name.startsWith(VALIDATION)) {
        writerOf("val").scalar(prefix + name.slice(VALIDATION.length), value, step);
      } else if (!NOT_METRICS.includes(name)) {
        writerOf("train").scalar(prefix + name, value, step);
      }
    }
  }
  const batches = new BatchSteps((logs, step) => logMetrics("batch_", logs, step));
  const hooks = {
    /** @param {import('./batch-steps.js').FitParams} params */
    setParams: (params) => batches.setParams(params),
    async onBatchBegin() {
    },
    async onTrainBegin() {
      batches.beginFit();
      if (histogramFreq === 0 || Array.isArray(model?.weights)) return;
      throw new TypeError(
        `${op}: histogramFreq needs the model here: pass { histogramFreq, model }`
      );
    },
    /** @param {number} epoch */
    async onEpochBegin(epoch) {
      batches.beginEpoch(epoch);
    },
    /** @param {number} _batch @param {Logs} logs */
    async onBatchEnd(_batch, logs) {
      if (updateFreq === "batch") batches.add({ ...logs });
    },
    /** @param {number} epoch @param {Logs} logs */
    async onEpochEnd(epoch, logs) {
      batches.endEpoch(epoch);
      logMetrics("epoch_", logs, epoch + 1);
      if (!model || histogramFreq === 0 || epoch % histogramFreq !== 0) return;
      for (const weight of model.weights) {
        if (NO_HISTOGRAM.includes(weight.dtype ?? "")) continue;
        writerOf("train").histogram(weight.name, weight.read(), epoch);
      }
    },
    async onTrainEnd() {
      for (const writer of Object.values(writers)) writer.flush();
    }
  };
  const callback = (
    /** @type {any} */
    CustomCallback ? new CustomCallback(hooks) : hooks
  );
  for (const name in hooks) callback[name] = callback[name].bind(callback);
  return Object.assign(callback, {
    writers,
    setParams: hooks.setParams,
    setModel: (trained) => void (model = givenModel ?? trained)
  });
}

// js/tensorboard/log-folder.js
init_node_globals();
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);

// js/tensorboard/event-file.js
init_node_globals();
var import_node_fs = __toESM(require_node_fs(), 1);
var { O_CREAT, O_EXCL, O_RDWR } = import_node_fs.constants;
function attempt(step) {
  try {
    step();
  } catch {
  }
}
var EventFile = class {
  /** Unset after `release`. @type {number | undefined} */
  #fd;
  /** The bytes of whole records. */
  #size = 0;
  /** What `#size` was when the file was last seen to exist. */
  #seenSize = 0;
  /**
   * Creates the file with `records`, or leaves none.
   * @param {string} path @param {Uint8Array} records
   */
  constructor(path, records) {
    this.path = path;
    this.#fd = (0, import_node_fs.openSync)(path, O_RDWR | O_CREAT | O_EXCL);
    try {
      this.append(records);
    } catch (error) {
      attempt(() => (0, import_node_fs.unlinkSync)(path));
      throw error;
    }
    this.#seenSize = this.#size;
  }
  /** Writes all of `records`, or cuts off what it wrote and throws. @param {Uint8Array} records */
  append(records) {
    const fd = this.#fd ?? (this.#fd = (0, import_node_fs.openSync)(this.path, O_RDWR));
    const { length } = records;
    try {
      for (let done = 0; done < length; ) {
        const written = (0, import_node_fs.writeSync)(fd, records, done, length - done, this.#size + done);
        if (written === 0) throw new Error(`only ${done} of ${length} bytes were written`);
        done += written;
      }
    } catch (error) {
      attempt(() => (0, import_node_fs.ftruncateSync)(fd, this.#size));
      attempt(() => this.release());
      throw error;
    }
    this.#size += length;
  }
  /** Whether the file is still at its path, as it was written. */
  isIntact() {
    const found = (0, import_node_fs.statSync)(this.path, { throwIfNoEntry: false });
    if (found?.size !== this.#size) return false;
    if (this.#fd !== void 0 && (0, import_node_fs.fstatSync)(this.#fd).ino !== found.ino) return false;
    this.#seenSize = this.#size;
    return true;
  }
  /** The records that may have been written after the file was deleted, which raises no error. */
  recordsAtRisk() {
    if (this.#fd === void 0) return void 0;
    const { nlink, ctimeMs, mtimeMs } = (0, import_node_fs.fstatSync)(this.#fd);
    if (nlink > 0 || ctimeMs > mtimeMs || this.#size === this.#seenSize) return void 0;
    const records = new Uint8Array(this.#size - this.#seenSize);
    (0, import_node_fs.readSync)(this.#fd, records, 0, records.length, this.#seenSize);
    return records;
  }
  /** Closes the descriptor. The next `append` opens another. */
  release() {
    const fd = this.#fd;
    this.#fd = void 0;
    if (fd !== void 0) (0, import_node_fs.closeSync)(fd);
  }
};

// js/tensorboard/file-name.js
init_node_globals();
var NAME = /^events\.out\.tfevents\.(\d{10})(.*)/s;
var authorOf = (name) => NAME.exec(name)?.[2] ?? "";
function nextFileName(others, author) {
  let seconds = Math.floor(Date.now() / 1e3);
  for (const name of others) {
    const match = NAME.exec(name);
    if (match) seconds = Math.max(seconds, Number(match[1]) + 1);
  }
  return `events.out.tfevents.${String(seconds).padStart(10, "0")}.${author}`;
}

// js/tensorboard/log-folder.js
var MAX_OPEN_FILES = 32;
var CHECK_MILLIS = 100;
var MAX_OVERTAKES = 16;
var folders = /* @__PURE__ */ new Map();
var openFolders = /* @__PURE__ */ new Set();
function cannotWrite(op2, path, cause) {
  const error = new Error(`${op2}: cannot write to ${path}: ${cause.message}`, { cause });
  return Object.assign(error, { code: cause.code, path });
}
function makeFolder(folder) {
  const firstMade = (0, import_node_fs2.mkdirSync)(folder, { recursive: true });
  const changed = [];
  while (firstMade !== void 0 && folder.length >= firstMade.length) {
    changed.push(folder = (0, import_node_path.dirname)(folder));
  }
  return changed;
}
function sync(path, kind) {
  let fd;
  try {
    (0, import_node_fs2.fsyncSync)(fd = (0, import_node_fs2.openSync)(path, kind === "file" ? "r+" : "r"));
  } catch (error) {
    const { code } = (
      /** @type {any} */
      error
    );
    if (kind === "file" ? code !== "ENOENT" : /^(EIO|ENOSPC|EDQUOT)$/.test(code)) throw error;
  } finally {
    if (fd !== void 0) (0, import_node_fs2.closeSync)(fd);
  }
}
var LogFolder = class _LogFolder {
  #path;
  #suffix = "";
  /** Unset until the first record, and when the next must start a new file. @type {EventFile | undefined} */
  #file;
  #lastName = "";
  #checkedAt = -Infinity;
  /** How often a new file was started to get past each other author's. @type {Map<string, number>} */
  #overtakes = /* @__PURE__ */ new Map();
  /** The paths that `flush` has to sync. @type {Map<string, 'file' | 'folder'>} */
  #unsynced = /* @__PURE__ */ new Map();
  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }
  /**
   * The folder at `logdir`, however that is spelled, with a file that now ends in `records`.
   * @param {string} op @param {string} logdir
   * @param {string} suffix For the name of any new file.
   * @param {Uint8Array} records
   */
  static open(op2, logdir, suffix, records) {
    versionRecord(op2);
    let path = (0, import_node_path.resolve)(logdir);
    let changed;
    try {
      changed = makeFolder(path);
      path = import_node_fs2.realpathSync.native(path);
    } catch (cause) {
      throw cannotWrite(op2, path, cause);
    }
    const folder = folders.get(path) ?? new _LogFolder(path);
    folders.set(path, folder);
    folder.#suffix = suffix;
    folder.#check(op2);
    folder.append(op2, records);
    for (const parent of changed) folder.#unsynced.set(parent, "folder");
    return folder;
  }
  /** @param {string} op @param {Uint8Array} records */
  append(op2, records) {
    if (!(Math.abs(Date.now() - this.#checkedAt) < CHECK_MILLIS)) this.#check(op2);
    const file = this.#file;
    if (!file) return this.#startFile(op2, records);
    try {
      file.append(records);
    } catch (cause) {
      this.#file = void 0;
      throw cannotWrite(op2, file.path, cause);
    }
  }
  /** Also gives up the file's descriptor: opening it again costs far less than this. @param {string} op */
  flush(op2) {
    this.#release(op2);
    for (const [path, kind] of this.#unsynced) {
      try {
        sync(path, kind);
      } catch (cause) {
        throw cannotWrite(op2, path, cause);
      }
    }
    this.#unsynced.clear();
  }
  /** @param {string} op */
  #release(op2) {
    if (!openFolders.has(this)) return;
    try {
      this.#leaveDeletedFile(op2);
    } finally {
      openFolders.delete(this);
      this.#checkedAt = -Infinity;
      this.#file?.release();
    }
  }
  /** Gets ready to append, and leaves the file if TensorBoard would miss what is added to it. @param {string} op */
  #check(op2) {
    if (!openFolders.has(this)) {
      const [earliest] = openFolders;
      if (openFolders.size >= MAX_OPEN_FILES) earliest.#release(op2);
      openFolders.add(this);
    }
    this.#leaveDeletedFile(op2);
    if (this.#file && this.#shouldOvertake(op2)) this.#leaveFile();
    if (this.#file) this.#unsynced.set(this.#file.path, "file");
    this.#checkedAt = Date.now();
  }
  /** Copies to a new file what may have been written since the deletion. @param {string} op */
  #leaveDeletedFile(op2) {
    let records;
    try {
      if (!this.#file || this.#file.isIntact()) return;
      records = this.#file.recordsAtRisk();
    } catch (cause) {
      this.#leaveFile();
      throw cannotWrite(op2, this.#path, cause);
    }
    this.#leaveFile();
    if (records) this.#startFile(op2, records);
  }
  /** Whether another process or thread has started a later file. @param {string} op */
  #shouldOvertake(op2) {
    let names;
    try {
      names = (0, import_node_fs2.readdirSync)(this.#path);
    } catch (cause) {
      throw cannotWrite(op2, this.#path, cause);
    }
    const latest = names.reduce((a, b) => b > a && authorOf(b) ? b : a, this.#lastName);
    if (latest === this.#lastName) return false;
    const count = this.#overtakes.get(authorOf(latest)) ?? 0;
    this.#overtakes.set(authorOf(latest), count + 1);
    return count < MAX_OVERTAKES;
  }
  #leaveFile() {
    const file = this.#file;
    this.#file = void 0;
    file?.release();
  }
  /** @param {string} op @param {Uint8Array} records */
  #startFile(op2, records) {
    const content = concat([versionRecord(op2), records]);
    try {
      const changed = makeFolder(this.#path);
      const file = this.#file = this.#createNext(content);
      this.#lastName = (0, import_node_path.basename)(file.path);
      this.#unsynced.set(file.path, "file");
      for (const folder of [this.#path, ...changed]) this.#unsynced.set(folder, "folder");
    } catch (cause) {
      throw cannotWrite(op2, this.#path, cause);
    }
  }
  /** @param {Uint8Array} content */
  #createNext(content) {
    const host = (0, import_node_os.hostname)().replace(/[^\w.-]/g, "_");
    const author = `${host}.${process.pid}${import_node_worker_threads.threadId ? `-${import_node_worker_threads.threadId}` : ""}${this.#suffix}`;
    const taken = [this.#lastName, ...(0, import_node_fs2.readdirSync)(this.#path)];
    for (; ; ) {
      const name = nextFileName(taken, author);
      try {
        return new EventFile((0, import_node_path.join)(this.#path, name), content);
      } catch (error) {
        if (
          /** @type {any} */
          error.code !== "EEXIST"
        ) throw error;
        taken.push(name);
      }
    }
  }
};

// js/tensorboard/writer.js
init_node_globals();
var import_dtypes = require("./node-core.cjs");
var import_arrays = require("./node-core.cjs");
var import_errors4 = require("./node-core.cjs");
var import_scalar_summary2 = require("./node-core.cjs");
function entriesOf(op2, values) {
  const kind = (0, import_errors4.describe)(values);
  if (kind === "a Map") return [...values];
  if (kind === "an object") return Object.entries(values);
  throw new TypeError(`${op2}: values must be an object or a Map of values by name, not ${kind}`);
}
var SummaryWriter = class {
  /** Unset once closed. @type {Sink | undefined} */
  #sink;
  /** @param {Sink} sink */
  constructor(sink) {
    this.#sink = sink;
  }
  /**
   * Logs one value, rounded to float32.
   * @param {string} tag @param {TensorLike} value @param {number | bigint} step
   * @param {null} [description] Refused, as in tfjs-node.
   */
  scalar(tag, value, step, description) {
    const op2 = "scalar";
    if ((description ?? null) !== null) {
      throw new TypeError(`${op2}: only a histogram takes a description, not a scalar`);
    }
    this.#append(op2, scalarRecord(op2, tag, value, step));
  }
  /**
   * Logs a value for each tag, in one record.
   * @param {Readonly<Record<string, TensorLike>> | ReadonlyMap<string, TensorLike>} values
   * @param {number | bigint} step
   */
  scalars(values, step) {
    const op2 = "scalars";
    const summaries = entriesOf(op2, values).map(
      ([tag, value]) => (0, import_scalar_summary2.oneScalarSummary)(op2, tag, value, `values[${(0, import_errors4.describe)(tag)}]`)
    );
    this.#append(op2, summaryRecord(op2, concat(summaries), step));
  }
  /**
   * Logs how a tensor's finite values fall into equal buckets. Any others are counted in a scalar
   * named `<tag>/non_finite`.
   * @param {string} tag @param {TensorLike} values @param {number | bigint} step
   * @param {number} [buckets] From 1 to 10,000. The default is 30.
   * @param {string} [description] Markdown, which TensorBoard shows beside the chart.
   */
  histogram(tag, values, step, buckets = 30, description) {
    const op2 = "histogram";
    this.#append(
      op2,
      summaryRecord(op2, histogramSummary(op2, tag, values, buckets, description ?? ""), step)
    );
  }
  /**
   * Logs a string, which TensorBoard shows as Markdown.
   * @param {string} tag @param {string} text @param {number | bigint} step
   */
  text(tag, text, step) {
    const op2 = "text";
    this.#append(op2, summaryRecord(op2, textSummary(op2, tag, text), step));
  }
  /**
   * Gives the run a row in TensorBoard's HParams table. Only a folder's first call counts.
   * @template {{ [Name in keyof Values]: HParam }} Values
   * @param {Values | ReadonlyMap<string, HParam>} values
   */
  hparams(values) {
    const op2 = "hparams";
    this.#append(op2, summaryRecord(op2, hparamsSummary(op2, entriesOf(op2, values)), 0));
  }
  /**
   * Logs a serialized `Summary`, such as `scalarSummary` gives.
   * @param {Uint8Array | ArrayBuffer} summary @param {number | bigint} step
   */
  summary(summary, step) {
    const op2 = "summary";
    const bytes = !Array.isArray(summary) && (0, import_arrays.fromData)(`${op2}: summary`, summary, import_dtypes.UINT8, true);
    if (!bytes)
      throw new TypeError(`${op2}: summary must be a Uint8Array, not ${(0, import_errors4.describe)(summary)}`);
    this.#append(op2, summaryRecord(
      op2,
      /** @type {Uint8Array} */
      bytes.items,
      step
    ));
  }
  /** Makes every point so far survive a power cut. Each already survives the process. */
  flush() {
    this.#open("flush").flush?.("flush");
  }
  /** Flushes, and ends the writer. Closing it again does nothing. */
  close() {
    const sink = this.#sink;
    this.#sink = void 0;
    sink?.flush?.("close");
  }
  [Symbol.dispose ?? /* @__PURE__ */ Symbol.for("Symbol.dispose")]() {
    this.close();
  }
  /** @param {string} op */
  #open(op2) {
    if (this.#sink === void 0) throw new TypeError(`${op2}: the writer is closed`);
    return this.#sink;
  }
  /** @param {string} op @param {Uint8Array} record */
  #append(op2, record) {
    this.#open(op2).append(op2, record);
  }
};

// js/tensorboard/node.js
function summaryFileWriter(logdir, options, flushMillis, filenameSuffix) {
  const op2 = "summaryFileWriter";
  const { restart, suffix } = readSettings(op2, logdir, options, flushMillis, filenameSuffix);
  return new SummaryWriter(LogFolder.open(op2, logdir, suffix, restart));
}
function loadedCustomCallback() {
  const { cache } = (0, import_node_module.createRequire)(process.execPath);
  return Object.keys(cache).filter((path) => /@tensorflow[\\/]tfjs/.test(path)).map((path) => cache[path]?.exports?.CustomCallback).find(Boolean);
}
var tensorBoard = (logdir = "./logs", options) => createCallback(summaryFileWriter, loadedCustomCallback(), logdir, options);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  summaryFileWriter,
  tensorBoard
});
