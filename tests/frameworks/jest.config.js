export default { testMatch: ['**/*.test.js'], transform: {}, testTimeout: 240_000, maxWorkers: 1 };
