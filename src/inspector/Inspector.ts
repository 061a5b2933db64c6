import $ from 'jquery/slim';
import { writeAddress } from '../ui/session/address';
import { focusWell } from '../ui/input/focus';
import type { Guest } from '../ui/session/guest';
import { modes } from '../ui/session/modes';
import { announce } from '../ui/notices';
import type { Session } from '../ui/session/Session';
import { drawCalls, mostTelling } from './callTree';
import { Catalogue } from './Catalogue';
import { drawDiagram, drawFields } from './diagram';
import { drawMarks, removeMarks } from './marks';
import { Sources } from './Sources';
import { StepMode } from './StepMode';
import { Tracer } from './Tracer';
import type { Call } from './Tracer';

/** Watches the running objects from outside, and only while it is open. */
export class Inspector {
  private isOpen = false;
  private last: Call | null = null;
  private chosen: Call | null = null;
  private isDrawn = false;
  private watchedGame?: object;
  private readonly tracer: Tracer;
  private readonly catalogue: Catalogue;
  private readonly sources: Sources;
  private readonly stepMode: StepMode;

  constructor(
    private readonly session: Session,
    library: object,
    guest: Guest,
  ) {
    const builtClasses = [
      ...Object.values(library).filter((value) => value?.prototype),
      ...Object.values(modes).flatMap((mode) => mode.pieces),
    ];
    this.sources = new Sources(builtClasses, guest);
    this.catalogue = new Catalogue(guest.pieces);
    this.stepMode = new StepMode(session, this.catalogue);
    this.tracer = new Tracer(
      // Gravity and drawing are the page's own calls, and are left out.
      () => session.caller !== 'page',
      (call) => this.keep(call),
      () => session.game.current,
    );
    session.beforeCall = () => this.isOpen && this.watch();
    session.onChange(() => this.isOpen && this.draw());
    $('#inspect').on('click', () => this.toggle());
  }

  /** `?inspect` opens it, and `?piece=` sets step mode up as well. */
  followAddress(): void {
    const query = new URLSearchParams(location.search);
    if (query.has('inspect') || query.has('piece')) this.toggle();
    if (query.has('piece')) this.stepMode.follow(query);
  }

  toggle(): void {
    const isOpen = (this.isOpen = !this.isOpen);
    if ($('#inspector').has(':focus').length > 0) focusWell();
    $('#inspector').prop('hidden', !isOpen);
    $('#inspect').attr('aria-expanded', String(isOpen));
    $('body').toggleClass('inspecting', isOpen);
    announce(isOpen ? 'Inspector open.' : 'Inspector closed.');
    if (isOpen) {
      this.sources.load();
      this.watchedGame = undefined;
      this.session.run();
    } else {
      this.tracer.stop();
      removeMarks();
      writeAddress({ inspect: null });
      if (this.session.isStepping) this.stepMode.set(false);
    }
  }

  private watch(): void {
    const { game } = this.session;
    const { board, current, next } = game;
    for (const object of [game, board, current, current.s1, ...next]) {
      this.tracer.watch(object);
    }
  }

  private keep(call: Call): void {
    this.last = call;
    this.chosen = mostTelling(call);
    this.isDrawn = false;
    if (this.session.caller === null) {
      // It came from the console, which the page does not otherwise hear of.
      this.session.counts = false;
      queueMicrotask(() => this.session.run());
    }
  }

  private draw(): void {
    const { game } = this.session;
    this.watch();
    if (game !== this.watchedGame) {
      this.watchedGame = game;
      this.last = this.chosen = null;
      this.isDrawn = false;
    }
    if (!this.isDrawn) {
      this.isDrawn = true;
      this.sources.show(this.chosen);
      drawCalls(this.last, this.chosen, (call) => {
        this.chosen = call;
        this.isDrawn = false;
        this.session.run();
      });
    }
    this.catalogue.nameOf(game.current);
    const others = [...this.catalogue.classes.values()].map((Piece) =>
      Object.create(Piece.prototype),
    );
    drawDiagram([game.current, ...others, game], this.chosen);
    drawFields(game.current);
    drawMarks(game.current, this.chosen);
    this.stepMode.update();
  }
}
