import * as lanewise from 'lanewise';
import ndarray from 'ndarray';
import { EITHER } from '../catalog/arguments.js';
import {
  ALL_OPS,
  broadcastNames,
  CATALOG,
  changeArg,
  floatNames,
  mapArgs,
  optionNames,
  OPS,
  opsOn,
  opsWith,
  resultNames,
  sampleCall,
  withOptions,
  withOut,
} from '../catalog/index.js';
import { tensorOf } from '../support/dtypes.js';
import { blankLike } from '../support/memory.js';
import { seededRandom } from '../support/random.js';
import { restart, useLanewise } from '../support/threads.js';
import { BAD_TENSORS, detached, disposed } from './bad-inputs.js';
import { expectCleanRefusal, expectRefusal, run } from './checks.js';

useLanewise();

const smallCall = (op) => sampleCall(op, [2, 3]);
const setArg = (name, value) => (call) => changeArg(call, name, () => value);
const setOption = (name, value) => (call) => withOptions(call, { [name]: value });

test.each(BAD_TENSORS)('every operand refuses %s', (...[, create, types, cause]) => {
  for (const op of OPS) {
    // A parameter that is undefined takes its default.
    const optional = create() === undefined ? optionNames(op) : [];
    for (const name of floatNames(op).filter((each) => !optional.includes(each))) {
      expectCleanRefusal(smallCall(op), setArg(name, create()), types, cause);
    }
  }
});

describe.each(ALL_OPS)('%s', (op) => {
  const { args, options } = CATALOG[op];
  for (const argument of [...args, ...options].filter(({ refused }) => refused?.length > 0)) {
    const set = args.includes(argument) ? setArg : setOption;
    test.each(argument.refused)(`refuses %p as ${argument.name}`, (value, types, cause) => {
      expectCleanRefusal(smallCall(op), set(argument.name, value), types, cause);
    });
  }
});

describe.each(OPS.filter((op) => optionNames(op).length > 0))('%s', (op) => {
  const call = smallCall(op);

  test('refuses options that it does not have', () => {
    const names = new Set(['axes', 'toString', ...ALL_OPS.flatMap(optionNames)]);
    for (const name of [...names].filter((each) => !optionNames(op).includes(each))) {
      expectCleanRefusal(call, setOption(name, 1), TypeError, new RegExp(name));
    }
  });

  test('refuses anything but an object as its options', () => {
    for (const options of [1, 'out', [0], new Float32Array(6)])
      expectRefusal({ ...call, options }, TypeError);
  });
});

describe.each(opsWith('out'))('%s', (op) => {
  const call = smallCall(op);

  /** Puts `out` in place of the first result's. */
  const setOut = (out) => (given) =>
    withOut(given, resultNames(op) ? run(call).map(blankLike).with(0, out) : [out]);

  test('refuses an out that cannot hold the result', () => {
    const { length } = run(call)[0].data;
    for (const [out, types, cause = /out/] of [
      [tensorOf(new Float64Array(length), 'float16'), TypeError, /float16/],
      [new Int32Array(length), TypeError],
      [Array(length).fill(0), TypeError],
      [null, TypeError],
      [{ dataSync: () => new Float32Array(length), shape: [length], dtype: 'float32' }, TypeError],
      [ndarray(new Float32Array(2 * length), [length], [2]), EITHER],
      [new Float32Array(length + 1), RangeError],
      [new Float32Array(length - 1), RangeError],
      [detached(new Float32Array(length)), EITHER],
      [disposed([length]), EITHER, /disposed/],
    ]) {
      expectCleanRefusal(call, setOut(out), types, cause);
    }
  });

  test('refuses an out of the other half type', () => {
    const half = sampleCall(op, [2, 3], 'float16');
    const out = tensorOf(new Float64Array(run(half)[0].data.length), 'bfloat16');
    expectCleanRefusal(half, setOut(out), TypeError, /bfloat16/);
  });
});

test.each(OPS.filter((op) => optionNames(op).length === 0))('%s has no options', (op) => {
  expectRefusal(withOptions(smallCall(op), { axis: 0 }), TypeError, /axis/);
});

test('l2Loss ignores the index that map passes', () => {
  expect([[3, 4], [2]].map(lanewise.l2Loss)).toEqual([12.5, 2]);
});

test.each(OPS.filter((op) => !CATALOG[op].dtypes.includes('complex64')))(
  '%s refuses complex operands',
  (op) => {
    expectRefusal(sampleCall(op, [2, 3], 'complex64'), TypeError, /complex64/);
  },
);

test.each(opsOn('row'))('%s refuses rank 0', (op) => {
  expectRefusal(
    mapArgs(smallCall(op), () => 0),
    RangeError,
  );
});

test.each(OPS.filter((op) => broadcastNames(op).length > 1))(
  '%s refuses shapes that do not broadcast',
  (op) => {
    expectCleanRefusal(
      smallCall(op),
      setArg(broadcastNames(op)[1], Float32Array.of(1, 2)),
      RangeError,
      /\[2, 3\].*\[2\]/,
    );
  },
);

test.each(OPS.filter((op) => op.endsWith('Grad')))('%s refuses a dy of another shape', (op) => {
  for (const shape of [[3], [3, 2], [2, 2, 3], [0]]) {
    const dy = seededRandom().tensor(shape);
    expectCleanRefusal(smallCall(op), setArg('dy', dy), RangeError, /dy/);
  }
});

test('a message about a huge value stays short', () => {
  for (const value of ['9'.repeat(1e6), [Array(1e5).fill(1), 'x'.repeat(1e6)]]) {
    expectRefusal({ op: 'l2Loss', args: [value] }, EITHER, /^.{1,400}$/);
  }
});

test('an error from the caller’s own getter passes through, and the next call works', () => {
  const tensor = {
    shape: [1],
    get data() {
      throw new SyntaxError('from the getter');
    },
  };
  expect(() => lanewise.l2Loss(tensor)).toThrow('from the getter');
  expect(lanewise.l2Loss([3, 4])).toBe(12.5);
});

test('a getter may call an op while its own call is being read', () => {
  const x = tensorOf([1, 2, 3]);
  const y = {
    shape: [3],
    get data() {
      return lanewise.softmax(Float32Array.of(4, 5, 6)).data;
    },
  };
  expect(lanewise.xlog1py(x, y)).toHaveSameBits(lanewise.xlog1py(x, y.data));
});

test.each([
  ['detaches', (size) => new Float32Array(size), detached],
  ['disposes of', (size) => lanewise.allocate([size]), (tensor) => tensor.dispose()],
])('a getter that %s an earlier argument is refused', async (_, create, takeAway) => {
  const size = 1 << 20;
  const x = create(size);
  const y = {
    get data() {
      takeAway(x);
      return new Float32Array(size);
    },
  };
  expectRefusal({ op: 'xlog1py', args: [x, y] }, TypeError, /during the call/);
  // A stranded worker would be counted again here.
  await restart();
});

test('an out of null is told what out may be', () => {
  expectRefusal(withOptions(smallCall('softmax'), { out: null }), TypeError, /writable/);
});

test('every op is refused after shutdown, until init', async () => {
  await lanewise.shutdown();
  for (const op of OPS) expectRefusal(smallCall(op), TypeError, /init/);
  await restart();
  expect(lanewise.l2Loss([3, 4])).toBe(12.5);
});
