const build = require('../../support/build');

module.exports = () => {
  build('buildPackage.ts');
  build('buildSite.ts');
};
