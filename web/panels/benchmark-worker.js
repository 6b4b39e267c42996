// Times the contests away from the page's thread. Import maps do not reach a worker, so the page
// sends the package's address.

import { contests } from '../code/benchmark.js';
import { race } from '../code/timing.js';
import { loadLogits } from '../data/load.js';

/**
 * @typedef {{ started: import('lanewise').InitResult } | { progress: number } |
 *   { op: string, milliseconds: number[] } | { done: true } | { failure: string }} Report
 */

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {typeof import('lanewise')} lanewise */
async function run(lanewise) {
  report({ started: await lanewise.init() });
  const { logits } = await loadLogits();
  const entries = Object.entries(contests(lanewise, logits.data));
  entries.forEach(([op, calls], index) => {
    const onProgress = (/** @type {number} */ share) =>
      report({ progress: (index + share) / entries.length });
    report({ op, milliseconds: race(calls, onProgress) });
  });
  await lanewise.shutdown();
}

onmessage = ({ data: address }) =>
  import(address).then(run).then(
    () => report({ done: true }),
    (error) => report({ failure: error.message }),
  );
