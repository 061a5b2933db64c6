/** `npm run test:sweeps`: the specs that try too many cases to be quick. */
module.exports = {
  ...require('./support/config'),
  testMatch: ['**/*.sweep.ts'],
  maxWorkers: 2,
  testTimeout: 1_200_000,
};
