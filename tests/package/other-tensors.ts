// Ordinary lines that types.test.js compiles under --strict. None of them runs.

import { Tensor as TransformersTensor } from '@huggingface/transformers';
import * as tf from '@tensorflow/tfjs-core';
import { Tensor as OnnxTensor } from 'onnxruntime-common';
import * as lanewise from 'lanewise';
import { bindTfjs } from 'lanewise/tfjs';

const { l2Loss, logSoftmax, logSumExp, softmax, sparseSoftmaxCrossEntropy, xlog1py } = lanewise;

type RealName = 'float16' | 'bfloat16' | 'float32' | 'float64';

export function onnxRuntime(t: OnnxTensor, labels: OnnxTensor) {
  const r = logSoftmax(t, { dtype: 'float32' });
  const back: OnnxTensor = new OnnxTensor(r.dtype, r.data, r.shape);
  const losses = sparseSoftmaxCrossEntropy(t, labels, { dtype: 'float64' });
  new OnnxTensor(losses.dtype, losses.data, losses.shape);

  const known: Float32Array = logSoftmax(new OnnxTensor('float32', new Float32Array(2))).data;
  const written: Float32Array = logSoftmax(t, { out: new Float32Array(3) }).data;
  const reduced: Float64Array = logSumExp(t, { out: new Float64Array(1) }).data;
  const product: Float32Array = xlog1py(t, 2, { dtype: 'float32' }).data;
  const real: RealName[] = [logSoftmax(t).dtype, softmax(t).dtype];
  const wide: 'float32' | 'float64' = logSumExp(t).dtype;
  const loss: number = l2Loss(t);
  // @ts-expect-error
  const wrong: Float64Array = logSoftmax(t, { dtype: 'float32' }).data;
}

export function transformers(t: TransformersTensor, labels: TransformersTensor) {
  const r = logSoftmax(t, { dtype: 'float32' });
  const back: TransformersTensor = new TransformersTensor(r.dtype, r.data, r.shape);
  const losses = sparseSoftmaxCrossEntropy(t, labels, { dtype: 'float32' });
  new TransformersTensor(losses.dtype, losses.data, losses.shape);

  const written: Float32Array = logSoftmax(t, { out: new Float32Array(3) }).data;
  const real: RealName[] = [logSoftmax(t).dtype, softmax(t).dtype];
  const wide: 'float32' | 'float64' = logSumExp(t).dtype;
  const loss: number = l2Loss(t);
}

export function tensorFlow(v: tf.Variable<tf.Rank.R1>, x2d: tf.Tensor2D) {
  const ops = bindTfjs(tf);
  const loss: number = l2Loss(x2d);
  const gradient: tf.Tensor = tf.grad(ops.l2Loss)(x2d);
  tf.train.sgd(0.1).minimize(() => ops.l2Loss(v));
  const p: tf.Tensor2D = ops.logSoftmax(x2d);
  const s: tf.Tensor1D = ops.logSumExp(x2d);
  const n: tf.Tensor2D = ops.statelessNormal([2, 2], [1, 2]);
  const g: tf.Tensor2D = ops.xlogyGrad(x2d, x2d, x2d).x;
  // @ts-expect-error
  const wrong: tf.Tensor1D = ops.softmax(x2d);
}
