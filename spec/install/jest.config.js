/** `npm run test:install`: the specs that really install, and need a network. */
module.exports = {
  ...require('../support/config'),
  roots: ['<rootDir>/spec/install'],
  maxWorkers: 1,
  testTimeout: 900_000,
};
