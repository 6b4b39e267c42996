// Interrupts calls in the way that the first argument names, on the number of threads in the second,
// and prints what became of the calls that followed.
import { isDeepStrictEqual } from 'node:util';
import { runInNewContext } from 'node:vm';
import * as lanewise from 'lanewise';
import { seededRandom } from '../support/random.js';

const { allocate, l2Loss, softmax, statelessParameterizedTruncatedNormal, xlogyGrad } = lanewise;
const [way, threads] = process.argv.slice(2);
await lanewise.init({ threads: Number(threads) });

const random = seededRandom();
const [wide, long] = [[40, 5003], [150_001]].map((shape) => random.tensor(shape));
const resident = allocate(wide.shape);
const column = random.tensor([40, 1]);

const CALLS = [
  () => softmax(wide),
  () => softmax(resident, { out: resident }),
  () => softmax(long),
  () => l2Loss(resident),
  () => xlogyGrad(1, column, wide),
  () => statelessParameterizedTruncatedNormal([100_000], [1, 2], { minvals: -1, maxvals: 2 }),
  () => softmax([1, 2, 3]),
  () => [30, 5000, 700].map((size) => allocate([size])).forEach((tensor) => tensor.dispose()),
];

const other = random.tensor([13, 7001]);
function check() {
  const copy = allocate(other.shape);
  copy.data.set(other.data);
  const results = [softmax(other), softmax(copy)];
  copy.dispose();
  return results;
}

const WAYS = {
  timeout: (call) => runInNewContext('for (;;) call();', { call }, { timeout: 2 }),

  // On the way back up, the stack runs out at each depth within the call in turn.
  overflow(call) {
    let overflows = -1;
    (function descend() {
      try {
        descend();
      } catch {
        overflows++;
        call();
      }
    })();
    if (overflows > 0) throw new RangeError('Maximum call stack size exceeded');
  },
};

const expected = check();
const outcome = { interrupted: 0, wrong: 0 };
for (let round = 0; round < 20 * CALLS.length; round++) {
  try {
    WAYS[way](CALLS[round % CALLS.length]);
  } catch (error) {
    if (!/timed out|call stack/.test(error.message)) throw error;
    outcome.interrupted++;
  }
  if (round % 3 > 0 && !isDeepStrictEqual(check(), expected)) outcome.wrong++;
}
try {
  WAYS[way](CALLS[0]);
} catch {
  await lanewise.shutdown();
}
console.log(
  JSON.stringify({ ...outcome, restarted: (await lanewise.init({ threads: 3 })).threads }),
);
