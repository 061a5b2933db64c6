import { Game } from 'falling-classes';
import { count, fail, must, show } from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';
import { press } from './starter/moves';
import type { Well } from './starter/moves';
import { Player } from './starter/Player';

const seeds = [1, 2, 3, 4, 5];
const piecesEach = 100;

/** Plays by the answer's ratings, and by none of its other code. */
class Contestant extends Player {
  constructor(private readonly theirs: Player) {
    super();
  }

  override rate(well: Well): number {
    const rating = this.theirs.rate(well);
    if (typeof rating === 'number' && !Number.isNaN(rating)) return rating;
    return fail({
      headline: `rate(${show(well)}) returned ${show(rating)}, which is not a number`,
      mistake: 'rate() does not return a number',
      advice: 'Does it always reach a return? Does it divide 0 by 0?',
    });
  }
}

function newPlayer(work: Work): Player {
  const player = new (work.get<new () => Player>('MyPlayer.ts', 'MyPlayer'))();
  if (typeof player.rate === 'function') return player;
  return fail({
    headline: 'MyPlayer has no rate() method',
    kind: 'missing',
    advice: 'Which method does Player leave to its subclasses?',
  });
}

function playAll(work: Work): Game[] {
  return seeds.map((seed) => {
    const player = new Contestant(newPlayer(work));
    const game = new Game({ seed });
    for (let n = 0; n < piecesEach && game.status === 'playing'; n++) {
      for (const key of player.choose(game)) press(game, key);
      game.hardDrop();
    }
    return game;
  });
}

function linesIn(games: Game[]): number {
  return games.reduce((sum, game) => sum + game.lines, 0);
}

/** What it rates higher than it should, as a question for its author. */
function adviceFor(player: Player): string {
  const usual: Well = { lines: 0, height: 4, holes: 1, bumps: 6 };
  const gain = (change: Partial<Well>): number =>
    player.rate({ ...usual, ...change }) - player.rate({ ...usual });
  if (gain({ holes: 2 }) >= 0) {
    return 'One more hole does not lower your rating. Should it?';
  }
  if (gain({ height: 5 }) >= 0) {
    return 'Landing higher up does not lower your rating. Should it?';
  }
  if (gain({ bumps: 7 }) >= 0) {
    return 'One more bump does not lower your rating. Should it?';
  }
  if (gain({ holes: 2, bumps: 2 }) >= 0) {
    return 'Your player will make a hole to save four bumps. Which is harder to undo?';
  }
  return 'Watch it in Try it. Does one measure count for so much that the others never matter?';
}

function clears(bar: number, buildsOn: Check[]): Check {
  return {
    name: `it clears ${bar} lines`,
    buildsOn,
    run(work) {
      const lines = linesIn(work.once(playAll));
      if (lines >= bar) return;
      fail({
        headline: `MyPlayer cleared ${count(lines, 'line')}, and this bar is ${bar}`,
        mistake: `MyPlayer clears fewer than ${bar} lines`,
        advice: adviceFor(newPlayer(work)),
      });
    },
  };
}

/** Does a change to this measure alone ever change the rating? */
function uses(player: Player, measure: keyof Well): boolean {
  return [0, 1, 4].some((rest) => {
    const well = { lines: rest, height: rest, holes: rest, bumps: rest };
    const ratings = [0, 1, 2, 4, 19].map((value) =>
      player.rate({ ...well, [measure]: value }),
    );
    return new Set(ratings).size > 1;
  });
}

function isRatingPlayer(work: Work): void {
  const player = newPlayer(work);
  must(
    player instanceof work.get<typeof Player>('Player.ts', 'Player'),
    'MyPlayer is not a subclass of Player',
    'A RobotGame needs choose() too. Where would yours get that from?',
  );
  const well: Well = { lines: 1, height: 2, holes: 3, bumps: 4 };
  const ratings = Array.from({ length: 10 }, () => player.rate({ ...well }));
  must(
    new Set(ratings).size === 1,
    'rate() gives the same well different ratings',
    'A rating should depend on the well, and on nothing else.',
  );
  must(
    uses(player, 'height') || uses(player, 'holes') || uses(player, 'bumps'),
    'Your rating depends on none of height, holes and bumps',
    'What else do you look at, when you play?',
  );
}

/** Beyond the last bar, there is still a record to beat. */
function score(work: Work): string[] {
  const games = work.once(playAll);
  const each = games.map((game) => game.lines).join(' + ');
  return [`Lines in the five games: ${each} = ${linesIn(games)}.`];
}

/** Or a student might tune one player while watching another. */
function reminders(work: Work): string[] {
  const { watch, MyPlayer } = work.exportsOf('MyPlayer.ts');
  if (typeof watch !== 'function' || typeof MyPlayer !== 'function') return [];
  if (watch({}).player instanceof MyPlayer) return [];
  return ['Try it does not show your player yet. Look at watch().'];
}

const low = clears(25, []);
const middle = clears(100, [low]);
const high = clears(150, [low, middle]);

export default {
  playable: true,
  notes: (work) => [...score(work), ...reminders(work)],
  checks: [
    low,
    middle,
    high,
    {
      name: 'MyPlayer is a Player, and rates a well by its measures',
      guards: true,
      lesson: true,
      run: isRatingPlayer,
    },
  ],
} satisfies Checks;
