// Puts a difference from the solution into words and a picture.
import { Board } from '../../../board/Board';
import type { Cell } from '../../../pieces/Tetrimino';
import { draw } from '../../../contract/draw';
import { ways } from '../../../contract/rules';
import { fits, includes, isSamePose } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import type { Failure, Panel } from '../../../contract/Failure';
import type { Scene, SceneCall } from '../../../contract/Scene';
import { show } from '../sandbox/show';
import { Failed } from '../sandbox/Work';
import { answerLine, boardLine, firstField, piecesLine } from './Comparison';
import type { Difference } from './Comparison';
import type { RunAction, Argument } from './Recording';
import { readPose, textOf, threw } from './Fixture';

export function failureOf(
  difference: Difference,
): Failure & { cause?: unknown } {
  const { actions, stage, line, expected, found } = difference;
  const action = actions[actions.length - 1];
  const cause = stage.thrown?.cause;
  if (cause instanceof Failed) return cause.failure;
  const owner = action.on === undefined ? '' : actions[action.on].name;
  const object = stage.objects[action.on ?? stage.objects.length - 1];
  const isMissing =
    owner && typeof Reflect.get(object.object, action.name) !== 'function';
  if (isMissing && action.how === 'call') {
    return {
      headline: `${owner} has no ${action.name}() method`,
      kind: 'missing',
    };
  }

  const [theirs, mine] = [expected, found].map((lines) =>
    (lines[piecesLine] ?? '').split(';').slice(0, -1).map(readPose),
  );
  const differs = (pose: Pose, i: number): boolean =>
    JSON.stringify(pose) !== JSON.stringify(mine[i]);
  const index = Math.max(theirs.findIndex(differs), 0);
  const isOfPiece = line === piecesLine || line === boardLine;
  const piece = isOfPiece
    ? index
    : stage.pieces.indexOf(Object(object?.object));
  const before = difference.before[Math.max(piece, 0)];

  let what = `answered ${found[line]}, not ${expected[line]}`;
  if (stage.thrown) what = `threw ${show(cause)}`;
  else if (expected[0] === threw) what = 'should have thrown an error';
  else if (line === boardLine) what = 'left the wrong cells filled';
  else if (line === piecesLine) {
    what = poseFault(before, theirs[index], mine[index], stage.blockers);
  } else if (line >= firstField) {
    const { name } = object.subject.fields[line - firstField];
    const refusal = found[answerLine] === 'false' ? 'answered false, and ' : '';
    what = `${refusal}left ${name} at ${found[line]}, not ${expected[line]}`;
  } else if (action.how === 'new') what = `is ${found[answerLine]}`;
  else if (action.isVoid) {
    what = `painted ${found[line] || 'nothing'}, not ${expected[line] || 'nothing'}`;
  }

  const call = `${owner && `${owner}.`}${actionText(action)}`;
  const isHemmedIn = stage.blockers.length > 0 || before?.cells.some(isAtEdge);
  const hasBoard = before && (isOfPiece || isHemmedIn);
  return {
    headline: `${call} ${what}${before ? ` (direction: ${before.direction})` : ''}`,
    mistake: `${call} ${what}`,
    picture:
      hasBoard || (isOfPiece && theirs[index])
        ? pictureOf(difference, Math.max(piece, 0))
        : undefined,
    advice: adviceOn(difference, what),
    scene: sceneOf(difference, before),
    cause,
  };
}

function isAtEdge([h, v]: Cell): boolean {
  return h === 0 || h === Board.width - 1 || v === Board.height - 1;
}

function adviceOn(difference: Difference, what: string): string | undefined {
  const { actions } = difference;
  const [made, { name, direction } = made, more] = actions;
  if (actions.length === 1) return;
  const isPlain =
    !more && made.given[0]?.tool && /fixed square|the well/.test(what);
  return isPlain && ways[name]
    ? `Which squares lead the way ${ways[name]} when ${made.name} points ${direction}?`
    : `The shortest run that shows it: ${story(difference)}.`;
}

type Seen = ReturnType<typeof readPose>;

function poseFault(
  before: Pose | undefined,
  expected: Seen,
  found: Seen | undefined,
  blockers: Cell[],
): string {
  if (!found) return 'is not a Tetrimino';
  if (String(found.cells) === String(expected.cells)) {
    if (found.direction !== expected.direction) {
      return `left the piece pointing ${found.direction}, not ${expected.direction}`;
    }
    return found.isFrozen ? 'froze the piece' : 'did not freeze the piece';
  }
  if (!before) return 'has its squares in the wrong cells';
  if (!fits(found) && fits(expected)) return 'moved out of the well';
  if (!fits(found, blockers) && fits(expected, blockers)) {
    return 'moved into a fixed square';
  }
  if (isSamePose(before, found)) return 'did not move the piece';
  if (isSamePose(before, expected)) return 'moved a piece that should stay';
  return 'moved to the wrong place';
}

/** The piece and what is near it, with any wall or floor that it touches. */
function pictureOf(difference: Difference, piece: number): Panel[] {
  const { stage, before, expected, found } = difference;
  const { blockers } = stage;
  const views = Object.entries({ expected, yours: found })
    .filter(([, lines]) => lines[piecesLine]?.split(';')[piece])
    .map(([title, lines]) => {
      const changed: Cell[] = JSON.parse(lines[boardLine] || '[]');
      const fixed = [...blockers, ...changed].filter(
        (cell) => includes(blockers, cell) !== includes(changed, cell),
      );
      const { cells } = readPose(lines[piecesLine].split(';')[piece]);
      return { title, cells, changed, fixed };
    });
  if (before[piece]) {
    const { cells } = before[piece];
    views.unshift({ title: 'before', cells, changed: [], fixed: blockers });
  }
  const shown = views.flatMap(({ cells, changed }) => [...cells, ...changed]);
  const isNear = ([h, v]: Cell): boolean =>
    shown.some(([x, y]) => Math.abs(x - h) <= 2 && Math.abs(y - v) <= 2);
  const edges = shown.map(([h, v]): Cell => [
    h === 0 ? -1 : h === Board.width - 1 ? Board.width : h,
    v === Board.height - 1 ? Board.height : v,
  ]);
  const area = [...shown, ...edges, ...blockers.filter(isNear)];
  return views.flatMap(({ title, cells, changed, fixed }) => {
    const isFixed = cells.every((cell) => includes(changed, cell));
    return draw({ [title]: isFixed ? [] : cells }, fixed.filter(isNear), area);
  });
}

/** The run in words, with each repeated action said once. */
function story({ actions, run }: Difference): string {
  const hasTwo = actions[1].how === 'new';
  const texts = actions.flatMap((action, index) => {
    const name = 'abc'[action.on ?? index];
    const text = actionText(action);
    if (action.how !== 'new') {
      const cleared = action.clearsBoard ? ['(the way is cleared)'] : [];
      return [...cleared, hasTwo ? `${name}.${text}` : text];
    }
    const turns = Array(run.placings[index]?.[0] ?? 0).fill('a turn');
    return [hasTwo ? `${name} = ${text}` : text, ...turns];
  });
  const parts: string[] = [];
  for (let start = 0, end = 1; start < texts.length; start = end++) {
    while (texts[end] === texts[start]) end++;
    parts.push(texts[start] + (end - start > 1 ? ` ${end - start} times` : ''));
  }
  if (parts.length > 14) parts.splice(4, parts.length - 12, '…');
  return parts.join(', ');
}

function actionText({ how, name, given }: RunAction): string {
  if (how === 'get') return name;
  return `${how === 'new' ? 'new ' : ''}${name}(${listText(given)})`;
}

function listText(values: Argument[]): string {
  const texts = values.map(({ plain, tool, list, fields, make, given }) => {
    if (list) return `[${listText(list)}]`;
    if (make) return `new ${make}(${listText(given ?? [])})`;
    if (!fields) return tool ?? textOf(plain);
    const parts = Object.entries(fields).map(
      ([k, v]) => `${k}: ${listText([v])}`,
    );
    return `{ ${parts.join(', ')} }`;
  });
  return texts.join(', ');
}

/** The inspector can show one piece, made from a board and given plain data. */
function sceneOf(difference: Difference, before?: Pose): Scene | undefined {
  const { run, stage } = difference;
  const [made, ...actions] = difference.actions;
  const isPlain = ({ how, given, clearsBoard }: RunAction): boolean =>
    how === 'call' && !clearsBoard && given.every((value) => 'plain' in value);
  const isAlone = stage.objects[0]?.object === stage.pieces[0];
  if (!isAlone || made.given.length !== 1 || !actions.every(isPlain)) return;
  const calls: SceneCall[] = [
    ...Array(run.placings[0]?.[0] ?? 0).fill(['checkAndRotate']),
    ...actions.map(({ name, given }) => [name, ...given.map((v) => v.plain)]),
  ];
  return {
    piece: made.name,
    key: calls.pop(),
    calls,
    direction: before?.direction,
    at: before?.cells[0],
    blockers: stage.blockers,
  };
}
