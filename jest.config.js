const { testTimeout, ...common } = require('./spec/support/config');

const game = ['board', 'pieces', 'game', 'variants', 'ui', 'inspector'];

/** `npm test`: the specs that need no browser. The game's build nothing. */
module.exports = {
  testTimeout,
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
      testPathIgnorePatterns: [...game, 'browser', 'engines', 'install'].map(
        (folder) => `<rootDir>/spec/${folder}/`,
      ),
    },
  ],
};
