// The Node bundles take these from here, since jsdom has no text codecs and tests fake the clock.
export { performance } from 'node:perf_hooks';
export { TextDecoder, TextEncoder } from 'node:util';
