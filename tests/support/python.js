// Native libraries for the benchmark and the accuracy run, through python_peer.py.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('python_peer.py', import.meta.url));

const SETTINGS = {
  TF_CPP_MIN_LOG_LEVEL: '3',
  // glibc keeps what is freed, so that a fresh result costs the peer no page faults.
  MALLOC_MMAP_THRESHOLD_: String(2 ** 25),
  MALLOC_TRIM_THRESHOLD_: String(2 ** 30),
  // OpenMP's workers spin between calls in a loop, but not into another library's turn.
  KMP_BLOCKTIME: '2',
};

/** Those of 'tensorflow', 'torch', 'scipy' and 'llama' that a Python has. */
export const librariesOf = (python) => JSON.parse(execFileSync(python, ['-B', SCRIPT]));

export async function startPython(python, library, threads = 1, settings = {}) {
  const env = { ...process.env, ...SETTINGS, ...settings };
  const child = spawn(python, ['-B', SCRIPT, library, String(threads)], { env });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function answer() {
    const line = await lines.next();
    if (line.done) throw new Error(`${library} stopped:\n${log}`);
    const { value, error } = JSON.parse(line.value);
    if (error) throw new Error(error);
    return value;
  }

  function ask(request) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return answer();
  }

  await answer();
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-python-'));

  function encode(name, given, numberType) {
    if (numberType && typeof given === 'number') return { value: String(given), dtype: numberType };
    if (!given.data) return { value: given };
    const file = join(folder, name);
    writeFileSync(file, given.data);
    return { file, shape: given.shape, dtype: given.dtype ?? 'int32' };
  }

  return {
    /**
     * The expression's results, a `Float64Array` each. `types` names the inputs that become
     * tensors even if they are numbers, with their dtypes.
     */
    async evaluate(expression, given, types = {}) {
      const resultFile = join(folder, 'result');
      const inputs = Object.fromEntries(
        Object.entries(given).map(([name, value]) => [name, encode(name, value, types[name])]),
      );
      const lengths = await ask({ expression, inputs, resultFile });
      const values = new Float64Array(new Uint8Array(readFileSync(resultFile)).buffer);
      let end = 0;
      return lengths.map((length) => values.subarray(end, (end += length)));
    },

    /** Nanoseconds a call, for the last expression. */
    sample: (ms, pauseMs = 0) => ask({ ms, pauseMs }),

    close() {
      child.stdin.end();
      rmSync(folder, { recursive: true });
    },
  };
}
