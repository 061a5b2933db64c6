import { directionChecks, restAsSolution } from 'falling-classes/checks';
import type { Checks } from 'falling-classes/checks';

export default {
  playable: true,
  checks: [
    ...directionChecks('Kite', 'checkAndMoveToLeft', [
      'left',
      'up',
      'right',
      'down',
    ]),
    { ...restAsSolution, name: 'its other three methods still work' },
  ],
} satisfies Checks;
