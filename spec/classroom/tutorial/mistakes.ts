import type { Files } from '../../../src/classroom/checker/Course';
import type { Step } from '../../../src/classroom/tutorial/judge/project';

const main = 'src/main.ts';
const square = 'src/board/Square.ts';
const parent = 'src/pieces/Tetrimino.ts';
const game = 'src/game/Game.ts';
const piece = (name) => `src/pieces/${name}.ts`;

/**
 * Each step's "Likely mistake": the file, the right text and the wrong.
 * The last step's needs a real build, so spec/install makes that one.
 */
// prettier-ignore
export const mistakes: Record<number, [string, string | RegExp, string]> = {
  1: [main, 'columns: number', 'columns'],
  2: [square, 'this.hPosition +=', 'hPosition +='],
  3: ['src/page/CanvasPainter.ts', ' paint(', ' Paint('],
  4: [main, "'keydown'", "'keyDown'"],
  5: [main, 'square.canFall()', 'square.canFall'],
  6: [main, 'let square', 'const square'],
  7: ['spec/Board.spec.ts', 'T.........', 'T........'],
  8: [main, 'checkAndMoveToLeft', 'moveToLeft'],
  9: [piece('I'), "=== 'left'", "=== 'Left'"],
  10: [piece('O'), 'class O', 'class I'],
  11: [piece('O'), /super\(.*/, ''],
  12: [parent, 'protected moveToLeftIfClear', 'private moveToLeftIfClear'],
  13: [piece('O'), 'checkAndMoveToLeft', 'checkAndMoveLeft'],
  14: [game, 'new Piece(this.board)', 'Piece'],
  15: [piece('O'), '(s1, s3)', '(s1)'],
  16: [parent, '[-y, x] : [y, -x]', '[y, -x] : [-y, x]'],
  17: [piece('T'), /case 'down':\n.*/, ''],
  18: [piece('J'), 'LeftIfClear(s1, s2, s4)', 'LeftIfClear(s1, s3, s4)'],
  19: [piece('Z'), '[2, -1]', '[2, 1]'],
  20: [game, /(this.randomizer = .*)\n(.*)/, '$2\n$1'],
  21: ['src/game/BagRandomizer.ts', '[...this.pieces]', 'this.pieces'],
  22: [game, 'waited += milliseconds', 'waited = milliseconds'],
  23: [game, 'this.applyGravity();', ''],
  24: ['index.html', 'id="next"', 'id="preview"'],
  25: [game, "if (this.status === 'playing') this.status =", 'this.status ='],
  26: [game, '* this.level', '* this.level()'],
  27: ['src/variants/ComboGame.ts', 'super.', 'this.'],
  28: ['src/variants/grid.ts', '[y, x]', '[x, y]'],
  29: ['src/variants/shapes.ts', "'T', [1, 1, 1, 0]", "'T', [1, 1, 1, 1]"],
};

/** The files, with the first match in one of them replaced. */
export function altered(files: Files, path: string, right, wrong: string) {
  const text = files[path].replace(right, wrong);
  if (text === files[path]) throw new Error(`${path} has no ${right}`);
  return { ...files, [path]: text };
}

export function withMistake({ number, files }: Step) {
  return altered(files, ...mistakes[number]);
}
