// A language model small enough to build in a test, in the layout that Transformers.js loads.
// Token n is spelt `wn`, and its logits at a position are row (n + position) % 6 of the real logits.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import protobuf from 'protobufjs';
import { loadLogits } from '../../web/data/load.js';

const { logits } = await loadLogits();
const [ROWS, VOCABULARY] = logits.shape;
const END = `w${VOCABULARY - 1}`;
export const MAX_LENGTH = 32;

export const spell = (tokens) => tokens.map((token) => `w${token}`).join(' ');

/** What the model gives after `token`, at `position` counted from 0. */
export function logitsAfter(token, position) {
  const row = (token + position) % ROWS;
  return logits.data.subarray(row * VOCABULARY, (row + 1) * VOCABULARY);
}

// The fields of ONNX's schema that the graph needs.
const Model = protobuf
  .parse(
    `syntax = "proto2";
     message Model { optional int64 ir_version = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
     message Opset { optional int64 version = 2; }
     message Graph {
       repeated Node nodes = 1; optional string name = 2; repeated Constant constants = 5;
       repeated Value inputs = 11; repeated Value outputs = 12;
     }
     message Node {
       repeated string inputs = 1; repeated string outputs = 2; optional string op = 4;
       repeated Attribute attributes = 5;
     }
     message Attribute { optional string name = 1; optional int64 i = 3; optional int32 type = 20; }
     message Constant {
       repeated int64 dims = 1; optional int32 type = 2; optional string name = 8; optional bytes bytes = 9;
     }
     message Value { optional string name = 1; optional Type type = 2; }
     message Type { optional TensorType tensor = 1; }
     message TensorType { optional int32 element = 1; }`,
  )
  .root.lookupType('Model');
const [FLOAT32, INT64, FLOAT16] = [1, 7, 10];
const INTEGER_ATTRIBUTE = 2;

function graphFile(logitsType) {
  const value = (name, element) => ({ name, type: { tensor: { element } } });
  const constant = (name, type, dims, { buffer }) => ({
    name,
    type,
    dims,
    bytes: new Uint8Array(buffer),
  });
  const node = (output, op, inputs, attributes) => ({ op, inputs, outputs: [output], attributes });
  const graph = {
    name: 'tiny',
    inputs: ['input_ids', 'attention_mask', 'position_ids'].map((name) => value(name, INT64)),
    outputs: [value('logits', logitsType)],
    constants: [
      constant('table', FLOAT32, logits.shape, logits.data),
      constant('rows', INT64, [], BigInt64Array.of(BigInt(ROWS))),
    ],
    nodes: [
      node('sum', 'Add', ['input_ids', 'position_ids']),
      node('row', 'Mod', ['sum', 'rows']),
      node('picked', 'Gather', ['table', 'row']),
      node('logits', 'Cast', ['picked'], [{ name: 'to', type: INTEGER_ATTRIBUTE, i: logitsType }]),
    ],
  };
  return Model.encode({ irVersion: 8, opsets: [{ version: 18 }], graph }).finish();
}

const tokenizerFile = () => ({
  added_tokens: [],
  normalizer: null,
  pre_tokenizer: { type: 'WhitespaceSplit' },
  post_processor: null,
  decoder: { type: 'WordPiece', prefix: '##' },
  model: {
    type: 'WordPiece',
    unk_token: END,
    continuing_subword_prefix: '##',
    vocab: Object.fromEntries(Array.from({ length: VOCABULARY }, (_, id) => [spell([id]), id])),
  },
});

/** Writes the model, with float32 and float16 logits, and gives its folder. */
export function writeTinyModel(folder, { paddingSide = 'right' } = {}) {
  const files = {
    'onnx/model.onnx': graphFile(FLOAT32),
    'onnx/model_fp16.onnx': graphFile(FLOAT16),
    'config.json': { model_type: 'gpt2', n_layer: 0, n_head: 1, n_embd: 1 },
    'generation_config.json': {},
    'tokenizer.json': tokenizerFile(),
    'tokenizer_config.json': {
      pad_token: END,
      padding_side: paddingSide,
      model_max_length: MAX_LENGTH,
    },
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, name.endsWith('.json') ? JSON.stringify(content) : content);
  }
  return folder;
}
