// "Finish this piece": an invented shape that lacks a move or its turn.
import type { Draft } from '../Draft';
import type { SeededRandom } from './SeededRandom';
import {
  allViews,
  drawing,
  indexOfOffset,
  inventLayout,
  leading,
} from './shapes';
import type { Offset, Views } from './shapes';
import { fenced, indented, paragraphs } from './text';

const names = (
  'Anvil Beetle Comet Crane Dart Ferret Fork Gecko Heron Hook Kettle Ladle ' +
  'Magpie Moth Newt Paddle Plough Quill Rudder Sickle Sprig Trowel Wasp Wren'
).split(' ');

interface Move {
  name: string;
  words: string;
  ahead: string;
  step: Offset;
}

const moves: Move[] = [
  { name: 'ToLeft', words: 'to the left', ahead: 'left of', step: [-1, 0] },
  { name: 'ToRight', words: 'to the right', ahead: 'right of', step: [1, 0] },
  { name: 'Down', words: 'down', ahead: 'under', step: [0, 1] },
];

export function finishThePiece(chance: SeededRandom): Draft {
  const name = chance.pick(names);
  const lacksTurn = chance.between(0, 1) === 0;
  return lacksTurn ? withoutTurn(name, chance) : withoutMove(name, chance);
}

function withoutMove(name: string, chance: SeededRandom): Draft {
  const views = allViews(inventLayout(chance, true));
  const { left } = views;
  const move = chance.pick(moves);
  const method = `checkAndMove${move.name}`;
  const helper = `move${move.name}IfClear`;
  const methods = [
    ...moves.map((each) => moveMethod(each, views)),
    `override checkAndRotate(turn: Turn = 'clockwise'): boolean {
  return this.turnAroundIfClear(this.s${indexOfOffset([0, 0], left) + 1}, turn);
}`,
  ];
  const given = [...methods];
  given[moves.indexOf(move)] = `override ${method}(): boolean {
  // TODO: move ${move.words}, if the leading squares have room.
  return false;
}`;
  return {
    kind: 'move',
    title: 'Finish this piece',
    minutes: 7,
    readme: paragraphs(
      `The ${name} can point in four directions. It turns, and it makes two of
its three moves, but it cannot yet move ${move.words}.`,
      fenced('text', drawing(views).join('\n')),
      `A move can only be blocked at the **leading squares**: those with no
square of their own piece directly in front of them. The inherited
\`${helper}\` moves the whole piece if the squares that you name have
room, and returns whether it did.`,
      '## Task',
      `Write \`${method}\` in \`${name}.ts\`, for all four directions. Name
the leading squares, and no others.`,
    ),
    starter: pieceFile(name, views, given),
    solution: pieceFile(name, views, methods),
    hints: [
      'The two moves that are finished are good models for the third.',
      `Take the pictures one at a time. For each square, look at the cell just
${move.ahead} it. The square leads unless the ${name} fills that cell.`,
      paragraphs(
        'Three squares lead in each direction. When it points left:',
        fenced('ts', moveStatement(move, left)),
      ),
    ],
    explanation: `The ${name} supplies the one thing that only it knows: which
squares lead. \`${helper}\` does the rest. A square that touches the
others only at a corner always leads.`,
    task: {
      family: 'finish',
      piece: name,
      method,
      directions: Object.keys(views),
    },
  };
}

function withoutTurn(name: string, chance: SeededRandom): Draft {
  // With no square in the centre, there is none for the others to swing on.
  const { left, ...others } = allViews(inventLayout(chance, false));
  const [direction, other] = chance.pick(Object.entries(others));
  const views = { left, [direction]: other };
  const shiftsTo = (to: string, from: string): Offset[] =>
    views[to].map(([right, down], at) => {
      const [x, y] = views[from][at];
      return [right - x, down - y];
    });
  const turnTo = (to: string, from: string): string => {
    const shifts = shiftsTo(to, from).map((shift) => `[${shift.join(', ')}]`);
    return `return this.turnIfClear('${to}', ${shifts.join(', ')});`;
  };
  const there = `if (this.direction === 'left') {
  ${turnTo(direction, 'left')}
}`;
  const withTurn = (body: string): Draft['starter'] =>
    pieceFile(name, views, [
      ...moves.map((move) => moveMethod(move, views)),
      `override checkAndRotate(_turn?: Turn): boolean {\n${indented(body)}\n}`,
    ]);
  return {
    kind: 'turn',
    title: 'Finish this piece',
    minutes: 7,
    readme: paragraphs(
      `The ${name} has two directions, and both pictures show the same nine
cells of the well. It makes all three moves, but it cannot yet turn.`,
      fenced('text', drawing(views).join('\n')),
      `The inherited \`turnIfClear(direction, shift1, shift2, shift3, shift4)\`
moves \`s1\` to \`s4\` by a shift each, all four or none. It sets the new
direction, and returns whether the piece turned. A shift is \`[right, down]\`,
so \`[-2, 1]\` is two columns to the left and one row down.`,
      '## Task',
      `Write \`checkAndRotate\` in \`${name}.ts\`. Either turn, clockwise or
anticlockwise, takes the ${name} from one picture to the other. A turn that is
blocked changes nothing.`,
    ),
    starter: withTurn(
      '// TODO: go from one picture to the other, if there is room.\nreturn false;',
    ),
    solution: withTurn(`${there}\n${turnTo('left', direction)}`),
    hints: [
      `There are two cases, so ask \`this.direction\` first. Each case is one
call of \`turnIfClear\`.`,
      `Find square 1 in both pictures. Count the columns that it goes to the
right, and then the rows that it goes down. Left and up are negative.`,
      fenced('ts', `${there}\n// The way back undoes each of those shifts.`),
    ],
    explanation: `The ${name} supplies the facts: how far each square goes, and
the direction that results. \`Tetrimino\` supplies the rule: look at all four
cells first, and only then move.`,
    task: {
      family: 'finish',
      piece: name,
      method: 'checkAndRotate',
      directions: Object.keys(views),
      shifts: shiftsTo(direction, 'left'),
    },
  };
}

/** Directions that need the same squares as the last one share its line. */
function moveMethod(move: Move, views: Views): string {
  const statement = (direction: string): string =>
    moveStatement(move, views[direction]);
  const directions = Object.keys(views);
  const last = statement(directions[directions.length - 1]);
  const cases = directions
    .filter((direction) => statement(direction) !== last)
    .map(
      (direction) =>
        `if (direction === '${direction}') ${statement(direction)}`,
    );
  const body = [...cases, last].join('\n');
  const used = ['s1', 's2', 's3', 's4', 'direction'].filter((name) =>
    body.includes(name),
  );
  return `override checkAndMove${move.name}(): boolean {
  const { ${used.join(', ')} } = this;
${indented(body)}
}`;
}

function moveStatement({ name, step }: Move, layout: Offset[]): string {
  return `return this.move${name}IfClear(${leading(layout, step).join(', ')});`;
}

function pieceFile(
  name: string,
  views: Views,
  methods: string[],
): Draft['starter'] {
  const cells = views.left.map(
    ([right, down]) => `[${4 + right}, ${1 + down}]`,
  );
  const text = `import { Board, Tetrimino, Turn } from 'falling-classes';

/**
${drawing(views)
  .map((line) => ` *  ${line}`)
  .join('\n')}
 */
export class ${name} extends Tetrimino {
  constructor(board: Board) {
    super(board, '${name[0]}', ${cells.join(', ')});
  }

${indented(methods.join('\n\n'))}
}
`;
  return { [`${name}.ts`]: text };
}
