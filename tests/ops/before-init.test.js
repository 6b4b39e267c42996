import * as lanewise from 'lanewise';
import { ALL_OPS, sampleCall } from '../catalog/index.js';
import { expectRefusal } from './checks.js';

test.each([...ALL_OPS.map((op) => sampleCall(op, [2, 3])), { op: 'allocate', args: [[2]] }])(
  '$op before init says to call init',
  (call) => {
    expectRefusal(call, TypeError, /init/);
  },
);

test('shutdown before init does nothing', async () => {
  await expect(lanewise.shutdown()).resolves.toBeUndefined();
});
