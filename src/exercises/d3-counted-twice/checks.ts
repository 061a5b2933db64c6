import type { Game } from 'falling-classes';
import { behavesAsSolution, fail, must } from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

interface CoinGame extends Game {
  coins(): number;
  addCoin(): void;
  addCoins(count: number): void;
}
type CoinGameClass = new () => CoinGame;

/** The two classes, loaded anew so that no other check sees a change to them. */
function classesOf(work: Work): [CoinGameClass, CoinGameClass] {
  const fresh = work.afresh();
  return [
    fresh.get<CoinGameClass>('CoinGame.ts', 'CoinGame'),
    fresh.get<CoinGameClass>('PrizeGame.ts', 'PrizeGame'),
  ];
}

/** Adds coins in several lots, and looks after each. */
function paysForLots(game: CoinGame, which: string): void {
  let coins = 0;
  const calls: string[] = [];
  for (const count of [3, 1, 0, 5, 2]) {
    game.addCoins(count);
    coins += count;
    calls.push(`addCoins(${count})`);
    const when = `With ${which} CoinGame, ${calls.join(', ')}`;
    must(
      game.coins() === coins,
      `${when} left coins() giving ${game.coins()}, not ${coins}`,
      'Only CoinGame can add to its total. Does every coin reach it, once?',
    );
    if (game.score === 100 * coins) continue;
    const isToday = which === "today's";
    fail({
      headline: `${when} paid ${game.score} points, not ${100 * coins}`,
      mistake: `addCoins() pays the wrong amount with ${which} CoinGame`,
      advice: isToday
        ? 'Follow the call up to CoinGame and back. Which lines add to the score, and how often does each run?'
        : "Last week's addCoins never called addCoin. Follow the call again without that.",
      scene: isToday
        ? { mode: 'PrizeGame', key: ['game.hardDrop'] }
        : undefined,
    });
  }
}

const today: Check = {
  name: "addCoins pays once for each coin, with today's CoinGame",
  run(work) {
    const [, PrizeGame] = classesOf(work);
    paysForLots(new PrizeGame(), "today's");
  },
};

const lastWeek: Check = {
  name: "and with last week's CoinGame",
  buildsOn: [today],
  run(work) {
    const [CoinGame, PrizeGame] = classesOf(work);
    // It reaches the total without calling anything that can be overridden.
    const { addCoin } = CoinGame.prototype;
    CoinGame.prototype.addCoins = function (count: number): void {
      for (let added = 0; added < count; added++) addCoin.call(this);
    };
    paysForLots(new PrizeGame(), "last week's");
  },
};

function leavesParentAlone(work: Work): void {
  const [CoinGame, PrizeGame] = classesOf(work);
  must(
    PrizeGame.prototype instanceof CoinGame,
    'PrizeGame no longer extends CoinGame',
  );
  const game = new CoinGame();
  const addCoin = game.addCoin.bind(game);
  let calls = 0;
  game.addCoin = (): void => {
    calls += 1;
    addCoin();
  };
  game.addCoins(3);
  must(
    calls === 3 && game.coins() === 3 && game.score === 0,
    'CoinGame.ts has been changed',
    "It is the other team's file. Put it back as it was, and make the fix in PrizeGame.",
  );
}

/** The shortest runs that can go wrong, before whole games are tried. */
function paysForOne(work: Work): void {
  const [, PrizeGame] = classesOf(work);
  const game = new PrizeGame();
  const paysNow = (when: string): void => {
    const before = game.score;
    game.addCoin();
    const paid = game.score - before;
    must(
      paid === 100,
      `${when}, addCoin() paid ${paid} points, not 100`,
      'Which line pays for a single coin? Does anything stop it from running?',
    );
  };
  paysNow('In a new game');
  game.addCoins(3);
  paysNow('After addCoin() and addCoins(3)');
}

const inPlay: Check = {
  name: 'single coins pay too, and so does any mix of the two in a game',
  guards: true,
  buildsOn: [today],
  run(work) {
    paysForOne(work);
    behavesAsSolution(work, 'PrizeGame');
  },
};

export default {
  playable: true,
  checks: [
    today,
    lastWeek,
    inPlay,
    {
      name: 'CoinGame is left as it was',
      guards: true,
      lesson: true,
      run: leavesParentAlone,
    },
  ],
} satisfies Checks;
