import { Board } from 'falling-classes';
import {
  behavesAsSolution,
  fail,
  must,
  restAsSolution,
  show,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

type PrizeClass = new (board: Board, level?: number) => { label: string };

function prize(work: Work, name: string): PrizeClass {
  const Piece = work.get<PrizeClass>('Prize.ts', name);
  must(
    Piece.prototype instanceof work.get<PrizeClass>('Prize.ts', 'Prize'),
    `${name} is no longer a subclass of Prize`,
  );
  return Piece;
}

function says(work: Work, name: string, points: number, level?: number): void {
  const { label } = new (prize(work, name))(new Board(), level);
  const made = `new ${name}(board${level ? `, ${level}` : ''})`;
  must(
    typeof label !== 'function',
    `${made}.label is a method, but its callers read it with no ()`,
    'Asking later is a good idea. With get in front, a method is read like a field.',
  );
  must(
    label === `${points} points`,
    `${made}.label is ${show(label, 1)}, not '${points} points'`,
    'When is the label written, and what is known at that moment?',
  );
}

function silver(work: Work): void {
  says(work, 'Silver', 20);
  behavesAsSolution(work, 'Silver');
}

function gold(work: Work): void {
  for (const level of [1, 3, 14]) says(work, 'Gold', 50 * level, level);
  behavesAsSolution(work, 'Gold');
}

/** Stands between a subclass and Prize, to see what Prize's part does. */
function buildsSafely(work: Work, name: string): void {
  const Piece = prize(work, name);
  let isEarly = false;
  let calledEarly: string | undefined;
  let labelFromPrize: unknown;
  class Between extends Object.getPrototypeOf(Piece) {
    constructor(...given: unknown[]) {
      isEarly = true;
      super(...given);
      isEarly = false;
      labelFromPrize = Object.getOwnPropertyDescriptor(this, 'label')?.value;
    }
  }
  Object.setPrototypeOf(Piece, Between);
  const members = Object.getOwnPropertyDescriptors(Piece.prototype);
  for (const [key, member] of Object.entries(members)) {
    const part = member.get ? 'get' : 'value';
    const real = member[part];
    if (key === 'constructor' || typeof real !== 'function') continue;
    Object.defineProperty(Piece.prototype, key, {
      [part](...given: unknown[]) {
        if (isEarly) calledEarly = key;
        return real.apply(this, given);
      },
    });
  }

  const piece = new Piece(new Board(), 1);
  must(
    !calledEarly,
    `Prize's constructor still calls ${name}.${calledEarly}()`,
    `That runs before ${name} has set any of its fields.`,
  );
  const own = Object.getOwnPropertyDescriptor(piece, 'label')?.value;
  must(
    own === labelFromPrize && !('label' in members),
    `${name} writes its own label, or has to ask for it to be written`,
    'Then every new subclass must remember to. What could it tell Prize instead?',
  );
}

/** A label that is a method has failed the other checks already. */
function labelText(work: Work, name: string): unknown {
  const piece = new (prize(work, name))(new Board(), 3);
  const label: unknown = piece.label;
  return typeof label === 'function' ? label.call(piece) : label;
}

const silverIsRight: Check = { name: "a Silver's label is right", run: silver };

export default {
  checks: [
    silverIsRight,
    {
      name: "a Gold's label is right at every level",
      buildsOn: [silverIsRight],
      run: gold,
    },
    {
      name: 'Prize writes the label, and never asks a half-built subclass',
      lesson: true,
      run(work) {
        const place = work
          .syntax()
          .find(
            (n) => n.kind === 'InstanceOfKeyword' && n.within[0] === 'Prize',
          );
        if (place) {
          fail({
            headline: 'Prize asks which subclass it is',
            advice:
              'Then every new prize means editing Prize. Which class knows the points?',
            place,
          });
        }
        const fresh = work.afresh();
        buildsSafely(fresh, 'Silver');
        buildsSafely(fresh, 'Gold');
        must(
          labelText(work, 'Silver') !== labelText(work, 'Gold'),
          'Prize writes the same label for every subclass',
          'Which class knows the points, and how could it tell Prize?',
        );
      },
    },
    {
      ...restAsSolution,
      name: 'a prize still moves as an O',
      buildsOn: [silverIsRight],
    },
  ],
} satisfies Checks;
