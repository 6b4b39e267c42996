/// <reference lib="esnext.disposable" />
export * from './types/tfjs.js';
