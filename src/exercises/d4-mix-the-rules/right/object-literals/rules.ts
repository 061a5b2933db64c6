import { Game } from 'falling-classes';

export interface Twist {
  delay?(usual: number): number;
  landed?(game: Game, cleared: number): void;
}

export const twists: Record<string, () => Twist> = {
  hurry: () => ({ delay: (usual) => usual * 0.25 }),
  jackpot: () => ({
    landed(game, cleared) {
      if (cleared >= 2) game.score += 500;
    },
  }),
  countdown() {
    let pieces = 0;
    return {
      landed(game) {
        if (++pieces === 30) game.status = 'over';
      },
    };
  },
};
