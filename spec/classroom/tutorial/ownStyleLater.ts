// The reader of ownStyle.ts goes on through steps 20 to 30: a timer for frames,
// getters, other scores, a longer preview, a key to skip a piece, and more.
import { ownStyle } from './ownStyle';

export function ownStyleLater(step: number) {
  const from = (first: number, text: string, otherwise = '') =>
    step >= first ? text : otherwise;
  const files = {
    ...ownStyle(19),
    'index.html': page(from),
    'src/app.ts': app(from),
    'src/model/luck.ts': luck(from),
    'src/model/rules.ts': rules(from),
    'src/extras/combo.ts': from(27, combo),
    'src/extras/matrix.ts': from(28, matrix(from)),
    'spec/rules.test.ts': tests(from),
  };
  files['spec/all.test.ts'] = files['spec/all.test.ts'].replace(
    'describe.each(classicPieces)',
    from(
      29,
      `import { shapes } from "../src/extras/matrix"
      describe.each([...shapes, ...classicPieces])`,
      '$&',
    ),
  );
  return Object.fromEntries(Object.entries(files).filter(([, text]) => text));
}

const page = (from) => `<!DOCTYPE html><h1>Blocks</h1>
<canvas id=well width=240 height=480></canvas>
${from(24, '<canvas id=next width=60 height=180></canvas>')}
${from(25, '<div id=message><b id=nap hidden>Zzz</b><b id=end hidden>Splat</b></div>')}
${from(26, '<p id=score></p><p id=lines></p><p id=level></p>')}
${from(
  30,
  '<script type=module>import { start } from "./src/app"; start()</script>',
  '<script src="./src/app.ts" type=module></script>',
)}`;

const luck = (from) => `
import type { Tetrimino } from "./base"
import type { Board } from "./board"
export type Kind = new (board: Board) => Tetrimino
export type Dealer = { next(): Kind }
export class Dice {
  constructor(private n: number) { this.n = n % 2147483646 + 1 }
  roll = (faces: number) => (this.n = this.n * 48271 % 2147483647) % faces
}
export class EqualOddsRandomizer {
  protected die: Dice
  constructor(protected kinds: Kind[], seed = 1) {
    if (!kinds.length) throw new RangeError("nothing to deal")
    this.die = new Dice(seed)
  }
  next() { return this.kinds[this.die.roll(this.kinds.length)] }
}
${from(
  21,
  `export class BagRandomizer extends EqualOddsRandomizer {
  #left: Kind[] = []
  override next() {
    if (!this.#left.length) for (const kind of this.kinds) this.#left.splice(this.die.roll(this.#left.length + 1), 0, kind)
    return this.#left.pop()!
  }
}`,
)}`;

const rules = (from) => `
import { Board } from "./board"
import type { Tetrimino } from "./base"
import { classicPieces } from "./shapes"
import { ${from(21, 'BagRandomizer,')} type Dealer, type Kind } from "./luck"
import { directionAfter, type Turn } from "./turns"
${from(
  26,
  `export const softDropPoints = 0, hardDropPoints = 5, linesPerLevel = 25
export const linePoints = (n: number) => 40 * n * n`,
)}
type Setup = { board?: Board, pieces?: Kind[], seed?: number, randomizer?: Dealer, preview?: number, level?: number }
export class Game {
  board: Board
  current: Tetrimino
  #dealer: Dealer
  #landed = 0
  ${from(24, 'next: Tetrimino[] = []')}
  ${from(25, '#mode = "playing"; get status() { return this.#mode }')}
  ${from(
    26,
    `#points = 0; #cleared = 0; level: number; #base: number
  get score() { return this.#points }
  get lines() { return this.#cleared }
  protected award(points: number) { this.#points += points }
  protected reward(n: number) { this.award(7 + linePoints(n) * this.level) }`,
  )}
  constructor(${from(21, 'setup: Setup = {}', 'dealer: Dealer')}) {
    this.board = ${from(21, 'setup.board ||')} new Board()
    this.#dealer = ${from(21, 'setup.randomizer || new BagRandomizer(setup.pieces || classicPieces, setup.seed)', 'dealer')}
    ${from(
      26,
      `this.level = this.#base = setup.level ?? 1
    if (this.level < 1) throw new Error("too low")`,
    )}
    ${from(
      24,
      `if ((setup.preview ?? 0) < 0) throw new Error("too few")
    for (let n = setup.preview ?? 3; n > 0; n--) this.next.push(this.#make())`,
    )}
    this.current = this.#spawn()
  }
  #make() { return new (this.#dealer.next())(this.board) }
  #spawn(): Tetrimino {
    ${from(24, 'this.next.push(this.#make())')}
    const piece = ${from(24, 'this.next.shift()!', 'this.#make()')}
    ${from(25, 'if (piece.parts.some(p => !p.fits(0, 0))) this.#mode = "over"')}
    return piece
  }
  get #live() { return ${from(25, 'this.#mode == "playing"', 'true')} }
  skip() { if (this.#live) this.current = this.#spawn() }
  moveLeft = () => this.#live && this.current.checkAndMoveToLeft()
  moveRight = () => this.#live && this.current.checkAndMoveToRight()
  softDrop() {
    const ok = this.#live && this.current.checkAndMoveDown()
    ${from(23, 'if (ok) this.#due = this.#pace')}
    ${from(26, 'if (ok) this.award(softDropPoints)')}
    return ok
  }
  rotate(way: Turn = "clockwise") {
    directionAfter("up", way)
    return this.#live && this.current.checkAndRotate(way)
  }
  ${from(22, '#sink', 'applyGravity')}() {
    this.current.fall()
    if (this.current.active) return
    const gone = this.board.clearLines()
    ${from(
      26,
      `this.reward(gone)
    this.#cleared += gone
    this.level = this.#base + Math.trunc(this.#cleared / linesPerLevel)`,
    )}
    this.#landed++
    this.current = this.#spawn()
  }
  ${from(
    22,
    `#due?: number
  get #pace() { return Math.max(60, 350 - this.#landed ${from(26, '- 20 * this.level')}) }
  timeUntilGravity() { return this.#due ?? this.#pace }
  tick(ms: number) {
    if (!Number.isFinite(ms) || ms < 0) throw new TypeError("bad time")
    if (!this.#live) return
    this.#due = this.timeUntilGravity() - ms
    while (this.#live && this.#due <= 0) { this.#sink(); this.#due += this.#pace }
  }`,
  )}
  ${from(
    23,
    `hardDrop() {
    if (!this.#live) return
    while (this.current.checkAndMoveDown()) { ${from(26, 'this.award(hardDropPoints)')} }
    this.#sink()
    this.#due = this.#pace
  }`,
  )}
  ${from(
    25,
    `pause() { if (this.#live) this.#mode = "paused" }
  resume() { if (this.#mode != "over") this.#mode = "playing" }`,
  )}
}`;

const combo = `
import { Game } from "../model/rules"
export class ComboGame extends Game {
  #hot = false
  protected override reward(n: number) {
    super.reward(n)
    if (n && this.#hot) super.reward(n)
    this.#hot = n > 0
  }
}`;

const matrix = (from) => `
import type { Turn } from "../model/turns"
import type { Board } from "../model/board"
import { Tetrimino } from "../model/base"
export function filledCells(grid: number[], [x0, y0]: number[]) {
  const n = Math.sqrt(grid.length), found: number[][] = []
  for (let x = 0; x < n; x++) for (let y = 0; y < n; y++) if (grid[y * n + x]) found.push([x0 + x, y0 + y])
  return found
}
export const turned = ([x, y]: number[], n: number, way: Turn) =>
  way == "clockwise" ? [n - 1 - y, x] : [y, n - 1 - x]
${from(
  29,
  `export class MatrixTetrimino extends Tetrimino {
  #cells: number[][]
  constructor(board: Board, letter: string, grid: number[]) {
    if (grid.length != 16 || grid.filter(Boolean).length != 4) throw new Error("four by four, with four ones")
    super(board, letter, filledCells(grid, [2, 0]))
    this.#cells = filledCells(grid, [0, 0])
  }
  override checkAndMoveToLeft() { return this.slide(-1, 0) }
  override checkAndMoveToRight() { return this.slide(1, 0) }
  override checkAndMoveDown() { return this.slide(0, 1) }
  override checkAndRotate(way: Turn = "clockwise") {
    const to = this.#cells.map(cell => turned(cell, 4, way))
    const ok = this.jump(to.map(([x, y], i) => [x - this.#cells[i][0], y - this.#cells[i][1]]))
    if (ok) this.#cells = to
    return ok
  }
}
export const shapes = ["01100110", "11110000", "11100100", "11000110", "01101100", "11101000", "11100010", "10100101"]
  .map(bits => class extends MatrixTetrimino {
    constructor(board: Board) { super(board, "M", [...\`0000\${bits}0000\`].map(Number)) }
  })`,
)}`;

const app = (from) => `
import { wipe, CanvasPainter } from "./screen"
import { Game } from "./model/rules"
import { classicPieces } from "./model/shapes"
import { EqualOddsRandomizer } from "./model/luck"
${from(27, 'import { ComboGame } from "./extras/combo"')}
${from(29, 'import { shapes } from "./extras/matrix"')}
const $ = (id: string) => document.getElementById(id)!
const pen = (id: string) => ($(id) as HTMLCanvasElement).getContext("2d")!
const seed = () => Math.floor(Math.random() * 1e9)
const pieces = ${from(29, 'new URLSearchParams(window.location.search).has("matrix") ? shapes :')} classicPieces
const fresh = (): Game => new ${from(27, 'Combo')}Game(${from(21, '{ pieces, seed: seed() }', 'new EqualOddsRandomizer(pieces, seed())')})
let game = fresh(), spaceIsDown = false, then = Date.now()
const brush = new CanvasPainter()
function render() {
  wipe()
  game.board.draw(brush)
  game.current.draw(brush)
  ${from(
    23,
    `let gap = 0
  while (game.current.parts.every(p => p.fits(0, gap + 1))) gap++
  pen("well").fillStyle = "hotpink"
  game.current.draw({ paint: (x, y) => pen("well").fillRect(x * 24 + 8, (y + gap) * 24 + 8, 8, 8) })`,
  )}
  ${from(
    24,
    `pen("next").clearRect(0, 0, 60, 180)
  game.next.forEach((piece, n) => {
    const left = Math.min(...piece.parts.map(p => p.hPosition))
    piece.draw({ paint: (x, y) => pen("next").fillRect((x - left) * 15, y * 15 + n * 60, 14, 14) })
  })`,
  )}
  ${from(
    25,
    `$("nap").hidden = game.status != "paused"
  $("end").hidden = game.status != "over"`,
  )}
  ${from(
    26,
    `$("score").innerText = String(game.score).padStart(6, "0")
  $("lines").innerHTML = \`\${game.lines} of \${25 * game.level}\`
  $("level").textContent = "Level " + game.level
  if (game.score > Number(localStorage.getItem("best"))) localStorage.setItem("best", "" + game.score)`,
  )}
}
const actions: Record<string, (() => unknown) | undefined> = {
  ArrowLeft: () => game.moveLeft(),
  ArrowRight: () => game.moveRight(),
  ArrowDown: () => game.softDrop(),
  ArrowUp: () => game.rotate(),
  KeyZ: () => game.rotate("anticlockwise"),
  KeyC: () => game.skip(),
  ${from(23, 'Space() { if (!spaceIsDown) game.hardDrop(); spaceIsDown = true },')}
  ${from(
    25,
    `KeyP: () => game.status == "paused" ? game.resume() : game.pause(),
  Enter() { if (game.status == "over") game = fresh() },`,
  )}
}
export function start() {
  addEventListener("keyup", e => { if (e.code == "Space") spaceIsDown = false })
  addEventListener("keydown", e => {
    const action = actions[e.code]
    if (!action || e.ctrlKey || e.metaKey || e.altKey) return
    e.preventDefault(); action(); ${from(22, '', 'render()')}
  })
  ${from(
    22,
    'setInterval(() => { game.tick(Date.now() - then); then = Date.now(); render() }, 50)',
    'render(); setInterval(() => { game.applyGravity(); render() }, 130)',
  )}
}
${from(30, '', 'start()')}`;

const tests = (from) => `
import { classicPieces, O, T } from "../src/model/shapes"
import * as luck from "../src/model/luck"
import { Game } from "../src/model/rules"
import { Board } from "../src/model/board"
${from(27, 'import { ComboGame } from "../src/extras/combo"')}
${from(28, 'import { turned } from "../src/extras/matrix"')}
const wait = (dealer: luck.Dealer) => Math.max(...Array.from({ length: 500 }, () => dealer.next() == T ? "," : "x")
  .join("").split(",").map(run => run.length))
it("can starve", () => expect(wait(new luck.EqualOddsRandomizer(classicPieces))).toBeGreaterThan(16))
${from(21, 'it("is kind", () => expect(wait(new luck.BagRandomizer(classicPieces))).toBeLessThan(16))')}
${from(
  22,
  `let game: Game
beforeEach(() => { game = new Game({ pieces: [O] }) })
it("sinks", () => { game.tick(400); expect(game.current.parts[0].vPosition).toBe(1) })`,
)}
${from(23, 'it("slams", () => { game.hardDrop(); expect(game.board.isFree(9, 19)).toBeFalsy() })')}
${from(
  25,
  `it("stays dead", () => {
  while (game.status != "over") game.hardDrop()
  game.resume()
  expect(game.status).not.toBe("playing")
})`,
)}
${from(26, 'it("pays", () => { game.hardDrop(); expect(game.score).toBe(97) })')}
${from(
  27,
  `it("pays double", () => {
  game = new ComboGame({ pieces: [O], board: Board.fromRows(Array(4).fill("xxxxxxxx..")) })
  game.hardDrop(); game.hardDrop()
  expect(game.score).toBe(180 + 3 * 167)
})`,
)}
${from(28, 'it("spins", () => expect(turned([0, 0], 2, "clockwise")).toEqual([1, 0]))')}`;
