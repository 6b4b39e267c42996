// The TensorFlow.js training callback, with the tags, steps and folders of tfjs-node's.

import { checkOptions } from '../bridge/arguments.js';
import { badNumber, describe } from '../bridge/errors.js';
import { BatchSteps } from './batch-steps.js';
import { checkLogdir } from './settings.js';

/** @import { TensorLike } from '../types.js' */
/** @import { SummaryWriter } from './writer.js' */

/** @typedef {{ readonly weights: readonly { name: string, dtype?: string, read(): TensorLike }[] }} Model */
/** @typedef {Record<string, TensorLike>} Logs */

/**
 * @typedef {object} TensorBoardOptions
 * @property {'batch' | 'epoch' | undefined} [updateFreq] Whether to log each batch too. The default is 'epoch'.
 * @property {number | undefined} [histogramFreq] Logs the weights every so many epochs. The default, 0, never does.
 * @property {Model | undefined} [model] Whose weights to log, where TensorFlow.js is bundled or in a browser.
 */

/**
 * @template {SummaryWriter} Writer
 * @typedef {object} TensorBoardCallback
 * @property {{ train?: Writer, val?: Writer }} writers Each is opened by its first point.
 * @property {any} validationData
 * @property {any} params
 * @property {(params: any) => void} setParams
 * @property {(model: any) => void} setModel
 * @property {(logs?: any) => Promise<void>} onTrainBegin
 * @property {(logs?: any) => Promise<void>} onTrainEnd
 * @property {(epoch: number, logs?: any) => Promise<void>} onEpochBegin
 * @property {(epoch: number, logs?: any) => Promise<void>} onEpochEnd
 * @property {(batch: number, logs?: any) => Promise<void>} onBatchBegin
 * @property {(batch: number, logs?: any) => Promise<void>} onBatchEnd
 */

const op = 'tensorBoard';
const NOT_METRICS = ['batch', 'size', 'num_steps'];
const NO_HISTOGRAM = ['complex64', 'string'];
const VALIDATION = 'val_';

/** @param {TensorBoardOptions | null | undefined} options */
function readOptions(options) {
  const given = checkOptions(op, options ?? undefined, ['updateFreq', 'histogramFreq', 'model']);
  const [updateFreq, histogramFreq] = [given.updateFreq ?? 'epoch', given.histogramFreq ?? 0];
  if (updateFreq !== 'batch' && updateFreq !== 'epoch') {
    throw new TypeError(
      `${op}: updateFreq must be 'batch' or 'epoch', not ${describe(updateFreq)}`,
    );
  }
  if (!Number.isInteger(histogramFreq) || histogramFreq < 0) {
    throw badNumber(`${op}: histogramFreq`, 'an integer from 0 up', histogramFreq);
  }
  return { updateFreq, histogramFreq, model: given.model };
}

/**
 * `fit` tells a callback its model, and lets it share a list with the likes of `earlyStopping`, only
 * if it is an instance of one of TensorFlow.js's own classes. Without `CustomCallback`, the result
 * is a plain object, which `fit` wraps.
 * @template {SummaryWriter} Writer
 * @param {(logdir: string) => Writer} openWriter
 * @param {(new (hooks: object) => object) | undefined} CustomCallback
 * @param {string} logdir @param {TensorBoardOptions | null} [options]
 * @returns {TensorBoardCallback<Writer>}
 */
export function createCallback(openWriter, CustomCallback, logdir, options) {
  checkLogdir(op, logdir);
  const { updateFreq, histogramFreq, model: givenModel } = readOptions(options);
  let model = givenModel;

  /** @type {{ train?: Writer, val?: Writer }} */
  const writers = {};
  /** @param {'train' | 'val'} run */
  const writerOf = (run) => (writers[run] ??= openWriter(`${logdir}/${run}`));

  /** @param {string} prefix @param {Logs} logs @param {number} step */
  function logMetrics(prefix, logs, step) {
    for (const [name, value] of Object.entries(logs)) {
      if (name.startsWith(VALIDATION)) {
        writerOf('val').scalar(prefix + name.slice(VALIDATION.length), value, step);
      } else if (!NOT_METRICS.includes(name)) {
        writerOf('train').scalar(prefix + name, value, step);
      }
    }
  }

  /** @type {BatchSteps<Logs>} */
  const batches = new BatchSteps((logs, step) => logMetrics('batch_', logs, step));

  const hooks = {
    /** @param {import('./batch-steps.js').FitParams} params */
    setParams: (params) => batches.setParams(params),
    async onBatchBegin() {},

    async onTrainBegin() {
      batches.beginFit();
      if (histogramFreq === 0 || Array.isArray(model?.weights)) return;
      throw new TypeError(
        `${op}: histogramFreq needs the model here: pass { histogramFreq, model }`,
      );
    },

    /** @param {number} epoch */
    async onEpochBegin(epoch) {
      batches.beginEpoch(epoch);
    },

    /** @param {number} _batch @param {Logs} logs */
    async onBatchEnd(_batch, logs) {
      if (updateFreq === 'batch') batches.add({ ...logs });
    },

    /** @param {number} epoch @param {Logs} logs */
    async onEpochEnd(epoch, logs) {
      batches.endEpoch(epoch);
      logMetrics('epoch_', logs, epoch + 1);
      if (!model || histogramFreq === 0 || epoch % histogramFreq !== 0) return;
      for (const weight of model.weights) {
        if (NO_HISTOGRAM.includes(weight.dtype ?? '')) continue;
        writerOf('train').histogram(weight.name, weight.read(), epoch);
      }
    },

    async onTrainEnd() {
      for (const writer of Object.values(writers)) writer.flush();
    },
  };

  const callback = /** @type {any} */ (CustomCallback ? new CustomCallback(hooks) : hooks);
  // In a list that starts with a plain object, `fit` wraps an instance too, and calls it unbound.
  for (const name in hooks) callback[name] = callback[name].bind(callback);
  return Object.assign(callback, {
    writers,
    setParams: hooks.setParams,
    setModel: (/** @type {Model} */ trained) => void (model = givenModel ?? trained),
  });
}
