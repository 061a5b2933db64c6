/** `npm run test:browser`: the specs that drive Chromium. */
module.exports = {
  ...require('../../jest.config.js'),
  rootDir: '../..',
  roots: ['<rootDir>/spec/browser'],
  testPathIgnorePatterns: [],
  globalSetup: '<rootDir>/spec/browser/support/setup.js',
  maxWorkers: 1,
};
