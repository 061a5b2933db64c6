// Puts a difference from the solution into words and a picture.
import { Board } from '../../../board/Board';
import { ways } from '../../../contract/rules';
import type { Failure } from '../../../contract/Failure';
import { show } from '../sandbox/show';
import { Failed } from '../sandbox/Work';
import type { Fault } from './Comparison';
import { gameScene } from './gameScene';
import { threw } from './Fixture';
import { pictureOf, sceneOf } from './pictures';
import { poseWords } from './poseWords';
import type { Words } from './poseWords';
import {
  answerLine,
  boardLine,
  dataLine,
  listenersLine,
  piecesLine,
  rest,
} from './Recording';
import type { Field } from './Recording';
import type { Difference } from './Replay';
import { actionText, objectNameIn, story } from './story';

export const sharing = {
  mistake: 'Objects share what each should keep for itself',
  question:
    'Is there a static field, or a variable outside the class, that they all change?',
};

export function failureOf({
  difference,
  behaviour,
}: Fault): Failure & { cause?: unknown } {
  const cause = difference.thrown?.cause;
  if (cause instanceof Failed) return cause.failure;
  const missing = missingMethod(difference);
  if (missing) return { headline: missing, kind: 'missing' };

  const { actions, objects, doubt, line, expected, thrown } = difference;
  const action = actions[actions.length - 1];
  const owner = action.on === undefined ? '' : `${objects[action.on].type}.`;
  const isCrash =
    line === answerLine && thrown && !expected[line].startsWith(threw);
  const { what, mistake = what, isCollision } = wordsFor(difference);
  const call = owner + actionText(action, actions);
  return {
    headline: `${call} ${what}${directionNote(difference)}`,
    mistake:
      doubt === 'shared state' || difference.isLeak
        ? sharing.mistake
        : `${owner}${action.name}${action.how === 'call' ? '()' : ''} ${mistake}`,
    kind: isCrash ? 'threw' : undefined,
    behaviour,
    suspects: suspectsIn(difference),
    picture: pictureOf(difference),
    advice: adviceOn(difference, isCollision),
    scene:
      doubt === 'shared state'
        ? undefined
        : (sceneOf(difference) ?? gameScene(difference)),
    cause: isCrash ? cause : undefined,
  };
}

function suspectsIn({ actions, member }: Difference): string[] {
  const calls = actions.filter(({ how }) => how !== 'new');
  const members = [member, ...calls.flatMap((call) => call.member ?? [])];
  return [...new Set(members)].filter((each) => each !== rest);
}

function missingMethod({
  actions,
  objects,
  field,
}: Difference): string | undefined {
  const { on, name, how } = field ?? actions[actions.length - 1];
  if (on === undefined || (how !== 'call' && how !== 'method')) return;
  const { object, type } = objects[on];
  const owner = field?.isStatic ? object.constructor : object;
  if (typeof Reflect.get(owner, name) !== 'function')
    return `${type} has no ${name}() method`;
}

function wordsFor(difference: Difference): Words {
  const { line, field } = difference;
  const [expected, found] = [difference.expected[line], difference.found[line]];
  if (field) return fieldWords(difference, field);
  switch (line) {
    case piecesLine:
      return poseWords(difference);
    case boardLine:
      return { what: 'left the wrong cells filled' };
    case dataLine:
      return found
        ? {
            what: `changed what it was given, from ${found}`,
            mistake: 'changed what it was given',
          }
        : {
            what: `should have changed ${expected}`,
            mistake: 'did not change what it was given',
          };
    case listenersLine:
      return {
        what: `called ${found || 'nothing'}, and should have called ${expected || 'nothing'}`,
        mistake: 'made the wrong calls to the functions that it was given',
      };
    default:
      return resultWords(difference);
  }
}

function resultWords(difference: Difference): Words {
  const { line, thrown, actions } = difference;
  const [expected, found] = [difference.expected[line], difference.found[line]];
  if (expected.startsWith(threw)) {
    const what = `should have thrown ${expected}`;
    if (!thrown) return { what, mistake: 'did not throw' };
    const error = found === threw ? show(thrown.cause) : found;
    return {
      what: `threw ${error}, and ${what}`,
      mistake: 'threw the wrong error',
    };
  }
  if (thrown)
    return { what: `threw ${show(thrown.cause)}`, mistake: 'threw an error' };
  return actions.at(-1)?.isVoid
    ? {
        what: `painted ${found || 'nothing'}, not ${expected || 'nothing'}`,
        mistake: 'painted the wrong cells',
      }
    : {
        what: `returned ${found}, not ${expected}`,
        mistake: 'returned the wrong value',
      };
}

function fieldWords(
  { line, objects, actions, expected, found }: Difference,
  { on, name, how }: Field & { on: number },
): Words {
  const member = how === 'method' ? `${name}()` : name;
  const mistake = `left ${member} wrong`;
  const left =
    found[answerLine] === 'false' ? 'returned false, and left' : 'left';
  if (how === 'field' && Reflect.get(objects[on].object, name) instanceof Board)
    return { what: `${left} the wrong cells filled`, mistake };
  const isOther = objects.length > 1 && on !== actions.at(-1)?.on;
  const whose = isOther ? `${objectNameIn(objects, on)}.` : '';
  const value = `${how === 'method' ? 'giving' : 'at'} ${found[line]}`;
  return {
    what: `${left} ${whose}${member} ${value}, not ${expected[line]}`,
    mistake,
  };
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
  isCollision?: boolean,
): string | undefined {
  const { actions, doubt } = difference;
  if (doubt === 'shared state') {
    return `It is right the first time, and wrong once other objects have been used. ${sharing.question}`;
  }
  if (actions.length === 1) return;
  const [made, { name, direction }] = actions;
  return isCollision &&
    actions.length === 2 &&
    made.given[0]?.tool &&
    ways[name]
    ? `Which squares lead the way ${ways[name]} when ${made.name} points ${direction}?`
    : `A run that shows it: ${story(difference)}.`;
}
