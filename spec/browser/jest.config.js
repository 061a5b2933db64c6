/** `npm run test:browser`: the specs that drive Chromium. */
module.exports = {
  ...require('../support/config'),
  roots: ['<rootDir>/spec/browser'],
  globalSetup: '<rootDir>/spec/browser/support/setup.js',
  maxWorkers: 1,
};
