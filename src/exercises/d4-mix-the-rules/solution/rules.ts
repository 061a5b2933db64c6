/** What a game asks each of its rules. */
export interface Rule {
  /** How long gravity should wait, given the wait so far. */
  wait(milliseconds: number): number;
  bonus(cleared: number): number;
  endsGame(piecesLanded: number): boolean;
}

/** Changes nothing, so that a rule need write only what is different. */
abstract class QuietRule implements Rule {
  wait(milliseconds: number): number {
    return milliseconds;
  }

  bonus(_cleared: number): number {
    return 0;
  }

  endsGame(_piecesLanded: number): boolean {
    return false;
  }
}

export class Hurry extends QuietRule {
  override wait(milliseconds: number): number {
    return milliseconds / 4;
  }
}

export class Jackpot extends QuietRule {
  override bonus(cleared: number): number {
    return cleared >= 2 ? 500 : 0;
  }
}

export class Countdown extends QuietRule {
  override endsGame(piecesLanded: number): boolean {
    return piecesLanded >= 30;
  }
}
