// Runs the libraries in Workers of a page.
import { loadLogits } from '../../web/data/load.js';
import { watchCache } from './cores.js';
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

function startThread(source, words) {
  const script = new Blob([`onmessage = ({ data: words }) => { ${source} };`]);
  new Worker(URL.createObjectURL(script)).postMessage(words);
}

export async function start(names, options) {
  const { logits } = await loadLogits();
  const withCache = watchCache(options.cache, startThread);
  const settings = { ...options, logits, withCache, cores: navigator.hardwareConcurrency };
  globalThis.libraries = await startLibraries(names, connect, settings);
  return globalThis.libraries.threads;
}
