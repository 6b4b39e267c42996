export { allocate } from './bridge/resident.js';
export * from './ops/cross-entropy.js';
export * from './ops/l2-loss.js';
export * from './ops/random.js';
export { scalarSummary } from './ops/scalar-summary.js';
export * from './ops/seeds.js';
export * from './ops/softmax.js';
export * from './ops/tokens.js';
export * from './ops/xlog.js';
