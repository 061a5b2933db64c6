// A run as the calls that a student could type.
import { callbackText } from './callbacks';
import { objectName } from './Fixture';
import type { RunObject } from './Fixture';
import type { Argument, RunAction } from './Recording';
import type { Difference } from './Replay';
import { textOf } from './values';

const mostParts = 14;

export function objectNameIn(objects: RunObject[], index: number): string {
  return objects[index]?.name ?? objectName(index);
}

/** Each repeated action is said once. */
export function story({ actions, run }: Difference): string {
  const makers = actions.filter(isMaking);
  const hasNames =
    makers.length > 1 ||
    makers.some((each) => each.how === 'value') ||
    (makers.length > 0 &&
      actions.some(({ how, on }) => how === 'call' && on === undefined));
  let made = 0;
  const texts = actions.flatMap((action) => {
    const text = actionText(action);
    if (!isMaking(action)) {
      const owner =
        hasNames && action.on !== undefined ? `${objectName(action.on)}.` : '';
      return [owner + text + boardNote(action)];
    }
    const turns = Array(run.placings[made]?.[0] ?? 0).fill('a turn');
    const name = objectName(made++);
    return [hasNames ? `${name} = ${text}` : text, ...turns];
  });
  const parts: string[] = [];
  for (let start = 0, end = 1; start < texts.length; start = end++) {
    while (texts[end] === texts[start]) end++;
    parts.push(texts[start] + (end - start > 1 ? ` ${end - start} times` : ''));
  }
  if (parts.length > mostParts)
    parts.splice(4, parts.length - mostParts + 2, '…');
  return parts.join(', ');
}

/** With the `run` that it is in, its objects are written out, and not named. */
export function actionText(
  { how, name, given }: RunAction,
  run?: RunAction[],
): string {
  const values = listText(given, run);
  if (how === 'value') return values;
  if (how === 'set') return `${name} = ${values}`;
  if (how === 'get' || how === 'example') return name;
  return `${how === 'new' ? makerText(name) : name}(${values})`;
}

function makerText(name: string): string {
  return name.includes('.') ? name : `new ${name}`;
}

function isMaking({ how }: RunAction): boolean {
  return how === 'new' || how === 'value';
}

function boardNote({ board }: RunAction): string {
  if (board === undefined) return '';
  if (board === 'blocked') return ' with fixed squares all round';
  if (board === 'empty' || board === 0) return ' on an empty board';
  return ` on ${board} full row${board === 1 ? '' : 's'}`;
}

function listText(values: Argument[], run?: RunAction[]): string {
  return values.map((value) => argumentText(value, run)).join(', ');
}

function argumentText(argument: Argument, run?: RunAction[]): string {
  const { plain, tool, list, as, fields, type, make, given, object } = argument;
  if (argument.callback) return callbackText(argument.callback);
  if (object !== undefined) {
    const maker = run?.filter(isMaking)[object];
    return maker ? actionText(maker, run) : objectName(object);
  }
  if (list && as === 'arguments') return listText(list, run);
  if (list)
    return as
      ? `new ${as}([${listText(list, run)}])`
      : `[${listText(list, run)}]`;
  if (make) return `${makerText(make)}(${listText(given ?? [], run)})`;
  if (!fields) return tool ?? type ?? textOf(plain);
  const parts = Object.entries(fields).map(
    ([key, value]) => `${key}: ${argumentText(value, run)}`,
  );
  return parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
}
