import { Game } from 'falling-classes';

/** The usual game, but each miss in a row costs more than the last. */
export class PenaltyGame extends Game {
  // TODO: add a field that counts the misses, and override one step.
}

// WHY: Nothing in this file calls your method. What makes it run? Why
// is that better than a copy of lock() with your rule added?
// ANSWER:
