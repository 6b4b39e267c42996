export * from "./api.js";
export * from "./types.js";
export type InitOptions = import("./runtime/lifecycle.js").InitOptions;
export type InitResult = import("./runtime/lifecycle.js").InitResult;
export { init, shutdown } from "./runtime/lifecycle.js";
