import * as api from './api.js';
import type { Rank, Scalar, Tensor as TfTensor } from '@tensorflow/tfjs-core';
import type { TensorLike } from './types.js';
export type Tfjs = Pick<typeof import('@tensorflow/tfjs-core'), 'Tensor' | 'complex' | 'customGrad' | 'tensor' | 'tidy' | 'zeros'>;
export type OpName = Exclude<keyof typeof api, 'allocate' | 'foldIn' | 'scalarSummary' | 'splitSeed'>;
export type ArgumentsOf<Op extends OpName> = Parameters<(typeof api)[Op]>;
export type ResultOf<Op extends OpName> = ReturnType<(typeof api)[Op]>;
export type TfjsOp<Op extends OpName> = Op extends 'l2Loss' ? (...args: ArgumentsOf<Op>) => Scalar : Op extends 'softmax' | 'logSoftmax' ? <R extends Rank = Rank>(logits: TfTensor<R> | TensorLike, options?: ArgumentsOf<Op>[1]) => TfTensor<R> : ResultOf<Op> extends {
    data: unknown;
} ? <T extends TfTensor = TfTensor>(...args: ArgumentsOf<Op>) => T : (...args: ArgumentsOf<Op>) => Record<keyof ResultOf<Op>, TfTensor<any>>;
export type TfjsOps = {
    [Op in OpName]: TfjsOp<Op>;
};
export type Functions = Record<string, (...args: any[]) => any>;
/**
 * The numeric ops on `tf.Tensor`s, differentiable by `tf.grad` and the optimizers.
 * @param {Tfjs} tf your own TensorFlow.js, as from `import * as tf from '@tensorflow/tfjs'`
 * @returns {TfjsOps}
 */
export declare function bindTfjs(tf: Tfjs): TfjsOps;
