module.exports = () => require('./build')('buildPackage.ts');
