// Runs inside the sandbox: explores a solution, and makes its recording.
import { Dice } from '../../../game/Dice';
import { stack, wellsFor } from './boards';
import { callsOf } from './gameRuns';
import { GuidedSearch } from './GuidedSearch';
import { ObjectRuns } from './ObjectRuns';
import { PieceRuns } from './PieceRuns';
import { actionOf } from './Plan';
import type { Callable, Start } from './Plan';
import { openWell } from './Recorder';
import type { Recorder } from './Recorder';
import { rest } from './Recording';
import type { RunAction, Setting } from './Recording';
import { recordingOf } from './recordingOf';
import type { Exploration } from './recordingOf';
import { RunPool } from './RunPool';
import type { SolutionRun } from './SolutionRun';

/** In steps. A piece has been tried on many boards before the search begins. */
const effort = {
  piece: { steering: 200, wandering: 150, sample: 30 },
  game: { steering: 1200, wandering: 800, sample: 30 },
  other: { steering: 2500, wandering: 2500, sample: 300 },
};
const most = { pieces: 3, examples: 500, states: 24 };
const repeats = { changed: 12, given: 2, falling: 24 };
const opposites: Record<string, string> = {
  checkAndMoveToLeft: 'checkAndMoveToRight',
  checkAndMoveToRight: 'checkAndMoveToLeft',
};

export class Explorer {
  private readonly dice = new Dice(1);
  private readonly pool: RunPool;
  private readonly search: GuidedSearch;
  private readonly pieceRuns: PieceRuns;
  /** The methods that are changed, or that run changed code. */
  private readonly changed = new Set<Callable>();
  /** The classes that are pieces, or that are made from pieces. */
  private readonly withPieces = new Set<Start>();

  constructor(private readonly recorder: Recorder) {
    this.pool = new RunPool(recorder);
    this.search = new GuidedSearch(recorder, this.pool, this.dice);
    this.pieceRuns = new PieceRuns(recorder, this.pool);
  }

  explore(keepsAll: boolean): Exploration {
    const { recorder, search, pool } = this;
    const starts = recorder.plan.starts.filter(({ isOwn }) => isOwn);
    const problem = recorder.surroundings.examples
      ? this.tryExamples()
      : undefined;
    for (const start of starts) {
      if (start.how === 'new') this.tryClass(start);
      else this.tryFunction(start);
    }
    const isOfPieces = starts.every((start) => this.withPieces.has(start));
    const hasGame = recorder.plan.starts.some(
      ({ family }) => family === 'Game',
    );
    const { steering, wandering, sample } =
      effort[isOfPieces ? 'piece' : hasGame ? 'game' : 'other'];
    search.steer(recorder.cost + steering);
    search.wander(recorder.cost + (keepsAll ? sample : wandering), (start) =>
      start.methods
        .flatMap((method) =>
          Array(this.changed.has(method) ? 3 : 1).fill(method),
        )
        .filter(({ name }) => name !== 'freeze')
        .map((method) => callsOf(start, method)),
    );
    const { kept, untold } = keepsAll
      ? { kept: pool.all(), untold: [] }
      : pool.select(sample);
    const { accidents } = recorder;
    return {
      recording: recordingOf(recorder, kept),
      untold,
      accidents,
      problem,
    };
  }

  /** Returns what is wrong with them, if anything is. */
  private tryExamples(): string | undefined {
    const run = this.recorder.run(openWell);
    const { fixture } = run;
    do {
      // The author knows what a frozen piece should do.
      run.isOver = false;
      run.send({ how: 'example', name: '', given: [] });
    } while (
      fixture.example &&
      !fixture.accident &&
      run.steps.length <= most.examples
    );
    const { example, accident = 'there are too many steps' } = fixture;
    if (example)
      return `examples.ts, line ${example.line}, cannot be compared: ${accident}.`;
    run.steps.pop();
    this.pool.add(run, 'examples');
  }

  private tryFunction(start: Start): void {
    const calls = start.cases.map((given) => actionOf(start, given));
    const hasPieces = calls.some(
      (call) => this.recorder.run(openWell, [call]).fixture.pieces.length > 0,
    );
    if (hasPieces) {
      this.withPieces.add(start);
      this.pieceRuns.tryCalls([], start);
    }
    calls.forEach((call, index) => {
      wellsFor(hasPieces ? [] : [call], this.dice).forEach((well, at) => {
        const isWanted =
          start.member && (!hasPieces || call.given[0]?.list?.length === 0);
        this.search.try(
          well,
          [call],
          isWanted ? `${start.name} ${index} ${at}` : '',
        );
      });
    });
    if (hasPieces) return;
    this.search.try(openWell, Array(3).fill(calls[0]), `${start.name} again`);
    this.search.tryJumbles(this.recorder.run(openWell, [calls[0]]));
  }

  private tryClass(start: Start): void {
    const { recorder, search, dice, changed } = this;
    const member = start.member ?? rest;
    const all = start.cases.map((given) => ({
      ...actionOf(start, given),
      member,
    }));
    const three = search.try(
      openWell,
      [0, 1, 0].map((index) => all[index] ?? all[0]),
      `three ${start.name}`,
    );
    const hasPieces = three.fixture.pieces.length > 0;
    all.forEach((made, index) => {
      wellsFor(hasPieces ? [] : [made], this.dice).forEach((well, at) => {
        search.try(well, [made], `new ${start.name} ${index} ${at}`);
      });
    });
    if (hasPieces) {
      this.withPieces.add(start);
      const made = all.slice(0, most.pieces);
      this.tryPiece(
        start,
        made.map((each) => ({ ...each, member: undefined })),
      );
    } else {
      // One whose constructor refuses its arguments is of no more use.
      const made = all.filter((each) => !recorder.run(openWell, [each]).isOver);
      if (made.length === 0) return;
      new ObjectRuns(recorder, search, dice, changed, start, made).tryAll();
    }
  }

  private tryPiece(start: Start, [made, ...others]: RunAction[]): void {
    const { recorder, pieceRuns, changed } = this;
    const { plan } = recorder;
    // A class that is given, and that the task leaves alone, needs less care.
    const isGiven = !Object.keys(plan.changed).some((member) =>
      member.startsWith(`${start.name}.`),
    );
    // To one that only passes calls on to a piece, all directions are alike.
    const isWrapper = !plan.readsPose && made.given.some(({ make }) => make);
    const rank = isWrapper ? 2 : isGiven ? 1 : 0;
    for (const method of start.methods) {
      if (!pieceRuns.tryCalls([made], method, rank)) continue;
      changed.add(method);
      for (const other of others) pieceRuns.tryCalls([other], method, 2);
    }

    const well = { ...recorder.run(openWell, [made]).setting };
    const own = start.methods.filter((each) => each.isOwn || changed.has(each));
    for (const method of own) {
      for (const call of callsOf(start, method).slice(0, 2)) {
        this.repeatOnPiece(start, method, well, made, { ...call, on: 0 });
      }
    }
    const calls = own.map((method) => callsOf(start, method)[0]);
    if (calls.length > 1) this.search.tryStates(well, made, calls, most.states);
  }

  /** To the wall or the floor; on to a stack; refused; and to and fro. */
  private repeatOnPiece(
    start: Start,
    method: Callable,
    well: Setting,
    made: RunAction,
    call: RunAction,
  ): void {
    const { recorder, search } = this;
    const isChanged = this.changed.has(method);
    const isFirst = call.given === method.cases[0];
    const keep = (run: SolutionRun, how: string): unknown =>
      search.consider(
        run,
        isChanged && isFirst ? `${start.name} ${call.name} ${how}` : '',
      );
    const least = isChanged && isFirst ? repeats.changed : repeats.given;

    const plain = recorder.run(well, [made]);
    const stateBefore = plain.state;
    const isCounting = search.repeat(plain, [call], least);
    const hasState = isCounting || plain.state !== stateBefore;
    const topOf = ({ fixture }: SolutionRun): number =>
      fixture.pieces[0].s1.vPosition;
    const descends = topOf(plain) > topOf(recorder.run(well, [made])) + 2;
    const land = (run: SolutionRun): void => {
      for (
        let top = NaN;
        top !== topOf(run) && run.steps.length < repeats.falling;
      ) {
        top = topOf(run);
        run.send(call);
      }
    };
    if (descends && isChanged) {
      land(plain);
      const stacked = recorder.run({ ...well, blockers: stack(2, this.dice) }, [
        made,
      ]);
      land(stacked);
      keep(stacked, 'on a stack');
    }
    keep(plain, 'again');
    if (!isFirst) return;

    const back = start.methods.find(
      ({ name }) => name === opposites[call.name],
    );
    const round = back ? [call, actionOf(back, [], 0)] : [call];
    const refused = recorder.run(well, [made]);
    const countsRefusals = search.repeat(
      refused,
      [{ ...call, board: 'blocked' }],
      1,
    );
    refused.send({ ...call, board: 'empty' });
    search.repeat(refused, round, 1);
    keep(refused, 'refused');
    if (!hasState && !countsRefusals) {
      // An answer may keep state where the solution needs none.
      if (isChanged) search.tryTwo(recorder.run(well, [made, call, call]));
      return;
    }

    const long = recorder.run(well, [made]);
    search.repeat(long, round, repeats.given);
    search.consider(long);
    if (isChanged) search.tryTwo(countsRefusals ? refused : long);
  }
}
