// Modules that tools/lib/bundle.js makes while it bundles.

declare module '#glue' {
  /** Runs Emscripten's JS with these in the place of the host's globals, and gives its factory. */
  export default function evaluate(globals: object): (settings?: object) => Promise<any>;
}

declare module '#embedded' {
  export const wasmInBase64: string;
  export const workerSource: string;
}

declare module '*.wasm?module' {
  const code: WebAssembly.Module;
  export default code;
}
