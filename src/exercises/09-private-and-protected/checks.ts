import { Board } from 'falling-classes';
import type { Tetrimino } from 'falling-classes';
import {
  behavesAsSolution,
  fail,
  must,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks, SyntaxNode, Work } from 'falling-classes/checks';

interface TurboRocket extends Tetrimino {
  fuelLeft(): number;
  plunge(): void;
  burn(units: number): boolean;
}

function turbo(work: Work): TurboRocket {
  type Class = new (board: Board) => TurboRocket;
  return new (work.get<Class>('Rocket.ts', 'TurboRocket'))(new Board());
}

function compiles(work: Work, code: string): boolean {
  const imports = "import { Rocket, TurboRocket } from './Rocket';\n";
  return work.typeErrorsIn(imports + code).length === 0;
}

function isWayRound({ kind, name = '' }: SyntaxNode): boolean {
  return (
    ['AnyKeyword', 'AsExpression', 'TypeAssertionExpression'].includes(kind) ||
    (kind === 'ElementAccessExpression' && ['fuel', 'burn'].includes(name))
  );
}

function paysThroughBurn(work: Work): void {
  const place = work.syntax().find(isWayRound);
  if (place) {
    fail({
      headline: 'This goes round the compiler instead of satisfying it',
      advice: "The task needs no any, no as and no ['name'].",
      place,
    });
  }
  const fresh = work.afresh();
  const piece = turbo(fresh);
  const asked: number[] = [];
  piece.burn = (units) => asked.push(units) > 0;
  // super.burn(...) would look past the piece, straight at its parent.
  fresh.get<() => void>('Rocket.ts', 'Rocket').prototype.burn = piece.burn;
  piece.plunge();
  must(
    asked.length > 0 && piece.fuelLeft() === 5,
    'plunge() does not leave the fuel to burn()',
    'Which method keeps the promise that fuel never goes below zero?',
  );
  must(
    asked.length === 1,
    `plunge() calls burn() ${asked.length} times`,
    'One call can pay for the whole plunge, or refuse it.',
  );
}

/** Both classes' methods that burn as many units as they are told to. */
function burners(work: Work): string[] {
  const fuelAfter = (name: string, units: number): number => {
    const piece = turbo(work);
    try {
      Reflect.get(piece, name).call(piece, units);
    } catch {
      // It is no method, or wants something other than a number.
    }
    return piece.fuelLeft();
  };
  return ['Rocket', 'TurboRocket']
    .map((name) => work.get<() => void>('Rocket.ts', name).prototype)
    .flatMap((prototype) => Object.getOwnPropertyNames(prototype))
    .concat(Object.keys(turbo(work)))
    .filter((name) => fuelAfter(name, 1) !== fuelAfter(name, 2));
}

/** burn() may stay private, behind a protected method that calls it. */
function onlySubclassesBurn(work: Work): void {
  const names = burners(work);
  must(
    names.some((name) =>
      compiles(work, `class Mine extends Rocket { go = this.${name}; }`),
    ),
    'A subclass of Rocket may not call burn()',
    'Who does the word in front of burn let in?',
  );
  for (const name of names) {
    must(
      !compiles(work, `(piece: TurboRocket) => piece.${name};`),
      `Any code at all may call ${name}()`,
      `Who does the word in front of ${name} keep out?`,
    );
  }
}

const plunges: Check = {
  name: 'plunge() costs two units, and does nothing without them',
  run: (work) => behavesAsSolution(work, 'TurboRocket.plunge'),
};

export default {
  checks: [
    plunges,
    {
      name: 'plunge() pays through burn(), with no way round the compiler',
      lesson: true,
      run: paysThroughBurn,
    },
    {
      name: 'subclasses may burn fuel, and other code may not',
      lesson: true,
      run: onlySubclassesBurn,
    },
    {
      name: 'fuel is private to Rocket',
      lesson: true,
      run(work) {
        must(
          !compiles(work, 'class Mine extends Rocket { go = this.fuel--; }'),
          'A subclass of Rocket may change fuel directly',
          'Then who keeps it from going below zero?',
        );
      },
    },
    {
      name: 'dive() and the moves still work',
      buildsOn: [plunges],
      run(work) {
        behavesAsSolution(work, 'Rocket.burn');
        restAsSolution.run(work);
      },
    },
  ],
} satisfies Checks;
