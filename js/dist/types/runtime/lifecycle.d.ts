export type InitOptions = {
    /**
     * From 1 to 64, the caller included. The default is the number of
     * cores available, at most 8.
     */
    threads?: number | undefined;
    /**
     * Where to load `lanewise.wasm` from, in place of the package's own.
     */
    wasmUrl?: string | URL | undefined;
    /**
     * Likewise for the worker script.
     */
    workerUrl?: string | URL | undefined;
};
export type InitResult = {
    /**
     * How many threads share each op, the caller included.
     */
    threads: number;
    /**
     * Why that is fewer than wanted.
     */
    reason?: string | undefined;
};
/**
 * Loads the module and starts its threads. Every op is synchronous afterwards.
 * Further calls give the first one's result until `shutdown`; a call that failed can be retried.
 * @param {InitOptions} [options]
 * @returns {Promise<InitResult>}
 */
export declare function init(options?: InitOptions): Promise<InitResult>;
/**
 * Ends the workers. Ops throw until the next `init`; resident tensors keep their contents.
 * A process exits without this too.
 * @returns {Promise<void>}
 */
export declare function shutdown(): Promise<void>;
