/** `npm test`: every spec that needs no browser. */
module.exports = {
  roots: ['<rootDir>/spec'],
  globalSetup: '<rootDir>/spec/support/setup.js',
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['<rootDir>/spec/(browser|install)/'],
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/spec/tsconfig.json' }],
  },
  // Some specs run the compiler, which a school laptop does slowly.
  testTimeout: 120_000,
};
