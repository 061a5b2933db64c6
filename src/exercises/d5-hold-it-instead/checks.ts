import { classicPieces, I, L, O, T } from 'falling-classes';
import type { PieceClass, Randomizer } from 'falling-classes';
import {
  behavesAsSolution,
  fail,
  must,
  restAsSolution,
  show,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

interface Queue {
  join(piece: PieceClass): void;
  leave(): PieceClass;
}
type DealerClass = new (pieces: readonly PieceClass[]) => Randomizer;

const offered = ['join', 'leave', 'size'];
const waysToPushIn = ['addFirst', 'removeLast', 'unshift', 'splice'];

function newQueue(work: Work, list?: object): Queue {
  type QueueClass = new (list?: object) => Queue;
  return new (work.get<QueueClass>('PieceQueue.ts', 'PieceQueue'))(list);
}

/** Does the constructor take a list, and keep its pieces in that very one? */
function sharesList(work: Work): boolean {
  const List = work.get<new () => object>('PieceList.ts', 'PieceList');
  return [new List(), []].some((list) => {
    const before = JSON.stringify(list);
    try {
      newQueue(work, list).join(T);
    } catch {
      return false; // It takes some other kind of thing.
    }
    return JSON.stringify(list) !== before;
  });
}

function namesIn(work: Work, kind: 'extends' | 'shows'): string[] {
  return work
    .structure()
    .filter((fact) => fact.owner === 'PieceQueue' && fact.kind === kind)
    .map(({ name }) => name);
}

/** The members that TurnDealer.ts uses, apart from its own. */
function usedByDealer(work: Work): string[] {
  const namesOf = (wanted: string): string[] =>
    work
      .syntax()
      .filter(({ file, kind }) => file === 'TurnDealer.ts' && kind === wanted)
      .map(({ name = '' }) => name);
  const own = namesOf('PropertyDeclaration');
  return namesOf('PropertyAccessExpression').filter((n) => !own.includes(n));
}

function isNoList(work: Work): void {
  const shown = namesIn(work, 'shows');
  const [parent] = namesIn(work, 'extends').filter((name) =>
    ['PieceList', 'Array'].includes(name),
  );
  must(
    !parent,
    `PieceQueue extends ${parent}, so a caller may use it as a list`,
    'Is a queue a list, or does it have one?',
  );
  const way = shown.find((name) => waysToPushIn.includes(name));
  must(
    !way,
    `A caller can still break the rule, with ${way}()`,
    'A queue need not pass on every call that a list can take.',
  );
  const used = usedByDealer(work).find(
    (name) => shown.includes(name) && !offered.includes(name),
  );
  must(
    !used,
    `TurnDealer still reaches inside the queue, with ${used}`,
    'If the dealer can, so can any caller. Which of join, leave and size does it need?',
  );
  for (const name of ['join', 'leave']) {
    if (shown.includes(name)) continue;
    fail({ headline: `PieceQueue has no public ${name}()`, kind: 'missing' });
  }
}

function hidesTheRest(work: Work): void {
  const extra = namesIn(work, 'shows').filter((n) => !offered.includes(n));
  if (extra.length > 0) {
    fail({
      headline: `Any caller can use these members of PieceQueue: ${extra.join(', ')}`,
      mistake: 'PieceQueue has other public members',
      advice:
        'Only join, leave and size should be public, since whoever can reach the pieces can change their order. A member is public, whatever its name, unless private is in front of it.',
    });
  }
  must(
    !sharesList(work),
    'A caller can hand PieceQueue a list, and then change that list',
    'Whoever has the list can break the rule. Could the queue make its own?',
  );
  const queue = newQueue(work);
  queue.join(T);
  must(queue.leave() === T, 'A piece that joins does not come out of leave()');
}

function takesTurns(work: Work): void {
  const Dealer = work.get<DealerClass>('TurnDealer.ts', 'TurnDealer');
  for (const pieces of [classicPieces, [T, O, L], [I]]) {
    const dealer = new Dealer(pieces);
    const expected = [...pieces, ...pieces, ...pieces];
    const dealt = expected.map(() => dealer.next());
    const wrong = dealt.findIndex((Piece, index) => Piece !== expected[index]);
    if (wrong < 0) continue;
    const names = (list: PieceClass[]): string =>
      list
        .slice(0, Math.max(wrong + 1, 4))
        .map((Piece) => Piece?.name ?? show(Piece))
        .join(' ');
    fail({
      headline: `TurnDealer dealt ${names(dealt)}, not ${names(expected)}`,
      mistake: 'The pieces do not take turns',
      advice: 'At which end of the queue does a piece leave, and rejoin?',
      scene: {
        mode: 'TurnDealer',
        key: ['game.hardDrop'],
      },
    });
  }
}

const holds: Check = {
  name: 'PieceQueue is not a list',
  lesson: true,
  run: isNoList,
};

const queues: Check = {
  name: 'join, leave and size keep the rule: first in, first out',
  guards: true,
  run: (work) => behavesAsSolution(work, 'PieceQueue'),
};

const turns: Check = {
  name: 'TurnDealer makes the pieces take turns',
  buildsOn: [queues],
  run: takesTurns,
};

export default {
  playable: true,
  checks: [
    holds,
    {
      name: 'the queue works with nothing else public',
      buildsOn: [queues],
      run: hidesTheRest,
    },
    queues,
    turns,
    { ...restAsSolution, buildsOn: [queues, turns] },
  ],
} satisfies Checks;
