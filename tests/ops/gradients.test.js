import { broadcastCall, broadcastNames, OPS, opsWith, sampleCall } from '../catalog/index.js';
import { expectGradient } from './checks.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

const DIFFERENTIABLE = OPS.filter((op) => OPS.includes(`${op}Grad`));

describe.each(DIFFERENTIABLE)('%sGrad matches central differences', (op) => {
  test.each([[[2, 3]], [[3, 7]], [[2, 3, 5]]])('on %j', (shape) => {
    expectGradient(sampleCall(op, shape, 'float64'));
  });

  if (opsWith('axis').includes(op) && opsWith('temperature').includes(op)) {
    test('along a middle axis with a temperature', () => {
      expectGradient(sampleCall(op, [2, 5, 3], 'float64', { axis: 1, temperature: 2.5 }));
    });
  }

  if (broadcastNames(op).length > 1) {
    test('on broadcast operands', () => {
      expectGradient(broadcastCall(op, [[2, 1], [3]], 'float64'));
    });
  }
});
