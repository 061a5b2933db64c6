import $ from 'jquery/slim';
import type { Game } from '../game/Game';
import { focusWell } from '../ui/input/focus';
import { announce, notify } from '../ui/notices';
import { quote, writeAddress } from '../ui/session/address';
import type {
  GamePage,
  InspectorControls,
} from '../ui/session/InspectorLoader';
import type { Changes } from '../ui/session/changes';
import type { Session } from '../ui/session/Session';
import { PieceClasses } from './stepMode/PieceClasses';
import { callOf, keyOf } from './stepMode/keys';
import { positionOf, restore } from './stepMode/position';
import type { Position } from './stepMode/position';
import { StepMode } from './stepMode/StepMode';
import { Stepper } from './Stepper';
import type { Call } from './trace/Call';
import { heldObjects } from './trace/heldObjects';
import { ownMethods, prototypesOf } from './trace/prototypes';
import { Sources } from './trace/Sources';
import { Tracer } from './trace/Tracer';
import { removeMarks } from './views/marks';
import { MoveAnnouncer } from './views/MoveAnnouncer';
import { Panels } from './views/Panels';
import { CallSteps } from './CallSteps';

/** Watches the running objects from outside, and only while it is open. */
export class Inspector implements InspectorControls {
  private isOpen = false;
  private isPageCalling = false;
  private watchedGame?: Game;
  private readonly session: Session;
  private readonly tracer: Tracer;
  private readonly sources: Sources;
  private readonly announcer = new MoveAnnouncer();
  private readonly pieceClasses: PieceClasses;
  private readonly stepMode: StepMode;
  private readonly stepper: Stepper;
  private readonly panels: Panels;

  constructor(private readonly page: GamePage) {
    const { session, studentCode } = page;
    this.session = session;
    this.pieceClasses = new PieceClasses(studentCode.pieces);
    this.stepMode = new StepMode(session, this.pieceClasses, (change) =>
      this.arrange(change),
    );
    this.stepper = new Stepper(session, this.stepMode, page.keyName);
    this.sources = new Sources(window.fallingClassesSources, studentCode);
    const exported = Object.values(page.library);
    const pieces = this.pieceClasses.classes.values();
    for (const { prototype } of [...exported, ...pieces]) {
      if (prototype) this.sources.addBuilt(prototype);
    }
    this.panels = new Panels(page, this.sources, (change) =>
      this.stepper.navigate(change),
    );
    this.tracer = new Tracer({
      game: () => session.game,
      isStudents: studentCode.contains,
      lineOfCall: studentCode.lineOfCall,
      onCall: (call) => this.keep(call),
    });
    session.onChange((changes) => this.isOpen && this.draw(changes));
  }

  /** `?inspect` opens it, and `?piece=` or `?key=` sets step mode up too. */
  follow(address: URLSearchParams): void {
    if (!this.isOpen) this.toggle();
    const hasPosition = address.has('piece') || address.has('key');
    if (!hasPosition || this.page.studentCode.problem) return;
    const position: Position = Object.fromEntries(address);
    const { key, step, stop, ask } = position;
    this.arrange((game) => restore(game, position, this.pieceClasses, notify));
    $('#ask-first').prop('checked', ask !== undefined);
    this.stepMode.set(true);
    if (!key) return;
    focusWell();
    if (!callOf(key, this.session.game)) {
      return notify(`The key ${quote(key)} is no move or method of this game.`);
    }
    this.stepper.waiting = { key, stop };
    if (step === undefined) return void this.session.run();
    this.stepMode.press(key);
    this.stepper.navigate((steps) => {
      steps.goTo(Number(step));
      if (steps.step !== Number(step)) {
        notify(`This call has no step ${quote(step)}.`);
      }
      if (ask === 'told') steps.reveal();
    });
  }

  toggle(): void {
    const isOpen = (this.isOpen = !this.isOpen);
    if ($('#inspector').has(':focus').length > 0) focusWell();
    $('#inspector').prop('hidden', !isOpen);
    $('#inspect').attr('aria-expanded', String(isOpen));
    $('body').toggleClass('inspecting', isOpen);
    announce(isOpen ? 'Inspector open.' : 'Inspector closed.');
    this.stepper.begin();
    if (isOpen) {
      this.wrapSession();
      this.stepMode.reopen();
    } else {
      Reflect.deleteProperty(this.session, 'run');
      this.tracer.stop();
      this.stepMode.close();
      removeMarks();
      $('body').removeClass('stepping inside-call');
      writeAddress({ inspect: null });
    }
    this.session.run();
  }

  watch(): void {
    if (!this.isOpen) return;
    const { game } = this.session;
    const { board, current, next } = game;
    this.sources.addBuilt(Object.getPrototypeOf(game));
    const objects = [game, board, current, current?.s1, ...next];
    for (const object of [...objects, ...this.studentObjects()]) {
      this.tracer.watch(object);
    }
  }

  /** The dealer, rules or player that the game holds, if a student wrote it. */
  private studentObjects(): object[] {
    const { contains } = this.page.studentCode;
    if (!contains) return [];
    return heldObjects(this.session.game).filter(
      (object) =>
        object.constructor !== Array &&
        [object, ...prototypesOf(object)]
          .flatMap(ownMethods)
          .some(([, method]) => contains(method)),
    );
  }

  /** Of all that the session does, only the change is the player's call. */
  private wrapSession(): void {
    const { session, tracer } = this;
    const { run } = session;
    session.run = (change, move) => {
      const wasCalling = this.isPageCalling;
      this.isPageCalling = true;
      this.watch();
      const moved = tracer.recording(false, () =>
        run.call(
          session,
          (match) => tracer.recording(true, () => change?.(match)),
          move,
        ),
      );
      this.isPageCalling = wasCalling;
      return moved;
    };
  }

  private arrange(change: (game: Game) => void): void {
    this.stepper.begin();
    this.session.counts = false;
    this.session.run(({ game }) =>
      this.tracer.recording(false, () => change(game)),
    );
  }

  private keep(call: Call): (() => void) | undefined {
    const { session, stepper } = this;
    const { game } = session;
    // Pausing is no move.
    if (/^(pause|resume)$/.test(call.name)) return;
    const from = {
      ...positionOf(game, this.pieceClasses),
      key: keyOf(call, game),
    };
    return () => {
      stepper.begin(new CallSteps(call, from, stepper.steps));
      if (stepper.asks && session.hasGravity) game.pause();
      if (this.isPageCalling) return;
      // It came from the console, so the page has not been redrawn.
      session.counts = false;
      queueMicrotask(() => session.run());
    };
  }

  private draw(changes: Changes): void {
    const { session, stepper } = this;
    this.watch();
    if (session.game !== this.watchedGame) stepper.begin();
    this.watchedGame = session.game;
    this.pieceClasses.nameOf(session.game.current);
    stepper.update();
    this.stepMode.update(this.position());
    this.panels.draw(stepper.steps, stepper.asks);
    if (this.stepMode.isOn && session.screen === 'playing' && !stepper.asks) {
      this.announcer.update(session.game, stepper.steps?.root, changes);
    }
  }

  /** What is on the screen, for a link. */
  private position(): Position {
    const { steps, waiting, asks } = this.stepper;
    const ask = asks ? (steps?.isRevealed ? 'told' : 'first') : '';
    if (steps?.isInside) {
      return { ...steps.from, step: steps.from.key && String(steps.step), ask };
    }
    const now = positionOf(this.session.game, this.pieceClasses);
    return { ...now, ...waiting, ask };
  }
}
