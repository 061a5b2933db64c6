// Runs in the game's page, as part of the script that playScript() writes.
import type * as Library from '../../../index';
import type { Game, GameOptions, PieceClass, Randomizer } from '../../../index';
import { link } from '../modules';
import type { Module } from '../modules';
import type { Playable } from './Playable';

export interface CompiledAnswer {
  modules: [path: string, module: Module][];
  playables: Playable[];
}

interface StudentMode {
  title: string;
  summary: string;
  start(options: GameOptions): Game;
}

/** A class or a function, whose parameters the compiler has looked at. */
export interface PlayableExport {
  new <Made>(...args: unknown[]): Made;
  (...args: unknown[]): unknown;
}

type Loaded = Playable & { maker: PlayableExport };

/** The answers' pieces, and a mode for each of their games and dealers. */
export function load(
  answers: CompiledAnswer[],
  library: typeof Library,
): { pieces: PieceClass[]; modes: object; firstMode?: string } {
  const pieces: PieceClass[] = [];
  const modes = new Map<string, StudentMode>();
  let firstMode: string | undefined;
  for (const answer of answers) {
    const all = exportsOf(answer, library);
    const ownPieces = all
      .filter(({ kind }) => kind === 'piece')
      .map(({ maker }): PieceClass => maker);
    pieces.push(...ownPieces);

    const others = all.filter(({ kind }) => kind !== 'piece');
    for (const each of others) {
      const mode = modeOf(each, ownPieces, library);
      const name = freeName(mode.title, [...modes.keys()]);
      modes.set(name, mode);
      // What comes later in a file is built from what comes before it.
      if (answer === answers[0] && each.path === others[0].path) {
        firstMode = name;
      }
    }
  }
  return { pieces, modes: Object.fromEntries(modes), firstMode };
}

/** Runs the files. What is exported under two names is listed once. */
function exportsOf(answer: CompiledAnswer, library: object): Loaded[] {
  const run = link(new Map(answer.modules), library);
  const all = answer.playables.map((playable) => ({
    ...playable,
    maker: run(playable.path)[playable.name] as PlayableExport,
  }));
  const makers = all.map(({ maker }) => maker);
  return all.filter(
    ({ maker }, index) =>
      typeof maker === 'function' && makers.indexOf(maker) === index,
  );
}

export function modeOf(
  { name, kind, argumentCount, maker }: Loaded,
  ownPieces: PieceClass[],
  { Game, classicPieces }: typeof Library,
): StudentMode {
  const title = name === 'default' ? maker.name : name;
  if (kind === 'dealer') {
    const start = ({ seed, level }: GameOptions): Game => {
      const args = [[...classicPieces, ...ownPieces], seed];
      const dealer = new maker<Randomizer>(...args.slice(0, argumentCount));
      return new Game({ level, randomizer: new CheckedDealer(dealer, title) });
    };
    return { title, summary: 'Your dealer chooses the pieces.', start };
  }
  const start = (options: GameOptions): Game => {
    const args = [options].slice(0, argumentCount);
    const game = kind === 'game' ? new maker(...args) : maker(...args);
    if (game instanceof Game) return game;
    throw new Error(`${title}() returned ${game}, which is not a Game.`);
  };
  return { title, summary: 'This game runs your code.', start };
}

/** Otherwise the error would be about a line of Game, in minified names. */
class CheckedDealer implements Randomizer {
  constructor(
    private readonly dealer: Randomizer,
    private readonly name: string,
  ) {}

  next(): PieceClass {
    const Piece = this.dealer.next();
    if (typeof Piece === 'function') return Piece;
    throw new Error(
      `${this.name}.next() returned ${Piece}, which is not a class.`,
    );
  }
}

function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let n = 2; taken.includes(name); n++) name = `${wanted}${n}`;
  return name;
}
