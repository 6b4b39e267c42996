/**
 * What `fit` tells a callback. `fitDataset` gives `steps`, if it knows the dataset's size.
 * @typedef {{ steps?: number | null, samples?: number | null, batchSize?: number | null }} FitParams
 */

/**
 * Numbers the batches of one or more fits, from 1. A fit with an `initialEpoch` carries on from
 * where that epoch starts, since TensorBoard hides a curve whose steps are logged again.
 * @template Batch
 */
export class BatchSteps {
  #log;
  #step = 0;
  #batchesPerEpoch = 0;
  #isFirstEpoch = false;
  /** The step before each epoch that has been reached. @type {Map<number, number>} */
  #epochStarts = new Map();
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
    this.#waiting = undefined;
  }

  /** @param {number} epoch */
  beginEpoch(epoch) {
    if (this.#isFirstEpoch && epoch > 0) {
      const start = this.#epochStarts.get(epoch);
      if (start !== undefined) this.#step = start;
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
    this.#waiting = undefined;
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
}
