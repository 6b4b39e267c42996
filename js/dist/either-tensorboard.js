export * from './node-tensorboard.js';
