/// <reference lib="esnext.disposable" />
export * from './types/tensorboard/browser.js';
