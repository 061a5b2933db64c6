// Steps 1 to 19 as a reader with ideas of their own might write them: other
// files, private names, loops, sizes, speeds and tests, two more keys and an
// eighth piece. It shares with the tutorial only the names that goals give.
import { readTutorial } from '../../../src/classroom/build/tutorial/source';

const settings = readTutorial().steps[6].files;

export function ownStyle(step: number) {
  const from = (first: number, text: string, otherwise = '') =>
    step >= first ? text : otherwise;
  const files = {
    'package.json': settings['package.json'].replace('my-game', 'blocks'),
    'tsconfig.json': settings['tsconfig.json'],
    'index.html': `<!DOCTYPE html><h1>Blocks</h1>
      <canvas id=well width=240 height=480></canvas>
      <script src="./src/app.ts" type=module></script>`,
    'src/app.ts': app(step, from),
    'src/screen.ts': screen(from),
    'src/model/square.ts': from(2, square(from)),
    'src/model/board.ts': from(5, board(from)),
    'src/model/base.ts': from(11, base(from)),
    'src/model/turns.ts': from(16, turns),
    'src/model/shapes.ts': from(8, shapes(step, from)),
    'src/model/rules.ts': from(14, rules(from)),
    'jest.config.js': from(7, settings['jest.config.js']),
    'spec/all.test.ts': from(7, tests(from)),
  };
  return Object.fromEntries(Object.entries(files).filter(([, text]) => text));
}

const screen = (from) => `
const canvas = document.getElementById("well") as HTMLCanvasElement
const ctx = canvas.getContext("2d")!
const CELL = canvas.width / 10
export function wipe() {
  ctx.fillStyle = "navy"
  ctx.fillRect(0, 0, canvas.width, canvas.height)
  ctx.beginPath()
  for (let n = 1; n < 20; n++) {
    ctx.moveTo(0, n * CELL); ctx.lineTo(canvas.width, n * CELL)
    if (n < 10) { ctx.moveTo(n * CELL, 0); ctx.lineTo(n * CELL, canvas.height) }
  }
  ctx.stroke()
}
export function blob(x: number, y: number) {
  ctx.beginPath()
  ctx.arc((x + 0.5) * CELL, (y + 0.5) * CELL, CELL / 2 - 1, 0, 2 * Math.PI)
  ctx.fillStyle = "hotpink"
  ctx.fill()
}
${from(
  3,
  `import type { Painter } from "./model/square"
export class CanvasPainter implements Painter {
  paint = (x: number, y: number) => blob(x, y)
}`,
)}`;

const square = (from) => `
${from(5, 'import type { Board } from "./board"')}
${from(3, 'export interface Painter { paint(x: number, y: number, letter: string): void }')}
export class Square {
  constructor(${from(5, 'private home: Board,')} private letter: string,
    public hPosition: number, public vPosition: number) {}
  moveBy(dx: number, dy: number) { this.hPosition += dx; this.vPosition += dy }
  ${from(3, 'draw(p: Painter) { p.paint(this.hPosition, this.vPosition, this.letter) }')}
  ${from(
    5,
    `fits(dx: number, dy: number) { return this.home.isFree(this.hPosition + dx, this.vPosition + dy) }
  canFall() { return this.fits(0, 1) }`,
  )}
  ${from(6, 'settle() { this.home.fix(this.hPosition, this.vPosition, this.letter) }')}
}`;

const board = (from) => `
import type { Painter } from "./square"
const blank = () => [..."..........."].slice(1)
export class Board {
  #grid = Array.from({ length: 20 }, blank)
  isFree(x: number, y: number) {
    if (x < 0 || x > 9 || y > 19) return false
    return y < 0 || this.#grid[y][x] == "."
  }
  ${from(
    6,
    `fix(x: number, y: number, letter: string) {
    if (x < 0 || x > 9 || y > 19) throw new RangeError("off the board")
    if (y >= 0) this.#grid[y][x] = letter
  }
  draw(p: Painter) {
    for (let y = 0; y < 20; y++) for (let x = 0; x < 10; x++)
      if (this.#grid[y][x] != ".") p.paint(x, y, this.#grid[y][x])
  }`,
  )}
  ${from(
    7,
    `static fromRows(lines: string[]) {
    if (lines.some(line => line.length != 10)) throw "ten, please"
    const made = new Board()
    made.#grid.splice(20 - lines.length, lines.length, ...lines.map(line => [...line]))
    return made
  }
  toRows() { return this.#grid.map(line => line.join("")) }
  erase(x: number, y: number) { this.#grid[y][x] = "." }
  clearLines() {
    let gone = 0
    for (let y = 0; y < 20; y++) {
      if (this.#grid[y].includes(".")) continue
      this.#grid.splice(y, 1)
      this.#grid.unshift(blank())
      gone++
    }
    return gone
  }`,
  )}
}`;

/** What every piece has: in each class until step 11, and then in the parent. */
const common = (from, helper: string, inner: string) => `
  active = true
  upright = false
  parts: Square[]
  canFall() { return ${from(10, 'this.active &&')} this.parts.every(p => p.canFall()) }
  fall() { if (!this.slide(0, 1)) this.freeze() }
  freeze() { if (this.active) this.parts.forEach(p => p.settle()); this.active = false }
  draw(p: Painter) { for (const part of this.parts) part.draw(p) }
  slam() { while (this.slide(0, 1)) {} }
  ${helper} slide(dx: number, dy: number) { return this.jump(this.parts.map(() => [dx, dy])) }
  ${helper} jump(by: number[][]) {
    ${from(16, 'if (by.length < 4) throw new Error("one each, please")')}
    ${from(10, 'if (!this.active) return false')}
    for (let i = 0; i < 4; i++) if (!this.parts[i].fits(by[i][0], by[i][1])) return false
    this.shove(by)
    return true
  }
  ${inner} shove(by: number[][]) { this.parts.forEach((p, i) => p.moveBy(by[i][0], by[i][1])) }`;

const makeParts =
  'this.parts = at.map(([x, y]) => new Square(board, letter, x, y))';

const base = (from) => `
import type { Board } from "./board"
import { Square, type Painter } from "./square"
${from(16, 'import { directionAfter, type Turn } from "./turns"')}
export ${from(13, 'abstract')} class Tetrimino {
  constructor(board: Board, letter: string, at: number[][]) { ${makeParts} }
  ${common(from, from(12, 'protected'), from(12, 'private'))}
  ${from(
    13,
    `abstract checkAndMoveToLeft(): boolean
  abstract checkAndMoveToRight(): boolean
  abstract checkAndMoveDown(): boolean
  abstract checkAndRotate(${from(16, 'way?: Turn')}): boolean`,
  )}
  ${from(
    16,
    `facing = "left"
  get s2() { return this.parts[1] }
  protected turnAroundIfClear(hub: Square, way: Turn) {
    const k = way == "clockwise" ? 1 : -1
    const ok = this.jump(this.parts.map(p => {
      const x = p.hPosition - hub.hPosition, y = p.vPosition - hub.vPosition
      return [-k * y - x, k * x - y]
    }))
    if (ok) this.facing = directionAfter(this.facing, way)
    return ok
  }`,
  )}
}`;

const turns = `
export type Turn = "clockwise" | "anticlockwise"
const ring = ["up", "right", "down", "left"]
export const directionAfter = (now: string, way: Turn) => {
  if (!["clockwise", "anticlockwise"].includes(way)) throw new Error("Which way?")
  return ring[(ring.indexOf(now) + (way == "clockwise" ? 1 : 3)) % 4]
}`;

function shapes(step: number, from) {
  const override = from(13, 'override');
  const way = from(16, 'way: Turn = "clockwise"');
  const moves = `
    ${override} checkAndMoveToLeft() { return this.slide(-1, 0) }
    ${override} checkAndMoveToRight() { return this.slide(1, 0) }
    ${override} checkAndMoveDown() { return this.slide(0, 1) }`;
  const piece = (name: string, at: string, turn: string) => `
    export class ${name} ${from(11, 'extends Tetrimino')} {
      constructor(board: Board) {
        const letter = "${name}", at = ${at}
        ${from(11, 'super(board, letter, at)', makeParts)}
      }
      ${from(11, '', common(from, 'private', 'private'))} ${moves}
      ${from(9, `${override} checkAndRotate(${way}) { ${turn} }`)}
    }`;
  const byHand = `const k = this.upright ? -1 : 1
    const ok = this.jump([[k, -k], [0, 0], [-k, k], [-2 * k, 2 * k]])
    if (ok) this.upright = !this.upright
    return ok`;
  const spin = 'return this.turnAroundIfClear(this.s2, way)';
  const spinner = (name: string, at: string) => `
    export class ${name} extends Spinner {
      constructor(board: Board) { super(board, "${name}", ${at}) }
    }`;
  const later = 'Z, S, L, J, T, '.slice(step >= 19 ? 0 : step === 18 ? 6 : 12);
  return `
import type { Board } from "./board"
${from(11, 'import { Tetrimino } from "./base"', 'import { Square, type Painter } from "./square"')}
${from(16, 'import type { Turn } from "./turns"')}
${piece('I', '[[0, 0], [1, 0], [2, 0], [3, 0]]', from(16, spin, byHand))}
${from(10, piece('O', '[[8, 0], [9, 0], [8, 1], [9, 1]]', 'return false'))}
${from(14, piece('Dots', '[[4, 0], [6, 0], [4, 2], [6, 2]]', 'return false'))}
${from(
  17,
  `abstract class Spinner extends Tetrimino {
  ${moves}
  override checkAndRotate(${way}) { ${spin} }
} ${spinner('T', '[[5, 1], [6, 1], [7, 1], [6, 0]]')}`,
)}
${from(18, spinner('J', '[[2, 0], [2, 1], [2, 2], [1, 2]]') + spinner('L', '[[2, 0], [2, 1], [2, 2], [3, 2]]'))}
${from(19, spinner('S', '[[3, 1], [4, 1], [4, 0], [5, 0]]') + spinner('Z', '[[3, 0], [4, 0], [4, 1], [5, 1]]'))}
${from(14, `export const classicPieces = [O, Dots, ${from(17, later)} I]`)}`;
}

const rules = (from) => `
import { Board } from "./board"
import type { Tetrimino } from "./base"
import { classicPieces } from "./shapes"
${from(16, 'import { directionAfter, type Turn } from "./turns"')}
export class Game {
  board = new Board()
  #queue = [...classicPieces]
  current: Tetrimino = this.#spawn()
  #spawn() {
    const Next = this.#queue.shift()!
    this.#queue.push(Next)
    return new Next(this.board)
  }
  moveLeft = () => this.current.checkAndMoveToLeft()
  moveRight = () => this.current.checkAndMoveToRight()
  softDrop = () => this.current.checkAndMoveDown()
  rotate(${from(16, 'way: Turn = "clockwise"')}) {
    ${from(16, 'directionAfter("up", way)')}
    return this.current.checkAndRotate(${from(16, 'way')})
  }
  applyGravity() {
    this.current.fall()
    if (this.current.active) return
    this.board.clearLines()
    this.current = this.#spawn()
  }
}`;

function app(step: number, from) {
  const newSquare = `new Square(${from(5, 'board, ')}"Z", 9, 0)`;
  const newPiece = from(
    10,
    'Math.random() < 0.5 ? new O(board) : new I(board)',
    'new I(board)',
  );
  const type = from(13, ': Tetrimino');
  const state = from(
    14,
    'const game = new Game()',
    `
    ${from(5, 'const board = new Board()')}
    const spawn = ()${type} => ${from(8, newPiece, newSquare)}
    let it = spawn()`,
  );
  const it = from(14, 'game.current', 'it');
  const nudge = (dx, dy) =>
    `{ ${from(5, `if (it.fits(${dx}, ${dy}))`)} it.moveBy(${dx}, ${dy}) }`;
  const key = (game, piece, dx, dy) =>
    `() => ${from(14, `game.${game}()`, from(8, `it.${piece}()`, nudge(dx, dy)))}`;
  const turn = `() => ${from(14, 'game.rotate()', 'it.checkAndRotate()')}`;
  const landed = `{ ${from(7, 'board.clearLines();')} it = spawn() }`;
  const fallingSquare = from(
    6,
    `if (it.canFall()) it.moveBy(0, 1); else { it.settle(); ${landed} }`,
    nudge(0, 1),
  );
  const gravity = from(
    14,
    'game.applyGravity()',
    from(8, `it.fall(); if (!it.active) ${landed}`, fallingSquare),
  );
  if (step === 1) return 'import { wipe } from "./screen"\nwipe()';
  return `
import { wipe, ${from(3, 'CanvasPainter', 'blob')} } from "./screen"
import { Square } from "./model/square"
${from(5, 'import { Board } from "./model/board"')}
${from(8, `import { I, ${from(10, 'O')} } from "./model/shapes"`)}
${from(13, 'import type { Tetrimino } from "./model/base"')}
${from(14, 'import { Game } from "./model/rules"')}
${state}
${from(3, 'const brush = new CanvasPainter()')}
function render() {
  wipe()
  ${from(6, `${from(14, 'game.')}board.draw(brush)`)}
  ${from(3, `${it}.draw(brush)`, 'blob(it.hPosition, it.vPosition)')}
}
${from(
  4,
  `const actions: Record<string, (() => unknown) | undefined> = {
  ArrowLeft: ${key('moveLeft', 'checkAndMoveToLeft', -1, 0)},
  ArrowRight: ${key('moveRight', 'checkAndMoveToRight', 1, 0)},
  ArrowDown: ${key('softDrop', 'checkAndMoveDown', 0, 1)},
  ${from(9, `ArrowUp: ${turn}, KeyX: ${turn}, Space: () => ${it}.slam(),`)}
  ${from(16, 'KeyZ: () => game.rotate("anticlockwise"),')}
}
window.addEventListener("keydown", e => {
  const action = actions[e.code]
  if (!action || e.ctrlKey || e.metaKey || e.altKey) return
  e.preventDefault(); action(); render()
})`,
)}
const beat = () => { ${gravity}; render(); setTimeout(beat, 130) }
window.onload = () => { render(); setTimeout(beat, 130) }`;
}

const tests = (from) => `
import { Board } from "../src/model/board"
${from(10, `import { ${from(15, 'classicPieces', 'I, O')} } from "../src/model/shapes"`)}
describe("the board", () => {
  it("drops a full line", () => expect(Board.fromRows(["xxxxxxxxxx"]).clearLines()).toEqual(1))
})
${from(
  10,
  `describe.each(${from(15, 'classicPieces', '[I, O]')})("%p", Shape => {
  const where = (piece: InstanceType<typeof Shape>) => piece.parts.map(p => [p.hPosition, p.vPosition])
  let board: Board, piece: InstanceType<typeof Shape>
  beforeEach(() => {
    piece = new Shape(board = new Board())
    for (let n = 0; n < 4; n++) piece.fall()
  })
  it("is stuck when frozen", () => { piece.freeze(); expect(piece.canFall()).toBeFalsy() })
  ${from(
    15,
    `it("lands on things", () => {
    const [x, y] = where(piece).sort((a, b) => b[1] - a[1])[0]
    board.fix(x, y + 1, "x")
    expect(piece.checkAndMoveDown()).toBe(false)
  })
  it("comes full circle", () => {
    piece.checkAndMoveToRight(); piece.checkAndMoveToRight()
    const start = where(piece)
    for (let n = 0; n < 4; n++) piece.checkAndRotate()
    expect(where(piece)).toEqual(start)
  })`,
  )}
  ${from(
    16,
    `it("turns back", () => {
    const start = where(piece)
    piece.checkAndRotate(); piece.checkAndRotate("anticlockwise")
    expect(where(piece)).toEqual(start)
  })`,
  )}
})`,
)}`;
