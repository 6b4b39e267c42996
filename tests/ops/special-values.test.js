import { NOT_FINITE } from '../catalog/arguments.js';
import { changeArg, inEachDtype, operandsOf, OPS, opsOn, sampleCall } from '../catalog/index.js';
import { expectRight } from './checks.js';
import { REAL_DTYPES, setValues } from '../support/dtypes.js';
import { LANES, range } from '../support/sizes.js';
import { useLanewise } from '../support/threads.js';

useLanewise();

const withSpecials = (op) => operandsOf(op).filter(({ specials }) => specials);

describe.each(inEachDtype(OPS).filter(([, dtype]) => REAL_DTYPES.includes(dtype)))(
  '%s in %s',
  (op, dtype) => {
    for (const { name, specials } of withSpecials(op)) {
      test(`a special ${name} may be in any lane`, () => {
        const call = sampleCall(op, [LANES], dtype);
        for (const special of specials(dtype)) {
          for (const lane of range(0, LANES - 1)) {
            expectRight(changeArg(call, name, (arg) => setValues(arg, [lane], special)));
          }
        }
      });
    }
  },
);

test.each([...opsOn('all'), ...opsOn('row')])(
  '%s notices one special value anywhere in a long row',
  (op) => {
    const call = sampleCall(op, [70_001]);
    for (const { name, specials } of withSpecials(op)) {
      for (const special of specials('float32').filter((each) => NOT_FINITE.includes(each))) {
        for (const index of [0, 33_333, 70_000]) {
          expectRight(changeArg(call, name, (arg) => setValues(arg, [index], special)));
        }
      }
    }
  },
);
