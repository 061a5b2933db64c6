// A run of one game, as a position for the inspector.
import { Game } from '../../../game/Game';
import type { Scene, SceneCall } from '../../../contract/Scene';
import type { RunAction } from './Recording';
import type { Difference } from './Replay';

/** The page sets the first two. The same pieces come with any preview. */
const usualOptions = ['seed', 'level', 'preview'];

/** There is one if the game's page can start that game and make its calls. */
export function gameScene(difference: Difference): Scene | undefined {
  const { objects } = difference;
  const [made, ...actions] = difference.actions;
  const [options = {}, ...moreArguments] = made.given;
  const { seed, level } = options.fields ?? {};
  const canStart =
    made.how === 'new' &&
    objects[0]?.object instanceof Game &&
    Object.values(options).every((part) => part === options.fields) &&
    moreArguments.length === 0 &&
    Object.keys(options.fields ?? {}).every((key) =>
      usualOptions.includes(key),
    );
  // Step mode has no pause.
  const pauses = actions.some(({ name }) => name === 'pause');
  const isOfGame = actions.every((each) => each.on === 0 && isPlainCall(each));
  if (!canStart || pauses || !isOfGame) return;

  const calls = actions.flatMap(callsOf);
  return {
    mode: made.name,
    seed: Number(seed?.plain ?? 0),
    level: Number(level?.plain ?? 1),
    key: calls.pop(),
    calls,
  };
}

export function isPlainCall({ how, given }: RunAction): boolean {
  return how === 'call' && given.every((value) => 'plain' in value);
}

function callsOf({ name, given, board }: RunAction): SceneCall[] {
  const call: SceneCall = [`game.${name}`, ...given.map(({ plain }) => plain)];
  return typeof board === 'number' ? [['fullRows', board], call] : [call];
}
