// Runs the libraries in Workers of a page.
import { loadLogits } from '../../web/data/load.js';
import { asking, startLibraries } from './measure.js';

function connect() {
  const worker = new Worker('runner.js', { type: 'module' });
  const exchange = (message) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => resolve({ error: event.message });
      worker.postMessage(message);
    });
  return { ask: asking(exchange), close: () => worker.terminate() };
}

export async function start(names, options) {
  const { logits } = await loadLogits();
  const settings = { ...options, logits, cores: navigator.hardwareConcurrency };
  globalThis.libraries = await startLibraries(names, connect, settings);
  return globalThis.libraries.threads;
}
