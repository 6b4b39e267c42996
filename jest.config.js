export default {
  roots: ['tests'],
  testMatch: ['**/*.test.js'],
  modulePathIgnorePatterns: ['<rootDir>/tests/bench/peers/', '<rootDir>/tests/frameworks/'],
  transform: {},
  testTimeout: 60_000,
};
