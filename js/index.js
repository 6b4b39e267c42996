export * from './api.js';
export * from './types.js';
export { init, shutdown } from './runtime/lifecycle.js';

/** @typedef {import('./runtime/lifecycle.js').InitOptions} InitOptions */
/** @typedef {import('./runtime/lifecycle.js').InitResult} InitResult */
