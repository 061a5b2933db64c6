// What readers add to a game of this kind, unasked. None of it costs a goal.
import { altered } from './mistakes';
import { useJudge } from './useJudge';

const { compare, filesOf } = useJudge();
const main = 'src/main.ts';
const painter = 'src/page/CanvasPainter.ts';
const parent = 'src/pieces/Tetrimino.ts';
const game = 'src/game/Game.ts';
const list = 'src/pieces/classicPieces.ts';
const timer = 'setInterval(fall, 500);';
const block = /this.pen.fillRect\(.*/;

type Edit = [path: string, right: string | RegExp, other: string];

// prettier-ignore
const ideas: [name: string, step: number, ...Edit[]][] = [
  ['if for switch, with WASD', 9, [main, /function onKey[^]*onKey\);/, `
    document.onkeydown = (e) => {
      if (e.ctrlKey || e.altKey || e.metaKey) return;
      const key = e.key.toLowerCase();
      if (key === 'arrowleft' || key === 'a') piece.checkAndMoveToLeft();
      else if (key === 'arrowright' || key === 'd') piece.checkAndMoveToRight();
      else if (key === 'arrowdown' || key === 's') piece.checkAndMoveDown();
      else if (key === 'arrowup' || key === 'w') piece.checkAndRotate();
      else return;
      draw();
      return false;
    };`]],
  ['a ghost in the colour of its piece', 19,
    [main, 'game.current.draw(well);', `
      const { squares } = game.current;
      let down = 0;
      while (squares.every((s) => s.canMoveBy(0, down + 1))) down++;
      for (const s of squares) well.ghost(s.hPosition, s.vPosition + down, s.kind);
      $&`],
    [painter, '  paint(', `ghost(h: number, v: number, kind: string) {
      this.pen.globalAlpha = 0.3; this.paint(h, v, kind); this.pen.globalAlpha = 1;
    } $&`]],
  ['a bevel, a shadow and an outline', 24, [painter, block, `
    this.pen.shadowBlur = 4;
    $&
    this.pen.fillStyle = 'rgba(255, 255, 255, 0.3)';
    this.pen.fillRect(x + 1, y + 1, size - 2, 6);
    this.pen.strokeStyle = 'black';
    this.pen.strokeRect(x, y, size, size);`]],
  ['outlines only', 7, [painter, block, "this.pen.strokeStyle = 'lime'; this.pen.strokeRect(x + 2, y + 2, 26, 26);"]],
  ['emoji for squares', 7, [painter, /this.pen.fillRect[^]*21\);/, "this.pen.fillText('🐸', x + 15, y + 21);"]],
  ['a colour that changes', 7, [painter, /colours\[kind\].*/, '`hsl(${vPosition * 18} 70% 60%)`;']],
  ['a chequered well', 7, [painter, /this.pen.strokeRect.*/, "this.pen.fillStyle = (x + y) % 60 ? '#111' : '#222'; this.pen.fillRect(x, y, size, size);"]],
  ['a score on the canvas', 7,
    [painter, /clear\(\): void \{[^]*?\n {4}\}/, "$& this.pen.fillStyle = 'black'; this.pen.fillRect(0, 0, 100, 24); this.pen.fillText('Score', 40, 18);"]],
  ['a score in the page, and game over', 7, [main, 'board.clearLines();', `
    document.title = \`Lines: \${board.clearLines()}\`;
    $('body').css('background', 'navy').append($('<p>').text('Landed'));
    if (!board.isFree(4, 0)) { alert('Game over'); location.reload(); }`]],
  ['it speeds up', 10, [main, timer, `
    let delay = 600;
    const loop = () => { fall(); delay = Math.max(100, delay - 2); setTimeout(loop, delay); };
    setTimeout(loop, delay);`]],
  ['frames, and no timer', 19, [main, timer, `
    let last = 0;
    const frame = (now: number) => {
      if (now - last > 250) { last = now; fall(); }
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);`]],
  ['a fast game', 19, [main, timer, 'setInterval(fall, 80);']],
  ['random pieces', 19, [game, /this.dealt % classicPieces.length/, 'Math.floor(Math.random() * classicPieces.length)']],
  ['a game that is given its board', 14,
    [game, /constructor\(\) \{\n.*/, 'constructor(board: Board = new Board()) { this.board = board;']],
  ['the next piece, early', 14,
    [game, 'private dealt = 0;', '$& upcoming: Tetrimino;'],
    [game, /this.current = this.deal\(\);([^]*)this.current = this.deal\(\);/,
      'this.current = this.deal(); this.upcoming = this.deal();$1this.current = this.upcoming; this.upcoming = this.deal();']],
  ['a turn beside the wall is nudged', 19, [game, 'return this.current.checkAndRotate(turn);', `
    if (this.current.checkAndRotate(turn)) return true;
    if (!this.current.squares.some((s) => s.fixedSquareOnLeft())) return false;
    return this.moveRight() && this.current.checkAndRotate(turn);`]],
  ['a drop of their own in the parent', 12,
    [parent, '  freeze(', 'slam(): void { while (this.canFall()) this.moveDown(); }\n$&'],
    [main, 'default:', "case ' ': piece.slam(); break;\n$&"]],
  ['a square that starts above the well', 7, [main, /'T', 4, 0/g, "'T', 4, -1"]],
  ['a square that starts lower', 7, [main, /'T', 4, 0/g, "'T', 7, 2"]],
  ['pieces that start in any column', 19, [parent, /this.squares = .*/, `$&
    const right = Math.floor(Math.random() * 7) - 3;
    for (const square of this.squares) square.moveBy(right, 0);`]],
  ['a key that is read once a frame', 23, [main, 'game.softDrop();', 'isDown = true;'],
    [main, 'let lastTime = 0;', "$& let isDown = false; $(document).on('keyup', () => { isDown = false; });"],
    [main, 'lastTime = time;', '$& if (isDown) game.softDrop();']],
  ['a see-through ghost on top of its piece', 26,
    [main, /(drawGhost\(game.*)\n(.*)/, '$2 $1'],
    [painter, "'#4c5664'", "'rgba(255, 255, 255, 0.2)'"]],
  ['a chequered well and preview', 24, [painter, /this.pen.strokeRect.*/, "this.pen.fillStyle = (x + y) % 60 ? '#111' : '#222'; this.pen.fillRect(x, y, size, size);"]],
  ['a piece too tall for the preview', 25, [list, /export const.*= \[/, `
    import type { Board } from '../board/Board';
    import { Tetrimino } from './Tetrimino';
    class Stairs extends Tetrimino {
      constructor(board: Board) { super(board, 'X', [3, 0], [4, 1], [5, 2], [6, 3]); }
      checkAndMoveToLeft() { return this.moveToLeftIfClear(...this.squares); }
      checkAndMoveToRight() { return this.moveToRightIfClear(...this.squares); }
      checkAndMoveDown() { return this.moveDownIfClear(...this.squares); }
      checkAndRotate() { return false; }
    }
    $& Stairs, Stairs, Stairs, Stairs,`]],
  ['a message that is shown and hidden', 25, [main, /show\('#message'.*/, "$('#message').text('Stopped').toggle(game.status !== 'playing');"]],
  ['a restart that keeps its game', 25,
    [game, '  pause(', `restart(): void {
      for (const cell of this.board.fixedCells()) this.board.erase(cell.hPosition, cell.vPosition);
      this.status = 'playing';
    } $&`],
    [main, "'over') game = newGame()", "'over') game.restart()"]],
  ['points for every landing', 27, ['src/game/scoring.ts', '[0, ', '[10, ']],
];

test.each(ideas.map(([name, step, ...edits]) => ({ name, step, edits })))(
  '$name, at step $step',
  async ({ step, edits }) => {
    const files = edits.reduce(
      (all, edit) => altered(all, ...edit),
      filesOf(step),
    );
    const { text } = await compare(step, files);
    expect(
      text.slice(text.search(/^(Type errors|Earlier|The goals)/m)),
    ).toMatch(/is done.$/);
  },
);
