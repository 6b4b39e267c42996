import type { TensorLike } from '../types.js';
import type { SummaryWriter } from './writer.js';
export type Model = {
    readonly weights: readonly {
        name: string;
        dtype?: string;
        read(): TensorLike;
    }[];
};
export type Logs = Record<string, TensorLike>;
export type TensorBoardOptions = {
    /**
     * Whether to log each batch too. The default is 'epoch'.
     */
    updateFreq?: 'batch' | 'epoch' | undefined;
    /**
     * Logs the weights every so many epochs. The default, 0, never does.
     */
    histogramFreq?: number | undefined;
    /**
     * Whose weights to log, where TensorFlow.js is bundled or in a browser.
     */
    model?: Model | undefined;
};
export type TensorBoardCallback<Writer extends SummaryWriter> = {
    /**
     * Each is opened by its first point.
     */
    writers: {
        train?: Writer;
        val?: Writer;
    };
    validationData: any;
    params: any;
    setParams: (params: any) => void;
    setModel: (model: any) => void;
    onTrainBegin: (logs?: any) => Promise<void>;
    onTrainEnd: (logs?: any) => Promise<void>;
    onEpochBegin: (epoch: number, logs?: any) => Promise<void>;
    onEpochEnd: (epoch: number, logs?: any) => Promise<void>;
    onBatchBegin: (batch: number, logs?: any) => Promise<void>;
    onBatchEnd: (batch: number, logs?: any) => Promise<void>;
};
/**
 * `fit` tells a callback its model, and lets it share a list with the likes of `earlyStopping`, only
 * if it is an instance of one of TensorFlow.js's own classes. Without `CustomCallback`, the result
 * is a plain object, which `fit` wraps.
 * @template {SummaryWriter} Writer
 * @param {(logdir: string) => Writer} openWriter
 * @param {(new (hooks: object) => object) | undefined} CustomCallback
 * @param {string} logdir @param {TensorBoardOptions | null} [options]
 * @returns {TensorBoardCallback<Writer>}
 */
export declare function createCallback<Writer extends SummaryWriter>(openWriter: (logdir: string) => Writer, CustomCallback: (new (hooks: object) => object) | undefined, logdir: string, options?: TensorBoardOptions | null): TensorBoardCallback<Writer>;
