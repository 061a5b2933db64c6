// Wrong answers of two kinds that a check of one piece on an empty board misses.
type Edit = [string | RegExp, string];

/** Each new object resets it, so it is right until there are two at once. */
const shared = (
  owner: string,
  field: string,
  first: number,
  given = 'board: ConstructorParameters<typeof T>[0]',
) =>
  `static all = 0;
  get ${field}() { return ${owner}.all; }
  set ${field}(value) { ${owner}.all = value; }
  constructor(${given}) { super(${given.split(':')[0]}); ${owner}.all = ${first}; }`;

/** It keeps `lying` outside the class, and flips it after each turn. */
const remembering = (owner: string): Edit[] => [
  [/return this\.turn(?=\w*IfClear)/g, 'return flip(this.turn'],
  [/(?<=flip\(.*\));$/gm, ');'],
  [
    `class ${owner} extends Tetrimino {`,
    `class ${owner} extends Tetrimino { reset = (lying = true);`,
  ],
  [
    /^(?=import .*Turn)/,
    'let lying = true;\nconst flip = (turned: boolean) => { if (turned) lying = !lying; return turned; };\n',
  ],
];

const onFloor = 'this.squares.some((s) => s.vPosition === 19)';
const atWall = 'this.squares.some((s) => s.hPosition < 2 || s.hPosition > 7)';
const inWell = (h: string) =>
  `this.squares.every((s) => ${h} >= 0 && ${h} <= 9)`;

// prettier-ignore
export const sharedAndStacked: [label: number, what: string, ...edits: Edit[]][] = [
  [6, 'all Slashes remember one direction',
    ["if (this.direction === 'left') {", 'if (lying) {'], ...remembering('Slash')],
  [7, 'pops only on the floor', ['this.active = false;', `if (${onFloor}) this.active = false; else super.freeze();`]],
  [8, 'kicks only off walls', ['this.slide(kick);', `if (kick !== 0 && !${atWall}) return false; this.slide(kick);`]],
  [8, 'all pieces share the last kick', ['if (super.checkAndRotate(turn)) return true;', 'if (super.checkAndRotate(turn)) { if (kick) kicks.splice(1, 0, kick); return true; }']],
  [9, 'all rockets share their fuel', ['private fuel = 5;', shared('Rocket', 'fuel', 5).replace(/[gs]et fuel/g, 'private $&')]],
  [9, 'plunges through a stack', ['row++) this.checkAndMoveDown();', `row++) if (!${onFloor}) this.moveDown();`]],
  [10, 'all prizes share a label', ['readonly label: string;', "static text = ''; get label() { return Prize.text; }"], ['this.label =', 'Prize.text =']],
  [11, 'all pieces remember one direction',
    ["if (this.direction === 'left') return", 'if (lying) return'], ...remembering('TwoWay')],
  [11, 'falls through a stack', ['return this.moveDownIfClear(...this.squares);', `if (${onFloor}) return false; this.moveDown(); return true;`]],
  [12, 'keeps its total between calls', ['  let total = 0;\n', ''], ['export function', 'let total = 0;\nexport function']],
  [13, 'all Dials share their degrees', ['degrees = 0;', shared('Dial', 'degrees', 0)]],
  [13, 'counts a turn that a wall refused', ['if (turned) ', `if (turned || ${atWall}) `]],
  [13, 'counts a turn that the floor refused', ['if (turned) ', `if (turned || ${onFloor}) `]],
  [15, 'all Countings share a count', ['count = 0;', shared('Counting', 'count', 0, 'inner: ConstructorParameters<typeof Wrapper>[0]')]],
  [16, 'all pieces remember one direction',
    ["const way = this.direction === 'left' ?", 'const way = lying ?'], ...remembering('MyPiece')],
  [16, 'moves into a stack', ['return this.moveToLeftIfClear(s1, s2, s3, s4);', `if (!${inWell('s.hPosition - 1')}) return false; this.moveToLeft(); return true;`]],
];
