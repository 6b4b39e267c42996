import { serveAsWorker } from './emscripten.js';
import { parentPort } from 'node:worker_threads';

// A timeout may interrupt the parent as it starts this worker, which nobody would then end.
// Timers cannot fire while a pool thread runs here.
const WAIT_MS = { forModule: 2000, forThread: 10_000 };
const giveUpIn = (/** @type {number} */ ms) => setTimeout(() => parentPort?.close(), ms);
const waitForModule = giveUpIn(WAIT_MS.forModule);
parentPort?.once('message', () => {
  clearTimeout(waitForModule);
  giveUpIn(WAIT_MS.forThread);
});

const receive = serveAsWorker((message) => parentPort?.postMessage(message));
parentPort?.on('message', receive);
