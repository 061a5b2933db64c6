import { Game } from 'falling-classes';
import { count, fail, must } from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';
import { hasInterface, hasOneClass, holdsRules, knowsNoRule } from './design';
import {
  clears,
  mixes,
  newGame,
  level,
  playThrough,
  preview,
  titleOf,
} from './play';
import type { Landing } from './play';

/** A plain Game, by its first level. It is 1 if the options get lost. */
const plainGames = new Map(
  [1, level].map((each) => [each, playThrough(new Game({ level: each }))]),
);

/** Says what is wrong with a landing, if anything is. `at` counts from 0. */
type Judge = (
  names: string[],
  got: Landing,
  at: number,
  usual: Landing[],
) => string | undefined;

const judgeWait: Judge = (names, { wait }, at, usual) => {
  const wanted = usual[at].wait / (names.includes('hurry') ? 4 : 1);
  if (Math.abs(wait - wanted) < 0.001) return;
  const [yours, right] = [wait, wanted].map((ms) => Math.round(ms * 100) / 100);
  return `gravity waits ${yours} ms for piece ${at + 1}, and should wait ${right}`;
};

const judgePoints: Judge = (names, { points }, at, usual) => {
  const isJackpot = names.includes('jackpot') && clears[at] >= 2;
  const wanted = usual[at].points + (isJackpot ? 500 : 0);
  if (points === wanted) return;
  const lines = count(clears[at], 'line');
  return `clearing ${lines} earns ${points} points, and should earn ${wanted}`;
};

const judgeEnd: Judge = (names, { isOver }, at) => {
  if (isOver === (names.includes('countdown') && at + 1 === 30)) return;
  const pieces = count(at + 1, 'piece');
  return `the game is ${isOver ? 'over' : 'not over'} after ${pieces}`;
};

const judgeLines: Judge = (_, { lines }, at) => {
  if (lines === clears[at]) return;
  return `${count(clears[at], 'full line')} counted as ${lines}`;
};

function playMixes(work: Work): { first: number; landings: Landing[] }[] {
  return mixes.map((names) => {
    const game = newGame(work, names);
    return { first: game.level, landings: playThrough(game) };
  });
}

/** The first thing that a judge finds wrong in these mixes. */
function faultIn(work: Work, judge: Judge, tried = mixes): string | undefined {
  for (const names of tried) {
    const { first, landings } = work.once(playMixes)[mixes.indexOf(names)];
    const usual = plainGames.get(first);
    if (!usual) return `${titleOf(names)} starts at level ${first}`;
    for (const [at, landing] of landings.entries()) {
      const fault = judge(names, landing, at, usual);
      if (fault) return `In ${titleOf(names)} from level ${first}, ${fault}`;
    }
  }
}

const playsAsUsual: Check = {
  name: 'apart from its rules, it is the usual game',
  run(work) {
    must(
      work.once(playMixes).every(({ first }) => first === level) &&
        newGame(work, ['hurry']).next.length === preview,
      'The options that gameWith() is given do not reach Game',
      'Does your constructor pass them all to super?',
    );
    for (const judge of [judgeLines, judgeEnd, judgePoints, judgeWait]) {
      const fault = faultIn(work, judge, [mixes[0]]);
      must(!fault, `${fault}`, 'Does each step that you override call super?');
    }
  },
};

function works(rule: string, judge: Judge, advice: string): Check {
  return {
    name: `${rule} works in every mix that has it, and in no other`,
    buildsOn: [playsAsUsual],
    run(work) {
      const headline = faultIn(work, judge);
      if (headline) fail({ headline, mistake: `${rule} is wrong`, advice });
    },
  };
}

const countdown = works(
  'countdown',
  judgeEnd,
  'Is every rule asked? Is each piece counted once, and does each new game start a new count?',
);

/** A shared count that each new game resets is right until two games meet. */
function countsOwnPieces(work: Work): void {
  const [first, second] = [1, 2].map(() => newGame(work, ['countdown']));
  must(
    playThrough(first).length === playThrough(second).length,
    'Two games with countdown share one count',
    'Is it a static field, or a variable outside the class?',
  );
}

function hasRuleObjects(work: Work): void {
  hasOneClass(work);
  // A rule that was left out by mistake has cost its mark already.
  const judges = [judgeWait, judgePoints, judgeEnd];
  holdsRules(work, judges.some((judge) => faultIn(work, judge)) ? 2 : 3);
  knowsNoRule(work);
  hasInterface(work);
}

export default {
  playable: true,
  checks: [
    playsAsUsual,
    works(
      'hurry',
      judgeWait,
      'Is every rule asked? What does a rule that leaves the wait alone return?',
    ),
    works(
      'jackpot',
      judgePoints,
      'Is every rule asked? The 500 come on top of the usual points, at any level.',
    ),
    countdown,
    {
      name: 'each game counts its own pieces',
      guards: true,
      buildsOn: [countdown],
      run: countsOwnPieces,
    },
    {
      name: 'one class plays every mix, by calling rules through an interface',
      guards: true,
      lesson: true,
      run: hasRuleObjects,
    },
  ],
} satisfies Checks;
