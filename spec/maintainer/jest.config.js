/**
 * `npm run test:maintainer`: what holds of the game as it is shipped. A reader
 * who adds a piece need not keep it true, so it is not in `npm test`.
 */
module.exports = {
  ...require('../support/config'),
  roots: ['<rootDir>/spec/maintainer'],
  globalSetup: undefined,
};
