export * from './node-tfjs.js';
