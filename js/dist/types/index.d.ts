export * from './api.js';
export * from './types.js';
export { init, shutdown } from './runtime/lifecycle.js';
export type InitOptions = import('./runtime/lifecycle.js').InitOptions;
export type InitResult = import('./runtime/lifecycle.js').InitResult;
/** @typedef {import('./runtime/lifecycle.js').InitOptions} InitOptions */
/** @typedef {import('./runtime/lifecycle.js').InitResult} InitResult */
