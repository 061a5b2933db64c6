import $ from 'jquery/slim';
import type { GamePage } from '../../ui/session/InspectorLoader';
import { modes } from '../../ui/session/modes';
import type { Catalogue } from '../stepMode/Catalogue';
import { allCalls, momentOf, withParents } from '../trace/Call';
import { className, prototypesOf } from '../trace/prototypes';
import { Sources } from '../trace/Sources';
import type { Walk } from '../Walk';
import { drawCalls } from './callTree';
import { drawDiagram, drawFields, searchOf, searchText } from './diagram';
import { drawMarks } from './marks';
import { drawQuestion } from './question';
import { showCaller, showNoSource, showSource } from './source';

/** Shows one step of a walk in the well, and in each of the panels. */
export class Panels {
  private readonly sources: Sources;
  private drawn: unknown[] = [];

  constructor(
    private readonly page: GamePage,
    private readonly catalogue: Catalogue,
    private readonly steer: (change: (walk: Walk) => void) => void,
  ) {
    const builtClasses = [
      ...Object.values(page.library).filter((value) => value?.prototype),
      ...Object.values(modes).flatMap((mode) => mode.pieces),
    ];
    const built = window.fallingClassesSources;
    this.sources = new Sources(builtClasses, built, page.guest);
    new ResizeObserver(bringIntoView).observe($('#inspector')[0]);
  }

  draw(walk: Walk | undefined, asks: boolean): void {
    const { game } = this.page.session;
    const isGuessing = asks && walk?.isInside === true;
    const moment = walk?.isInside ? walk.chosen.before : momentOf(game);
    if (walk?.isInside) {
      const { well } = this.page;
      well.show(() => {
        for (const cell of [...moment.fixed, ...moment.squares]) {
          well.paint(cell.hPosition, cell.vPosition, cell.kind);
        }
      });
    }
    const studied = walk ? allCalls(walk.chosen) : [];
    drawMarks(
      moment,
      isGuessing ? walk.calls.slice(0, walk.step - 1) : studied,
    );
    drawFields(moment);
    $('body').toggleClass('walking', walk?.isInside === true);
    $('#question').prop('hidden', !isGuessing);

    // Gravity changes none of the rest, which must stay put to be read.
    const wanted = [
      walk?.chosen,
      walk?.isInside,
      walk?.isRevealed,
      asks,
      game.current,
    ];
    if (wanted.every((part, index) => part === this.drawn[index])) return;
    this.drawn = wanted;
    this.drawCall(walk, isGuessing);
    this.drawClasses(walk, isGuessing && !walk.isRevealed);
    bringIntoView();
  }

  private drawCall(walk: Walk | undefined, isGuessing: boolean): void {
    if (!walk) {
      $('#calls').empty();
      return showNoSource('');
    }
    drawCalls(walk, isGuessing, (call) =>
      this.steer(() => walk.goTo(walk.calls.indexOf(call) + 1)),
    );
    if (isGuessing) {
      drawQuestion(walk, (name) => this.steer(() => walk.reveal(name)));
    }
    if (isGuessing && !walk.isRevealed) showCaller(this.sources, walk.chosen);
    else showSource(this.sources, walk.chosen);
  }

  private drawClasses(walk: Walk | undefined, isSecret: boolean): void {
    const { game } = this.page.session;
    const { current, board } = game;
    const callers = withParents(walk?.chosen).map((call) => call.receiver);
    const others = [...this.catalogue.classes.values()].map((Piece) =>
      Object.create(Piece.prototype),
    );
    const objects = [...callers, current, ...others, game, board, current.s1];
    const path = prototypesOf(objects[0]).map(className).join(' → ');
    if (!walk || isSecret) {
      drawDiagram(objects, []);
      $('#lookup').text(walk ? '' : `A method is looked for in ${path}.`);
      return;
    }
    const isBySuper = this.sources.isBySuper(walk.chosen);
    drawDiagram(objects, searchOf(walk.chosen, isBySuper));
    $('#lookup').text(searchText(walk.chosen, isBySuper));
  }
}

/** Scrolls each panel by as little as will do, and never the page. */
function bringIntoView(): void {
  for (const [panel, part] of [
    ['#calls', '[aria-pressed=true]'],
    ['#source', 'mark'],
    ['#classes', '.searched, .found'],
  ]) {
    const [box] = $(panel);
    box.scrollTop = 0;
    const parts = $(panel).find(part).toArray();
    const ends = parts.map((it) => it.getBoundingClientRect().bottom + 4);
    box.scrollTop = Math.max(0, ...ends) - box.getBoundingClientRect().bottom;
  }
}
