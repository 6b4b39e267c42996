import { serveAsWorker } from './emscripten.js';

const receive = serveAsWorker((message) => postMessage(message));
self.onmessage = ({ data }) => receive(data);
