// Numbers as they are pasted into the demo. Python's samples were printed by NumPy 2, PyTorch,
// TensorFlow and pandas.

import { inspect } from 'node:util';
import { parseRow } from '../../web/ui/parse-row.js';
import { parseNumber } from '../../web/ui/parse.js';

const ROW = [1.5, -2, 30];

test.each([
  // Typed
  '1.5, -2, 30',
  '1.5,-2,30,',
  '1.5, -2,\n30',
  '1.5; −2; +3e1',
  '\ufeff1.5\u00a0–2\u00a030.',
  '[\n  1.5,\n  -2,\n  30,\n];',
  '(1.5, -2, 30)',
  '{1.5, -2, 30}',
  'logits = [1.5, -2, 30]',
  '```json\n[1.5, -2, 30]\n```',
  // Spreadsheets and CSV
  ' 1.5\t-2\t30\r\n',
  '1.5\r\n-2\r\n30\r\n',
  '"1.5","-2","30"',
  '"1.5"\n"-2"\n"30"\n',
  '1.5,-2,30\n,,\n',
  // NumPy
  '[[ 1.5 -2.  30. ]]',
  '[ 1.5 -2.\n 30. ]',
  'Out[3]: array([ 1.5, -2. , 30. ], dtype=float32)',
  '[np.float32(1.5), np.int64(-2), np.uint8(30)]',
  '[array(1.5, dtype=float32), array(-2., dtype=float32), array(30., dtype=float32)]',
  '1.500000000000000000e+00\n-2.000000000000000000e+00\n3.000000000000000000e+01\n',
  // PyTorch
  "tensor([[ 1.5000, -2.0000, 30.0000]], device='cuda:0',\n  grad_fn=<AddmmBackward0>)",
  'Parameter containing:\ntensor([ 1.5000, -2.0000, 30.0000], requires_grad=True)',
  '[tensor(1.5000, grad_fn=<UnbindBackward0>), tensor(-2., grad_fn=<UnbindBackward0>), tensor(30., grad_fn=<UnbindBackward0>)]',
  // TensorFlow
  'tf.Tensor([ 1.5 -2.  30. ], shape=(3,), dtype=float32)',
  '<tf.Tensor: shape=(3,), dtype=float32, numpy=array([ 1.5, -2. , 30. ], dtype=float32)>',
  '[<tf.Tensor: shape=(), dtype=float32, numpy=1.5>, <tf.Tensor: shape=(), dtype=float32, numpy=-2.0>, <tf.Tensor: shape=(), dtype=float32, numpy=30.0>]',
  'Tensor\n    [1.5, -2, 30]',
  // Node, Firefox and Chromium
  inspect(Float32Array.from(ROW)),
  'Array [ 1.5, -2, 30 ]',
  'Array(3) [ 1.5, -2, 30 ]',
  'Float64Array [ 1.5, -2, 30 ]',
  '(3) [1.5, -2, 30]',
  'Float32Array(3) [1.5, -2, 30, buffer: ArrayBuffer(12), byteLength: 12, …]',
  "Float32Array(3) [1.5, -2, 30, buffer: SharedArrayBuffer(12), byteLength: 12, byteOffset: 0, length: 3, Symbol(Symbol.toStringTag): 'Float32Array']",
])('%j is 1.5, -2, 30', (text) => expect(parseRow(text)).toEqual({ numbers: ROW, leftOut: [] }));

test.each([
  ['0\t1.5\n1\t-2\n2\t30', ['the index column']],
  ['1\t1.5\n2\t-2\n3\t30', ['the index column']],
  ['0     1.5\n1    -2.0\n2    30.0\nName: logit, dtype: float64', ['the index column']],
  ['logit\n1.5\n-2.0\n30.0\n', ['the heading “logit”']],
  ['a,b,c\n1.5,-2,30', ['the heading “a b c”']],
  ['   logit\n0    1.5\n1   -2.0\n2   30.0', ['the heading “logit”', 'the index column']],
  [',0\n0,1.5\n1,-2.0\n2,30\n', ['the heading “0”', 'the index column']],
])('%j is 1.5, -2, 30 without %j', (text, leftOut) => {
  expect(parseRow(text)).toEqual({ numbers: ROW, leftOut });
});

test.each([
  ['-inf −∞ -Infinity +INF nan NaN', [-Infinity, -Infinity, -Infinity, Infinity, NaN, NaN]],
  ['inf\n2', [Infinity, 2]],
  ['1,5', [1, 5]],
  ['0 1.5', [0, 1.5]],
  ['0\n1\n2', [0, 1, 2]],
  ['[1,200]', [1, 200]],
  ['0    1.5\ndtype: float64', [1.5]],
  [inspect(Array(30).fill(0.5)), Array(30).fill(0.5)],
])('%j is %j', (text, numbers) => expect(parseRow(text).numbers).toEqual(numbers));

test.each([
  ['', 'at least one'],
  ['[ ]', 'at least one'],
  ['1, two, 3', '“two” is not a number'],
  ['0x10', '“0x10” is not a number'],
  ['1 2 [3]', '“[3]” is not a number'],
  ['inf [3]', '“[3]” is not a number'],
  ['NA\n2\n3', '“NA” is not a number'],
  ['1e999', 'beyond float64'],
  ['1,,3', 'Value 2 is missing'],
  ['1\t\t3', 'Value 2 is missing'],
  ['\t2\t3', 'Value 1 is missing'],
  ['1\n\n3', 'Value 2 is missing'],
  ['0\t5\n1\t\n2\t7', 'Value 2 is missing'],
  ['index,logit\n0,\n1,', 'Value 1 is missing'],
  ['1,5\t2,25', '“1,5” could be one number or several'],
  ['1,5;2,25', '“1,5” could be one number or several'],
  ['0,5\n1,25', '“0,5” could be one number or several'],
  ['1,234.5', '“1,234.5” could be one number or several'],
  ['1,000', '“1,000” could be one number or several'],
  ['"1,5","2"', 'the decimal mark is a point'],
  ['1 000 2 000', '“000” looks like part of a number'],
  ['1\u202f234.5', 'without a space'],
  ['1\t2\t3\n4\t5\t6', '2 rows and 3 columns'],
  ['1,2,3,\n4,5,6,', '2 rows and 3 columns'],
  ['1\t2\n2\t5', '2 rows and 2 columns'],
  ['2    30.0\n0     1.5\n1    -2.0\ndtype: float64', '3 rows and 2 columns'],
  ['[[1, 2], [3, 4]]', 'several rows'],
  ['[1 2; 3 4]', 'several rows'],
  [
    'torch.return_types.topk(\nvalues=tensor([30.0000,  1.5000]),\nindices=tensor([2, 0]))',
    'several',
  ],
  ['tensor([1.0, 2.0, ..., 9.0])', 'shortened'],
  ['Float32Array(12) [ 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, … ]', 'shortened'],
  [inspect([1, 2, 3], { maxArrayLength: 2 }), 'shortened'],
  ['Float32Array(3) [ 1, 2 ]', '2 of its 3 values'],
])('%j is refused: %s', (text, cause) => expect(() => parseRow(text)).toThrow(cause));

test('one number may be wrapped or end in a comma, but has no decimal comma', () => {
  const texts = [' −0.5, ', '[-0.5]', '"-0.5"', 'tensor(-0.5000, grad_fn=<NegBackward0>)'];
  expect(texts.map(parseNumber)).toEqual([-0.5, -0.5, -0.5, -0.5]);
  expect(() => parseNumber('0,5')).toThrow('the decimal mark is a point');
});
