import { parentPort } from 'node:worker_threads';
import { serveAsWorker } from './emscripten.js';

const receive = serveAsWorker((message) => parentPort?.postMessage(message));
parentPort?.on('message', receive);
