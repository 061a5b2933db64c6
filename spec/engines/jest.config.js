/** `npm run test:engines`: a short run of each page in Firefox and WebKit. */
module.exports = {
  ...require('../browser/jest.config.js'),
  roots: ['<rootDir>/spec/engines'],
};
