// Runs inside the sandbox: explores a solution, and makes its recording.
import { Dice } from '../../../game/Dice';
import { stack } from './boards';
import { gameCalls, gameScripts } from './gameRuns';
import { GuidedSearch } from './GuidedSearch';
import { PieceRuns } from './PieceRuns';
import { actionOf } from './Plan';
import type { Callable, Start } from './Plan';
import { openWell } from './Recorder';
import type { Recorder } from './Recorder';
import { rest } from './Recording';
import type { Argument, RunAction, Setting } from './Recording';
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
const most = {
  pieces: 3,
  examples: 500,
  pairs: 1500,
  pieceStates: 24,
  states: 150,
};
const repeats = { changed: 12, given: 2, game: 6, dealing: 32, falling: 24 };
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
      this.wellsFor(hasPieces ? [] : [call]).forEach((well, at) => {
        const isWanted =
          start.member && (!hasPieces || call.given[0]?.list?.length === 0);
        this.search.try(
          well,
          [call],
          isWanted ? `${start.name} ${index} ${at}` : '',
        );
      });
    });
    if (!hasPieces)
      this.search.try(openWell, Array(3).fill(calls[0]), `${start.name} again`);
  }

  private tryClass(start: Start): void {
    const { search } = this;
    const member = start.member ?? rest;
    const all = start.cases.map((given) => ({
      ...actionOf(start, given),
      member,
    }));
    const three = search.try(
      openWell,
      Array(3).fill(all[0]),
      `three ${start.name}`,
    );
    const hasPieces = three.fixture.pieces.length > 0;
    all.forEach((made, index) => {
      this.wellsFor(hasPieces ? [] : [made]).forEach((well, at) => {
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
      const made = all.filter(
        (each) => !this.recorder.run(openWell, [each]).isOver,
      );
      if (made.length > 0) this.tryObject(start, made);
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
    if (calls.length > 1)
      this.search.tryStates(well, made, calls, most.pieceStates);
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
    if (!hasState && !countsRefusals) return;

    const long = recorder.run(well, [made]);
    search.repeat(long, round, repeats.given);
    search.consider(long);
    if (isChanged) this.tryTwo(countsRefusals ? refused : long);
  }

  private tryObject(start: Start, all: RunAction[]): void {
    const { recorder, search, changed } = this;
    const [first] = all;
    const begin = (made = first, well = openWell): SolutionRun =>
      recorder.run(well, [made]);
    const sent = (run: SolutionRun, calls: RunAction[]): SolutionRun => {
      const on = run.newest;
      for (const call of calls) run.send({ ...call, on });
      return run;
    };

    for (const method of start.methods) {
      const calls = callsOf(start, method);
      calls.slice(0, method.isOwn ? undefined : 6).forEach((call, index) => {
        this.wellsFor([first, call]).forEach((well, at) => {
          const run = sent(begin(first, well), [call]);
          if ((run.last?.action.member ?? rest) !== rest) changed.add(method);
          const isWanted = changed.has(method) || index + at === 0;
          search.consider(
            run,
            isWanted ? `${start.name} ${call.name} ${index} ${at}` : '',
          );
        });
      });
    }
    const isGame = start.family === 'Game';
    const own = start.methods.filter((each) => each.isOwn || changed.has(each));
    for (const method of own) {
      const calls = callsOf(start, method);
      all.slice(1).forEach((made, index) => {
        const call = calls[index % calls.length];
        const whose = isGame ? start.name : `${start.name} ${call.name}`;
        const situation = changed.has(method) ? `${whose} ${index}` : '';
        search.consider(sent(begin(made), [call, calls[0]]), situation);
      });
      // A tick is many falls, and so is slow. The scripts have enough of them.
      if (method.isOwn || method.name !== 'tick')
        this.repeatOnObject(start, method, all);
    }
    if (isGame) {
      gameScripts(start).forEach((calls, index) => {
        search.consider(sent(begin(), calls), `${start.name} script ${index}`);
      });
      return;
    }

    const usual = own.flatMap((method) => callsOf(start, method).slice(0, 2));
    search.tryStates(openWell, first, usual, most.states);

    // Each call again, after another has had its largest arguments twice.
    const end = recorder.cost + most.pairs / recorder.plan.starts.length;
    const pairs = own.flatMap((before) =>
      own.flatMap((method) =>
        callsOf(start, method).map((call, index) => {
          const [usual, large = usual] = callsOf(start, before);
          const isWanted =
            changed.has(method) && !changed.has(before) && before.isVoid;
          const situation = isWanted
            ? `${start.name} ${call.name} ${index} after`
            : '';
          return { index, situation, calls: [large, large, call] };
        }),
      ),
    );
    for (const { calls, situation } of pairs.sort(
      (a, b) => a.index - b.index,
    )) {
      if (recorder.cost < end) search.consider(sent(begin(), calls), situation);
    }
  }

  /** With the same arguments again and again, and with all of them in turn. */
  private repeatOnObject(
    start: Start,
    method: Callable,
    all: RunAction[],
  ): void {
    const { recorder, search } = this;
    const isChanged = this.changed.has(method);
    const calls = callsOf(start, method);
    const isDealing = method.cases[0].length === 0 && start.family !== 'Game';
    const usual =
      repeats[isDealing ? 'dealing' : start.family ? 'game' : 'changed'];
    const least = isChanged ? usual : repeats.given;
    const rounds = calls.length > 1 ? [[calls[0]], calls.slice(0, 8)] : [calls];
    for (const made of all.slice(0, isDealing ? 3 : 1)) {
      for (const round of rounds) {
        const run = recorder.run(openWell, [made]);
        const on = run.newest;
        const sent = round.map((call) => ({ ...call, on }));
        search.repeat(run, sent, round.length > 1 ? 1 : least);
        const situation = JSON.stringify([made, round]);
        search.consider(run, isChanged ? situation : '');
        if (isChanged && made === all[0] && round === rounds[0])
          this.tryTwo(run);
      }
    }
  }

  /** A second object is made just before the last call, and then does it all. */
  private tryTwo({ setting, planned }: SolutionRun): void {
    const [made, ...calls] = planned;
    const run = this.recorder.run(setting, [made, ...calls.slice(0, -1), made]);
    const second = calls
      .slice(0, repeats.changed)
      .map((call) => ({ ...call, on: run.newest }));
    for (const call of [...calls.slice(-1), ...second]) run.send(call);
    this.pool.add(run, `two ${JSON.stringify(planned)}`);
  }

  /** With no piece to go by, a board is tried empty and with stacks. */
  private wellsFor(actions: RunAction[]): Setting[] {
    const hasBoard = actions.some(({ given }) => given.some(usesBoard));
    const stacks = hasBoard ? [0, 0, 1, 2, 4] : [];
    return [
      openWell,
      ...stacks.map((full) => ({
        ...openWell,
        blockers: stack(full, this.dice),
      })),
    ];
  }
}

function callsOf(start: Start, method: Callable): RunAction[] {
  const calls = method.cases.map((given) => actionOf(method, given));
  return start.family === 'Game' ? calls.flatMap(gameCalls) : calls;
}

function usesBoard({
  tool,
  list = [],
  given = [],
  fields = {},
}: Argument): boolean {
  return (
    tool === 'board' ||
    [...list, ...given, ...Object.values(fields)].some(usesBoard)
  );
}
