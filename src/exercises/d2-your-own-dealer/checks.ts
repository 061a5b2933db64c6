import { classicPieces, L, O, S, T, Tetrimino, Z } from 'falling-classes';
import type { PieceClass, Randomizer } from 'falling-classes';
import { fail, must, show } from 'falling-classes/checks';
import type { Check, Checks, Scene, Work } from 'falling-classes/checks';

type DealerClass = new (pieces: PieceClass[], seed: number) => Randomizer;

/** What one dealer was given, and what it dealt. */
interface Deal {
  pieces: readonly PieceClass[];
  seed: number;
  dealt: PieceClass[];
  /** Did another dealer deal in between? */
  hasNeighbour: boolean;
}

/** Some lengths share a factor with 2 or 3, which a counter may trip on. */
const lists = [
  classicPieces,
  [T, O],
  [O, S, Z],
  [Z, T, S, L],
  classicPieces.slice(2),
  classicPieces.slice(1),
];
const dealsEach = 150;

function dealerClass(work: Work): DealerClass {
  const Dealer = work.get<DealerClass>('KindDealer.ts', 'KindDealer');
  if (typeof Dealer.prototype.next === 'function') return Dealer;
  if ('next' in new Dealer([...classicPieces], 1)) return Dealer;
  return fail({ headline: 'KindDealer has no next() method', kind: 'missing' });
}

/** Makes a dealer for each list, and asks them in turn. */
function dealFrom(
  work: Work,
  given: (readonly PieceClass[])[],
  seed: number,
): Deal[] {
  const Dealer = dealerClass(work);
  const dealers = given.map((pieces) => new Dealer([...pieces], seed));
  const deals = given.map((pieces): Deal => {
    return { pieces, seed, dealt: [], hasNeighbour: given.length > 1 };
  });
  for (let round = 0; round < dealsEach; round++) {
    dealers.forEach((dealer, index) => deals[index].dealt.push(dealer.next()));
  }
  return deals;
}

function allDeals(work: Work): Deal[] {
  return [
    ...lists.flatMap((pieces, index) => dealFrom(work, [pieces], index + 1)),
    ...[7, 8, 9].flatMap((seed) => dealFrom(work, [classicPieces], seed)),
    ...dealFrom(work, lists.slice(0, 2), 10),
    ...dealFrom(work, lists.slice(0, 3), 11),
  ];
}

function names(pieces: readonly PieceClass[]): string {
  return pieces.map((Piece) => Piece?.name ?? show(Piece)).join(' ');
}

/** One key press before the game asks for this deal, if a game gets so far. */
function sceneAt(deal: Deal, number: number): Scene | undefined {
  const { pieces, seed, hasNeighbour } = deal;
  if (pieces !== classicPieces || hasNeighbour || number > 8) return;
  // A new game has asked for two already: its piece, and the next.
  const calls = Array(Math.max(number - 3, 0)).fill(['game.hardDrop']);
  return { mode: 'KindDealer', seed, calls, key: ['game.hardDrop'] };
}

function situation({ pieces, hasNeighbour }: Deal): string {
  const list = `Its list was ${names(pieces)}.`;
  if (!hasNeighbour) return list;
  return `${list} Another dealer was in use too. Do they share a static field, or a variable outside the class?`;
}

function dealsFromList(work: Work): void {
  for (const deal of work.once(allDeals)) {
    const index = deal.dealt.findIndex((each) => !deal.pieces.includes(each));
    if (index < 0) continue;
    const found = deal.dealt[index];
    must(
      !(found instanceof Tetrimino),
      'next() returned a piece, and not its class',
      'Leave new to Game. What is in the list already?',
    );
    const question =
      found === undefined
        ? ' Does every path through next() return something, and is every index inside the list? It must be whole too: 7 / 2 is 3.5, and Math.floor(7 / 2) is 3.'
        : '';
    fail({
      headline: `Deal ${index + 1} was ${names([found])}, which is not in the list`,
      mistake: 'It deals something that is not in its list',
      advice: situation(deal) + question,
    });
  }
}

/** Fails if the piece is missing from this many deals in a row. */
function comesWithin(deal: Deal, Piece: PieceClass, length: number): void {
  let wait = 0;
  deal.dealt.forEach((each, index) => {
    wait = each === Piece ? 0 : wait + 1;
    if (wait < length) return;
    const [first, last] = [index + 2 - length, index + 1];
    const run = deal.dealt.slice(first - 1, last);
    const isSound = deal.dealt.every((one) => deal.pieces.includes(one));
    fail({
      headline: `Deals ${first} to ${last} have no ${Piece.name}`,
      mistake: `A piece stays away for ${length} deals`,
      advice: `They were ${names(run)}. ${situation(deal)}`,
      scene: isSound ? sceneAt(deal, last) : undefined,
    });
  });
}

const fromList: Check = {
  name: 'rule 1: it deals only pieces from its list',
  guards: true,
  run: dealsFromList,
};

const favourite: Check = {
  name: 'rule 2: any 3 deals in a row include the favourite',
  buildsOn: [fromList],
  run(work) {
    for (const deal of work.once(allDeals)) {
      comesWithin(deal, deal.pieces[0], 3);
    }
  },
};

const everyPiece: Check = {
  name: 'rule 3: any 30 deals in a row include every piece',
  buildsOn: [fromList],
  run(work) {
    for (const deal of work.once(allDeals)) {
      // The favourite has a stricter rule of its own.
      for (const Piece of deal.pieces.slice(1)) comesWithin(deal, Piece, 30);
    }
  },
};

function namesIn(work: Work, kind: 'extends' | 'implements'): string[] {
  return work
    .structure()
    .filter((fact) => fact.owner === 'KindDealer' && fact.kind === kind)
    .map(({ name }) => name);
}

export default {
  playable: true,
  checks: [
    fromList,
    favourite,
    everyPiece,
    {
      name: 'it implements Randomizer',
      guards: true,
      run: (work) =>
        must(
          namesIn(work, 'implements').includes('Randomizer'),
          'KindDealer does not say that it implements Randomizer',
          'Say so after the name of the class. Then the compiler checks your next().',
        ),
    },
    {
      name: 'it extends nothing',
      guards: true,
      lesson: true,
      run(work) {
        const [parent] = namesIn(work, 'extends');
        must(
          !parent,
          `KindDealer extends ${parent}`,
          'Game asks only for next(), so a dealer needs no parent. To use another dealer, keep it in a field.',
        );
      },
    },
  ],
} satisfies Checks;
