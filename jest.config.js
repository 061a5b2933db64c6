const { testTimeout, ...common } = require('./spec/support/config');

const game = ['board', 'pieces', 'game', 'variants', 'ui', 'inspector'];

const notCourse = [...game, 'apps/cli', 'browser', 'engines', 'install'];

/**
 * The specs that need no browser. The game's build nothing. The command's
 * start it hundreds of times, so `npm test` runs them only when asked.
 */
module.exports = {
  testTimeout,
  // Jest would leave one of two cores idle.
  maxWorkers: Math.min(require('node:os').availableParallelism(), 4),
  projects: [
    {
      ...common,
      displayName: 'game',
      roots: game.map((folder) => `<rootDir>/spec/${folder}`),
      globalSetup: undefined,
    },
    {
      ...common,
      displayName: 'course',
      testPathIgnorePatterns: notCourse.map(
        (folder) => `<rootDir>/spec/${folder}/`,
      ),
    },
    { ...common, displayName: 'command', roots: ['<rootDir>/spec/apps/cli'] },
  ],
};
