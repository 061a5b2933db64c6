import { compilerOptions, standardLibs } from '../../checker/compiler/options';
import type { Files } from '../../checker/Course';
import { jsonText } from '../../coursework/stored';
import { dotFolder } from '../../coursework/workspaceSettings';
import { commandFile } from './layout';

/** The files at the top of a workspace. The student may change them. */
export function scaffold(): Files {
  return {
    'README.md': readme,
    'package.json': jsonText(packageJson),
    'tsconfig.json': jsonText(tsconfig),
    course: launcher,
    'falling-classes.cmd': windowsLauncher.replaceAll('\n', '\r\n'),
  };
}

const commands = 'watch check list hint solution reset play hand-in load';

const packageJson = {
  name: 'falling-classes-workspace',
  private: true,
  // Or a package.json in a folder above would decide how `course` is read.
  type: 'commonjs',
  scripts: {
    start: 'node course watch',
    test: 'node course check',
    course: 'node course',
    ...Object.fromEntries(
      commands.split(' ').map((name) => [name, `node course ${name}`]),
    ),
  },
};

const tsconfig = {
  compilerOptions: {
    ...compilerOptions,
    // An editor may have TypeScript 5, where "bundler" needs this.
    module: 'esnext',
    lib: standardLibs,
    noEmit: true,
    // The source, not declarations, so that "Go to Definition" shows code.
    paths: { 'falling-classes': [`./${dotFolder}/src/index.ts`] },
  },
  files: [`${dotFolder}/console.d.ts`],
  include: ['exercises'],
};

// Old-fashioned JavaScript, so that an old Node gets as far as the message.
const launcher = `#!/usr/bin/env node
// Starts the exercises. Try: node course --help
var command = require('path').join(__dirname, '${dotFolder}', '${commandFile}');
if (parseInt(process.versions.node, 10) < 20) {
  console.error('This needs Node 20.19 or later, not ' + process.version + '.');
  process.exit(2);
}
if (!require('fs').existsSync(command)) {
  console.error('The hidden folder ${dotFolder} is missing. Your answers are safe.');
  console.error('Copy that folder here from the workspace that you were given.');
  process.exit(2);
}
if (process.argv.length === 2) process.argv.push('watch');
require(command);
`;

// A window opened by a double-click closes at once, so a failure pauses.
const windowsLauncher = `@echo off
setlocal
if not exist "%~dp0course" (
  echo Extract the whole zip first, then open this file from the new folder.
  pause
  exit /b 2
)
where node >nul 2>nul
if errorlevel 1 (
  echo Node is not installed. Get it from https://nodejs.org and try again.
  pause
  exit /b 2
)
if not "%~1"=="" goto arguments
node "%~dp0course" watch
if errorlevel 1 pause
exit /b
:arguments
node "%~dp0course" %*
exit /b %errorlevel%
`;

const readme = `# Falling Classes: the exercises

Learn inheritance by fixing and inventing the pieces of a falling-block game.
You need Node 20.19 or later, and an editor. There is nothing else to install.

## Start

1. Open this whole folder in your editor.
2. Open a terminal in this folder and type \`node course\`.
   On Windows you can double-click \`falling-classes.cmd\` instead.
3. Read the task, edit the file that it names, and save. The verdict appears
   each time you save.

The keys are at the bottom of the screen. Stuck? Press \`h\` for a hint.

Each task is also in the \`README.md\` of its folder in \`exercises\`. Each
exercise asks one \`WHY:\` question in a comment. Answer it after \`ANSWER:\`, in
your own words, for your teacher to read.

To see what you inherit, read the game's source, beginning with
[Tetrimino.ts](${dotFolder}/src/pieces/Tetrimino.ts). "Go to Definition" in
your editor leads there too. Changing that copy changes no verdict.

## Commands

| Type                                     | To                                      |
| ---------------------------------------- | --------------------------------------- |
| \`node course\`                            | Work through the exercises              |
| \`node course list\`                       | See what has passed                     |
| \`node course check 5\`                    | Check exercise 5 once                   |
| \`node course hint 5\`                     | Get the next of three hints             |
| \`node course solution 5\`                 | Read the solution, if it was given out  |
| \`node course reset 5\`                    | Start again. Your work is kept          |
| \`node course play\`                       | Play the game with your own code        |
| \`node course hand-in --name "Your Name"\` | Make the zip to give to your teacher    |
| \`node course load FILE.zip\`              | Bring the answers of a hand-in back in  |

To carry on at another computer, copy this whole folder, with the hidden
\`${dotFolder}\` inside it.
`;
