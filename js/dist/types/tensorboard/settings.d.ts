export type WriterOptions = {
    /**
     * Has TensorBoard drop the points that the
     * folder already has from this step on.
     */
    resumeFromStep?: number | bigint | undefined;
};
/**
 * @typedef {object} WriterOptions
 * @property {number | bigint | undefined} [resumeFromStep] Has TensorBoard drop the points that the
 *   folder already has from this step on.
 */
/** @param {string} op @param {unknown} logdir */
export declare function checkLogdir(op: string, logdir: unknown): void;
/**
 * Takes `(logdir, options)`, or tfjs-node's `(logdir, maxQueue, flushMillis, filenameSuffix)`.
 * `restart` is what the writer is to log first: nothing, unless it resumes a run.
 * @param {string} op @param {unknown} logdir @param {WriterOptions | number | null} [second]
 * @param {unknown} [flushMillis] @param {unknown} [filenameSuffix]
 */
export declare function readSettings(op: string, logdir: unknown, second?: WriterOptions | number | null, flushMillis?: unknown, filenameSuffix?: unknown): {
    restart: Uint8Array<ArrayBuffer>;
    suffix: string;
};
