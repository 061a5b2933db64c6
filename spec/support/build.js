const { execFileSync } = require('node:child_process');

/** Runs a script of src/classroom/build, which builds only if the source changed. */
module.exports = function build(script) {
  execFileSync(
    process.execPath,
    [
      require.resolve('tsx/cli'),
      require.resolve(`../../src/classroom/build/${script}`),
    ],
    { stdio: 'inherit' },
  );
};
