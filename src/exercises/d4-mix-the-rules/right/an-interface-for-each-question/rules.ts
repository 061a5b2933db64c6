export interface Pace {
  waitFor(usual: number): number;
}

export interface Prize {
  extraFor(cleared: number): number;
}

export interface Ending {
  isReached(): boolean;
}

export class Speed implements Pace {
  constructor(private readonly times: number) {}

  waitFor(usual: number): number {
    return usual / this.times;
  }
}

export class BigPrize implements Prize {
  extraFor(cleared: number): number {
    return cleared > 1 ? 500 : 0;
  }
}

export class AfterThirty implements Ending {
  private left = 30;

  isReached(): boolean {
    this.left -= 1;
    return this.left === 0;
  }
}
