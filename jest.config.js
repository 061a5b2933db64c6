const { testTimeout, ...common } = require('./spec/support/config');

const inSpec = (folder) => `<rootDir>/spec/${folder}/`;

const game = [
  'board',
  'pieces',
  'game',
  'contract',
  'variants',
  'diagram',
  'ui',
  'inspector',
];
const command = 'classroom/cli';
const withOwnScripts = ['browser', 'engines', 'install', 'maintainer'];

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
      roots: game.map(inSpec),
      globalSetup: undefined,
    },
    {
      ...common,
      displayName: 'course',
      testPathIgnorePatterns: [...game, command, ...withOwnScripts].map(inSpec),
    },
    { ...common, displayName: 'command', roots: [inSpec(command)] },
  ],
};
