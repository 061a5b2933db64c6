// Every answer that the text gives, every change that it suggests, and some
// that it only allows, as a reader would carry them from step to step.
import { readTutorial } from '../../../src/classroom/build/tutorial/source';
import { edited } from '../../../src/classroom/tutorial/steps';
import { altered } from './mistakes';

const { steps } = readTutorial();
const main = 'src/main.ts';
const list = 'src/pieces/classicPieces.ts';
const piece = (name: string) => `src/pieces/${name}.ts`;

/** The code in a "Your turn" answer that is shown, and is no listing. */
export function shownAnswer(number: number) {
  const { tokens, edits } = steps[number - 1];
  if (edits.some(({ isChallenge }) => isChallenge)) return;
  return tokens
    .slice(tokens.findLastIndex(({ content }) => /<summary>/.test(content)))
    .find(({ info }) => info === 'ts')?.content;
}

const painter = (name: string) =>
  `$&${shownAnswer(3)!.replace('square', name)}`;
const space = (name: string) =>
  `case ' ': while (${name}.checkAndMoveDown()) continue; break;\n$&`;
const twoWay = '\nexport abstract class TwoWay extends Tetrimino {}';

type Change = [first: number, last: number, string, string | RegExp, string];

// prettier-ignore
const changes: Change[] = [
  [2, 21, main, '500', '300'],
  [22, 25, 'src/game/Game.ts', 'return 1000', 'return 300'],
  [26, 30, 'src/game/speed.ts', '1000', '300'],
  [3, 7, main, /'T', 4/g, "'Z', 0"],
  [3, 30, 'src/page/CanvasPainter.ts', /#\w{6}(?=',)/g, 'white'],
  [3, 7, main, / {2}square.draw.*\n/, painter('square')],
  [8, 13, main, / {2}piece.draw.*\n/, painter('piece')],
  [14, 30, main, / {2}game.current.draw.*\n/, painter('game.current')],
  [7, 30, 'spec/Board.spec.ts', /$/, shownAnswer(7)!],
  [9, 30, main, "case 'ArrowUp':", "case 'x':\n$&"],
  [9, 13, main, 'default:', space('piece')],
  [14, 22, main, 'default:', space('game.current')],
  [9, 30, piece('I'), /IfClear\(s[14]\)/g, 'IfClear(s1, s2, s3, s4)'],
  [11, 30, piece('I'), '[3, 0], [4, 0], [5, 0], [6, 0]', '[0, 0], [1, 0], [2, 0], [3, 0]'],
  [12, 30, piece('Tetrimino'), /protected (?=move\w+\(\))/g, 'private '],
  [12, 30, piece('Tetrimino'), /\bmoveDown\b/g, 'sink'],
  [14, 30, list, /= \[/, '= [O, '],
  [19, 30, list, 'I, J, L, O, S, T, Z', 'I, O, T, J, L, S, Z'],
  [19, 30, piece('Tetrimino'), /$/, twoWay],
  [19, 30, piece('I'), /Tetrimino(?= [{}])/g, 'TwoWay'],
  [19, 30, piece('S'), /Tetrimino(?= [{}])/g, 'TwoWay'],
  [25, 30, main, /$/, shownAnswer(25)!],
  [25, 30, main, 'Paused.', 'Tea break!'],
  [26, 30, 'src/game/scoring.ts', '300, 500, 800', '250, 600, 1000'],
  [26, 30, 'src/game/scoring.ts', 'softDropPoints = 1', 'softDropPoints = 0'],
  [26, 30, 'src/game/speed.ts', 'linesPerLevel = 10', 'linesPerLevel = 3'],
  [27, 30, 'src/variants/ComboGame.ts', '50', '75'],
];

/** The project after a step, with all the changes that can be made by then. */
export function withKeptChanges(number: number) {
  const answered = steps
    .slice(0, number)
    .flatMap(({ edits }) => edits)
    .filter(({ isChallenge }) => isChallenge)
    .reduce(edited, steps[number - 1].files);
  return changes
    .filter(([first, last]) => first <= number && number <= last)
    .reduce((files, [, , ...edit]) => altered(files, ...edit), answered);
}
