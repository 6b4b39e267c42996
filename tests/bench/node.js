// Runs the libraries in processes of this Node, and of Python.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { loadLogits } from '../../web/data/load.js';
import { floatNames } from '../catalog/index.js';
import { librariesOf, startPython } from '../support/python.js';
import { probe } from './agreement.js';
import { cellNamed } from './cells.js';
import { watchCache } from './cores.js';
import { asking, startLibraries } from './measure.js';

function connectNode() {
  const child = fork(new URL('runner.js', import.meta.url), { serialization: 'advanced' });
  async function exchange(message) {
    child.send(message);
    return (await once(child, 'message'))[0];
  }
  return { ask: asking(exchange), close: () => child.kill() };
}

/** Answers the requests of runner.js. */
async function connectPython({ path, python: library, threads, env, expression }) {
  const python = await startPython(path, library, threads, env);
  let cell;
  const requests = {
    open: () => threads,
    async prepare({ name, inputs }) {
      cell = cellNamed(name);
      const types = cell.op && floatNames(cell.op).map((operand) => [operand, cell.dtype]);
      const result = await python.evaluate(
        expression(cell),
        inputs,
        Object.fromEntries(types ?? []),
      );
      return { own: { values: probe(result), best: await python.sample(1) } };
    },
    sample: async ({ own }) => ({ own: await python.sample(own / 2, cell.pauseMs) }),
  };
  return { ask: (request, argument) => requests[request](argument), close: python.close };
}

function startThread(source, workerData) {
  const prefix = `const words = require('node:worker_threads').workerData;`;
  new Worker(prefix + source, { eval: true, workerData }).unref();
}

export async function startNode(names, { python = [], ...options }) {
  const pythons = Object.fromEntries(
    python.toReversed().flatMap((path) => librariesOf(path).map((library) => [library, path])),
  );
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const connect = (library) => (library.python ? connectPython(library) : connectNode());
  const { logits } = await loadLogits();
  const withCache = watchCache(options.cache, startThread);
  const settings = {
    ...options,
    pythons,
    folder,
    logits,
    withCache,
    cores: availableParallelism(),
  };
  return {
    engine: `Node ${parseInt(process.versions.node)}`,
    ...(await startLibraries(names, connect, settings)),
  };
}
