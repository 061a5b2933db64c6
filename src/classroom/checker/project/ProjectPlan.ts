import type { Place } from '../../../contract/Failure';
import type { Playable } from '../play/Playable';

/** What there is to try in a project. Each item is one check, in this order. */
export interface ProjectPlan {
  tests: StudentTest[];
  pieces: Playable[];
  games: SeededGames[];
}

export interface StudentTest extends Place {
  name: string;
}

export interface SeededGames {
  /** Without one, the pieces are played in an ordinary game. */
  maker?: Playable;
  seeds: number[];
}

export function checkNames({ tests, pieces, games }: ProjectPlan): string[] {
  const gamesName = ({ maker, seeds }: SeededGames): string => {
    const whose = maker?.name ?? 'its pieces';
    return seeds.length === 1
      ? `a seeded game of ${whose} runs without an error`
      : `${seeds.length} seeded games of ${whose} run without an error`;
  };
  return [
    ...tests.map(({ name }) => `${name} passes`),
    ...pieces.map(({ name }) => `${name} keeps the contract of a piece`),
    ...games.map(gamesName),
  ];
}
