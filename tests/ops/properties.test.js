import * as fc from 'fast-check';
import * as lanewise from 'lanewise';
import { ALL_OPS, mapArgs, optionNames, withOut } from '../catalog/index.js';
import { blankLike, MEMORY_FORMS, withMemory } from '../support/memory.js';
import { THREAD_COUNTS, useLanewise } from '../support/threads.js';
import { spoiled, validCalls } from './arbitraries.js';
import { expectRight, expectSame, hasOut, run } from './checks.js';

// PROPERTY_RUNS=1000 searches further than a usual run does.
const numRuns = Number(process.env.PROPERTY_RUNS ?? 20);
const memoryForms = fc.array(fc.constantFrom(...MEMORY_FORMS), { minLength: 6, maxLength: 6 });

/** The call with these tensors as `out`, if it can take one and has none. */
const writingTo = (call, tensors) =>
  hasOut(call.op) && !(call.options && 'out' in call.options) ? withOut(call, tensors) : call;

test('every op is covered', () => {
  const names = [...ALL_OPS, 'init', 'shutdown', 'allocate'];
  expect(names.sort()).toEqual(Object.keys(lanewise).sort());
});

describe.each(THREAD_COUNTS)('on %i threads', (threads) => {
  useLanewise(threads);
  const check = (property) => fc.assert(property, { seed: threads, numRuns });

  describe.each(ALL_OPS)('%s', (op) => {
    test('is right for any valid call, and the same in any memory', () => {
      check(
        fc.property(validCalls(op), memoryForms, (call, forms) => {
          const expected = expectRight(call);
          withMemory((place) => {
            let count = 0;
            const move = (each) => (each.data ? place(each, forms[count++ % forms.length]) : each);
            const outs = expected.map(blankLike).map(move);
            expectSame(run(writingTo(mapArgs(call, move), outs)), expected);
          });
        }),
      );
    });

    test('returns or refuses cleanly for any call at all', () => {
      const pairs = validCalls(op, 50).chain((call) =>
        fc.tuple(fc.constant(call), spoiled(call, optionNames(op))),
      );
      check(
        fc.property(pairs, ([call, bad]) => {
          const expected = run(call);
          const outs = expected.map(blankLike);
          try {
            run(writingTo(bad, outs));
          } catch (error) {
            expect(String(error)).toMatch(new RegExp(`^(Type|Range)Error: ${op}: `));
            expectSame(outs, outs.map(blankLike));
          }
          expectSame(run(call), expected);
        }),
      );
    });
  });
});
