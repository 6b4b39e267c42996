import { allocate, l2Loss, logSoftmax, shutdown } from 'lanewise';
import { bytesOf, DTYPES, isComplex } from '../support/dtypes.js';
import { seededRandom } from '../support/random.js';
import { restart, useLanewise } from '../support/threads.js';
import { EITHER } from '../catalog/arguments.js';
import { OPS, sampleCall } from '../catalog/index.js';
import { expectRefusal, expectRight, expectSame, run } from './checks.js';

useLanewise();

const MIB = 2 ** 20;
const allocateBytes = (bytes) => allocate([bytes / Float32Array.BYTES_PER_ELEMENT]);

function resident(values) {
  const tensor = allocate([values.length]);
  tensor.data.set(values);
  return tensor;
}

test.each(Object.keys(DTYPES))('allocate gives a zeroed %s tensor, in used memory too', (dtype) => {
  for (let round = 0; round < 2; round++) {
    const tensor = allocate([3, 50], dtype);
    expect([tensor.shape, tensor.dtype]).toEqual([[3, 50], dtype]);
    expect(tensor.data).toEqual(new DTYPES[dtype].Storage(isComplex(dtype) ? 300 : 150));
    bytesOf(tensor.data).fill(0xff);
    tensor.dispose();
  }
});

test.each([
  [[], 1],
  [[0], 0],
  [[4, 0], 0],
])('allocate(%j) is float32 and usable', (shape, length) => {
  const tensor = allocate(shape);
  expect([tensor.dtype, tensor.data.length, l2Loss(tensor)]).toEqual(['float32', length, 0]);
  tensor.dispose();
});

test.each([
  [[undefined], TypeError],
  [['3'], TypeError],
  [[[-1]], RangeError],
  [[[1.5]], EITHER],
  [[Array(33).fill(1)], RangeError],
  [[[2 ** 31]], RangeError],
  [[[2 ** 30]], RangeError],
  [[[2 ** 29 + 1], 'float64'], RangeError],
  [[[2], 'int32'], EITHER],
  [[[2], null], TypeError],
])('allocate refuses %j', (args, types) => {
  expectRefusal({ op: 'allocate', args }, types);
});

test('ops read and write any subarray', () => {
  const tensor = resident([9, 3, 4, 0, 0, 9]);
  expect(l2Loss(tensor.data.subarray(1, 3))).toBe(12.5);
  logSoftmax(tensor.data.subarray(1, 3), { out: tensor.data.subarray(3, 5) });
  expect([...tensor.data]).toEqual([9, 3, 4, ...logSoftmax(Float32Array.of(3, 4)).data, 9]);
  tensor.dispose();
});

test.each([
  ['dispose', 'dispose'],
  ['Symbol.dispose', Symbol.dispose],
])('%s frees a tensor once, however often it is called', (_, method) => {
  const first = resident([1, 2]);
  first[method]();
  const second = resident([3, 4]);
  first[method]();
  const third = resident([5, 6]);
  expectRefusal({ op: 'l2Loss', args: [first] }, EITHER, /disposed/);
  expect(l2Loss(second)).toBe(12.5);
  for (const tensor of [second, third]) tensor.dispose();
});

test('a result in a disposed tensor is refused, though its memory is in use again', () => {
  const first = resident([1, 2]);
  const result = logSoftmax(first, { out: first });
  first.dispose();
  const second = resident([3, 4]);
  expect(second.data.byteOffset).toBe(result.data.byteOffset);
  for (const stale of [result, result.data]) {
    expectRefusal({ op: 'l2Loss', args: [stale] }, TypeError, /disposed/);
    expectRefusal(
      { op: 'logSoftmax', args: [second], options: { out: stale } },
      TypeError,
      /disposed/,
    );
  }
  second.dispose();
});

test('a tensor survives shutdown, and may be disposed during it', async () => {
  const [kept, dropped] = [resident([3, 4]), resident([1])];
  await shutdown();
  dropped.dispose();
  await restart(3);
  expect(l2Loss(kept)).toBe(12.5);
  kept.dispose();
});

test('a tensor and its views stay valid when memory grows', () => {
  const tensor = resident([3, 4, 0]);
  const view = tensor.data.subarray(0, 2);
  const large = allocateBytes(128 * MIB);
  expect(large.data.buffer.byteLength).toBeGreaterThan(view.buffer.byteLength);

  large.data.set([6, 8], large.data.length - 2);
  expect([l2Loss(view), l2Loss(large)]).toEqual([12.5, 50]);
  logSoftmax(view, { out: view });
  expect([...tensor.data]).toEqual([...logSoftmax(Float32Array.of(3, 4)).data, 0]);

  // The two views now have different buffer objects over the same memory.
  const alias = new Float32Array(large.data.buffer, view.byteOffset + 4, 2);
  expectRefusal({ op: 'logSoftmax', args: [view], options: { out: alias } }, RangeError, /overlap/);
  for (const each of [tensor, large]) each.dispose();
});

test('disposed memory is used again', () => {
  const addresses = new Set();
  for (let round = 0; round < 20; round++) {
    const tensor = allocateBytes(4 * MIB);
    addresses.add(tensor.data.byteOffset);
    tensor.dispose();
  }
  expect(addresses.size).toBeLessThan(3);
});

test('tensors of any sizes, freed in any order, keep apart and leave their memory in one piece', () => {
  const random = seededRandom();
  const whole = allocateBytes(16 * MIB);
  whole.dispose();
  const live = [];
  const dispose = ({ tensor, mark }) => {
    if (!tensor.data.every((value) => value === mark))
      throw new Error(`tensor ${mark} was overwritten`);
    tensor.dispose();
  };
  for (let mark = 1; mark < 3000; mark++) {
    const tensor = allocate([random.below(2 ** random.below(14))]);
    tensor.data.fill(mark);
    live.push({ tensor, mark });
    if (random.below(5) < 2) dispose(...live.splice(random.below(live.length), 1));
  }
  live.forEach(dispose);
  const again = allocateBytes(16 * MIB);
  expect(again.data.byteOffset).toBe(whole.data.byteOffset);
  again.dispose();
});

describe('with memory full', () => {
  const ballast = [];
  const release = () => ballast.splice(0).forEach((tensor) => tensor.dispose());
  afterAll(release);

  beforeAll(() => {
    for (let bytes = 256 * MIB; bytes >= MIB;) {
      try {
        ballast.push(allocateBytes(bytes));
      } catch {
        bytes /= 4;
      }
    }
  });

  test('nearly 2 GiB are resident, and more is a RangeError', () => {
    const total = ballast.reduce((bytes, { data }) => bytes + data.byteLength, 0);
    expect(total / MIB).toBeGreaterThan(1950);
    expect(total / MIB).toBeLessThanOrEqual(2048);
    expectRefusal({ op: 'allocate', args: [[MIB]] }, RangeError, /memory/);
  });

  test('ops work at the highest addresses', () => {
    const { data } = ballast.toSorted((a, b) => a.data.byteOffset - b.data.byteOffset).at(-1);
    const top = data.subarray(-100_000).fill(1);
    expectSame([logSoftmax(top, { out: top })], [logSoftmax(new Float32Array(100_000).fill(1))]);
  });

  test.each(OPS)('%s still streams ordinary arrays through, long rows too', (op) => {
    expectRight(sampleCall(op, [300_007], 'float64'));
  });

  test('a call that needs room for its sums is refused, and works once there is some', () => {
    const call = { op: 'xlogyGrad', args: [1, [[1], [2]], new Float32Array(4 * MIB).fill(2)] };
    expectRefusal(call, RangeError, /memory/);
    release();
    expect(run(call)[1].data.at(-1)).toBe(1.5);
  });
});
