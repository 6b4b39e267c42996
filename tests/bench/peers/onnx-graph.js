// Traces a formula into an ONNX model. A value in the graph is its name.

import proto from 'onnx-proto';

const { ModelProto, AttributeProto, TensorProto } = proto.onnx;
const { FLOAT, DOUBLE, INT32, INT64 } = TensorProto.DataType;
const { INT, INTS, STRING } = AttributeProto.AttributeType;

function attribute([name, value]) {
  if (typeof value === 'string') return { name, type: STRING, s: new TextEncoder().encode(value) };
  return Array.isArray(value) ? { name, type: INTS, ints: value } : { name, type: INT, i: value };
}

function createTracer(type) {
  const [nodes, constants] = [[], []];

  function constant(dataType, dims, values) {
    const field = { [FLOAT]: 'floatData', [DOUBLE]: 'doubleData', [INT64]: 'int64Data' }[dataType];
    const name = `constant${constants.length}`;
    constants.push({ name, dataType, dims, [field]: values });
    return name;
  }

  function nodeWith(outputs, opType, operands, attributes = {}) {
    const input = operands.map((x) => (typeof x === 'number' ? constant(type, [], [x]) : x));
    const output = Array.from({ length: outputs }, (_, i) => `value${nodes.length}_${i}`);
    nodes.push({ opType, input, output, attribute: Object.entries(attributes).map(attribute) });
    return output;
  }

  const node = (...args) => nodeWith(1, ...args)[0];

  const op =
    (opType) =>
    (...operands) =>
      node(opType, operands);
  const integers = (...values) => constant(INT64, [values.length], values);
  const column = (labels) => node('Unsqueeze', [labels, integers(1)]);

  const m = {
    node,
    multinomial: (x, count) => node('Multinomial', [x], { sample_size: count }),
    take: (x, places) => node('GatherElements', [x, places], { axis: 1 }),
    crossEntropy: (x, labels) =>
      node('SoftmaxCrossEntropyLoss', [x, labels], { reduction: 'none' }),
    argMax: (x, axis = -1) => node('ArgMax', [x], { axis }),
    topK: (x, k, axis = -1) => nodeWith(2, 'TopK', [x, integers(k)], { axis }),
    add: op('Add'),
    sub: op('Sub'),
    mul: op('Mul'),
    div: op('Div'),
    exp: op('Exp'),
    log: op('Log'),
    erf: op('Erf'),
    sqrt: op('Sqrt'),
    less: op('Less'),
    where: op('Where'),
    maximum: op('Max'),
    softmax: op('Softmax'),
    total: op('ReduceSum'),
    sumOfSquares: op('ReduceSumSquare'),
    log1p: (x) => m.log(m.add(x, 1)),
    sum: (x, axis = -1) => node('ReduceSum', [x, integers(axis)]),
    max: (x, axis = -1) => node('ReduceMax', [x, integers(axis)]),
    logSumExp: (x) => node('ReduceLogSumExp', [x, integers(-1)]),
    logSoftmax: (x, axis = -1) => node('LogSoftmax', [x], { axis }),
    pick: (x, labels) => node('GatherElements', [x, column(labels)], { axis: 1 }),
    subtractOneHot: (x, labels, [rows]) =>
      node(
        'ScatterElements',
        [x, column(labels), constant(type, [rows, 1], Array(rows).fill(-1))],
        {
          axis: 1,
          reduction: 'add',
        },
      ),
    uniform: (shape) => node('RandomUniform', [], { shape, dtype: type }),
    normal: (shape) => node('RandomNormal', [], { shape, dtype: type }),
  };
  return { m, nodes, constants };
}

/** The serialized model of `formula` on inputs like these, unless the formula does not apply. */
export function buildModel(formula, inputs, dtype) {
  const type = dtype === 'float64' ? DOUBLE : FLOAT;
  const { m, nodes, constants } = createTracer(type);
  const describe = (name, elemType, shape) => ({
    name,
    type: {
      tensorType: { elemType, shape: shape && { dim: shape.map((dimValue) => ({ dimValue })) } },
    },
  });

  const [symbols, input] = [{ ...inputs }, []];
  for (const [name, { data, shape }] of Object.entries(inputs)) {
    if (!data) continue;
    symbols[name] = name;
    input.push(describe(name, data instanceof Int32Array ? INT32 : type, shape));
  }
  const results = formula(m, symbols);
  if (!results) return undefined;
  // The runtime infers the outputs' types.
  const output = results.map((name) => ({ name }));
  const graph = { name: 'cell', node: nodes, initializer: constants, input, output };
  return ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 18 }], graph }).finish();
}
