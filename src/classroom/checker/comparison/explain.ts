// Puts a difference from the solution into words and a picture.
import { ways } from '../../../contract/rules';
import type { Failure } from '../../../contract/Failure';
import { show } from '../sandbox/show';
import { Failed } from '../sandbox/Work';
import type { Fault } from './Comparison';
import { diagnose } from './diagnose';
import type { Diagnosis, PoseFault } from './diagnose';
import { gameScene } from './gameScene';
import { threw } from './Fixture';
import { pictureOf, sceneOf } from './pictures';
import { rest } from './Recording';
import type { Difference } from './Replay';
import { actionText, objectNameIn, story } from './story';

export function failureOf({
  difference,
  behaviour,
}: Fault): Failure & { cause?: unknown } {
  const cause = difference.thrown?.cause;
  if (cause instanceof Failed) return cause.failure;
  const diagnosis = diagnose(difference);
  if (diagnosis.kind === 'missing') {
    const { owner, name } = diagnosis;
    return { headline: `${owner} has no ${name}() method`, kind: 'missing' };
  }

  const { actions, objects, doubt } = difference;
  const action = actions[actions.length - 1];
  const owner = action.on === undefined ? '' : `${objects[action.on].type}.`;
  const [what, mistake = what] = wordsFor(diagnosis, difference);
  const call = owner + actionText(action, actions);
  return {
    headline: `${call} ${what}${directionNote(difference)}`,
    mistake:
      doubt === 'shared state' || difference.isLeak
        ? 'Objects share what each should keep for itself'
        : `${owner}${action.name}${action.how === 'call' ? '()' : ''} ${mistake}`,
    kind: diagnosis.kind === 'threw' ? 'threw' : undefined,
    behaviour,
    suspects: suspectsIn(difference),
    picture: pictureOf(difference),
    advice: adviceOn(difference, diagnosis),
    scene:
      doubt === 'shared state'
        ? undefined
        : (sceneOf(difference) ?? gameScene(difference)),
    cause: diagnosis.kind === 'threw' ? cause : undefined,
  };
}

function suspectsIn({ actions, member }: Difference): string[] {
  const calls = actions.filter(({ how }) => how !== 'new');
  const members = [member, ...calls.flatMap((call) => call.member ?? [])];
  return [...new Set(members)].filter((each) => each !== rest);
}

/** What happened and, if that holds values, the same without them. */
function wordsFor(
  diagnosis: Diagnosis,
  difference: Difference,
): [string, string?] {
  const { line, field, objects, actions } = difference;
  const [expected, found] = [difference.expected[line], difference.found[line]];
  switch (diagnosis.kind) {
    case 'missing':
    case 'threw':
      return [`threw ${show(difference.thrown?.cause)}`, 'threw an error'];
    case 'did not throw':
      return [`should have thrown ${expected}`, 'did not throw'];
    case 'wrong error':
      return [
        `threw ${found === threw ? show(difference.thrown?.cause) : found}, and should have thrown ${expected}`,
        'threw the wrong error',
      ];
    case 'board':
      return ['left the wrong cells filled'];
    case 'pose':
      return poseWords(diagnosis.fault);
    case 'data':
      return found
        ? [
            `changed what it was given, from ${found}`,
            'changed what it was given',
          ]
        : [
            `should have changed ${expected}`,
            'did not change what it was given',
          ];
    case 'listeners':
      return [
        `called ${found || 'nothing'}, and should have called ${expected || 'nothing'}`,
        'made the wrong calls to the functions that it was given',
      ];
    case 'painting':
      return [
        `painted ${found || 'nothing'}, not ${expected || 'nothing'}`,
        'painted the wrong cells',
      ];
    case 'result':
      return [`returned ${found}, not ${expected}`, 'returned the wrong value'];
    case 'field': {
      const { on = 0, name = '', how } = field ?? {};
      const isOther = objects.length > 1 && on !== actions.at(-1)?.on;
      const member = how === 'method' ? `${name}()` : name;
      const whose = isOther ? `${objectNameIn(objects, on)}.` : '';
      const start = diagnosis.isRefusal ? 'returned false, and left' : 'left';
      const mistake = `left ${member} wrong`;
      if (diagnosis.isBoard)
        return [`${start} the wrong cells filled`, mistake];
      return how === 'method'
        ? [
            `${start} ${whose}${member} giving ${found}, not ${expected}`,
            mistake,
          ]
        : [`${start} ${whose}${member} at ${found}, not ${expected}`, mistake];
    }
  }
}

function poseWords(fault: PoseFault): [string, string?] {
  switch (fault.kind) {
    case 'no piece':
      return ['is not a Tetrimino'];
    case 'direction':
      return [
        `left the piece pointing ${fault.found}, not ${fault.expected}`,
        'left the piece pointing the wrong way',
      ];
    case 'froze':
      return ['froze the piece'];
    case 'did not freeze':
      return ['did not freeze the piece'];
    case 'start':
      return ['has its squares in the wrong cells'];
    case 'outside':
      return ['moved out of the well'];
    case 'overlap':
      return ['moved into a fixed square'];
    case 'stayed':
      return ['did not move the piece'];
    case 'moved':
      return ['moved a piece that should stay'];
    case 'distance':
      return [
        `moved the piece ${shiftText(fault.found)}, not ${shiftText(fault.expected)}`,
        'moved to the wrong place',
      ];
    case 'place':
      return ['moved to the wrong place'];
  }
}

function shiftText([right, down]: number[]): string {
  const part = (size: number, unit: string, way: string): string[] =>
    size === 0
      ? []
      : [`${Math.abs(size)} ${unit}${Math.abs(size) === 1 ? '' : 's'} ${way}`];
  return [
    ...part(right, 'column', right < 0 ? 'to the left' : 'to the right'),
    ...part(down, 'row', down < 0 ? 'up' : 'down'),
  ].join(' and ');
}

/** The four moves are written by direction. For the rest it is an aside. */
function directionNote({ actions, before }: Difference): string {
  const { name, how, on = 0 } = actions[actions.length - 1];
  const direction = before[on]?.direction;
  if (!direction || how === 'new') return '';
  return name.startsWith('checkAnd')
    ? ` (direction: ${direction})`
    : ` (the piece points ${direction})`;
}

function adviceOn(
  difference: Difference,
  diagnosis: Diagnosis,
): string | undefined {
  const { actions, doubt } = difference;
  if (doubt === 'shared state') {
    return (
      'It is right the first time, and wrong once other objects have been used. ' +
      'Is there a static field, or a variable outside the class, that they all change?'
    );
  }
  if (actions.length === 1) return;
  const [made, { name, direction }] = actions;
  const isCollision =
    diagnosis.kind === 'pose' &&
    ['outside', 'overlap'].includes(diagnosis.fault.kind);
  return isCollision &&
    actions.length === 2 &&
    made.given[0]?.tool &&
    ways[name]
    ? `Which squares lead the way ${ways[name]} when ${made.name} points ${direction}?`
    : `A run that shows it: ${story(difference)}.`;
}
