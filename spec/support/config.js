/** What every Jest configuration here has in common. */
module.exports = {
  rootDir: require('node:path').join(__dirname, '..', '..'),
  roots: ['<rootDir>/spec'],
  globalSetup: '<rootDir>/spec/support/setup.js',
  modulePathIgnorePatterns: ['<rootDir>/spec/released/[^/]+/'],
  testMatch: ['**/*.spec.ts'],
  transform: {
    '\\.tsx?$': ['ts-jest', { tsconfig: '<rootDir>/spec/tsconfig.json' }],
  },
  // Some specs run the compiler, which a school laptop does slowly.
  testTimeout: 120_000,
};
