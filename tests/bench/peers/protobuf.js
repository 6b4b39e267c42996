// protobufjs with its generated encoder.
import protobuf from 'protobufjs';
import { mapValues } from '../inputs.js';

const Summary = protobuf
  .parse(
    `syntax = "proto3";
     message Summary { repeated Value value = 1; }
     message Value { string tag = 1; oneof value { float simple_value = 2; } }`,
  )
  .root.lookupType('Summary');

const m = {
  summary: (tags, values) =>
    Summary.encode({ value: tags.map((tag, i) => ({ tag, simpleValue: values[i] })) }).finish(),
};

const prepare = (cell, inputs) =>
  mapValues(cell.formulas, (each) =>
    each.bind(null, m, { ...inputs, values: inputs.values.data ?? inputs.values }),
  );

export const open = () => ({ prepare });
