import $ from 'jquery/slim';
import type { GamePage } from '../../ui/session/InspectorLoader';
import { allCalls, isStudentRule, momentOf, withParents } from '../trace/Call';
import { className, prototypesOf } from '../trace/prototypes';
import type { Sources } from '../trace/Sources';
import type { CallSteps } from '../CallSteps';
import { drawCalls } from './callTree';
import { drawDiagram, drawFields, searchOf, searchText } from './diagram';
import { drawMarks } from './marks';
import { drawQuestion } from './question';
import { showCaller, showNoSource, showSource } from './source';

/** Shows one step of a call in the well, and in each of the panels. */
export class Panels {
  private drawn: unknown[] = [];

  constructor(
    private readonly page: GamePage,
    private readonly sources: Sources,
    private readonly navigate: (change: (steps: CallSteps) => void) => void,
  ) {
    new ResizeObserver(bringIntoView).observe($('#inspector')[0]);
  }

  draw(steps: CallSteps | undefined, asks: boolean): void {
    const { game } = this.page.session;
    const isGuessing = asks && steps?.isInside === true;
    const subject = withParents(steps?.chosen).find(isStudentRule)?.receiver;
    const moment = steps?.isInside
      ? steps.chosen.before
      : momentOf(game, subject);
    if (steps?.isInside) {
      const { well } = this.page;
      well.show(() => {
        for (const cell of [...moment.fixed, ...moment.squares]) {
          well.paint(cell.hPosition, cell.vPosition, cell.kind);
        }
      });
    }
    const studied = steps ? allCalls(steps.chosen) : [];
    drawMarks(
      moment,
      isGuessing ? steps.calls.slice(0, steps.step - 1) : studied,
      game.board,
    );
    drawFields(moment);
    $('body').toggleClass('inside-call', steps?.isInside === true);
    $('#question').prop('hidden', !isGuessing);

    // Gravity changes none of the rest, which must stay put to be read.
    const wanted = [
      steps?.chosen,
      steps?.isInside,
      steps?.isRevealed,
      asks,
      game.current,
    ];
    if (wanted.every((part, index) => part === this.drawn[index])) return;
    this.drawn = wanted;
    this.drawCall(steps, isGuessing);
    this.drawClasses(steps, isGuessing && !steps.isRevealed);
    bringIntoView();
  }

  private drawCall(steps: CallSteps | undefined, isGuessing: boolean): void {
    if (!steps) {
      $('#calls').empty();
      return showNoSource('');
    }
    drawCalls(steps, isGuessing, (call) =>
      this.navigate(() => steps.goTo(steps.calls.indexOf(call) + 1)),
    );
    if (isGuessing) {
      drawQuestion(steps, (name) => this.navigate(() => steps.reveal(name)));
    }
    if (isGuessing && !steps.isRevealed) showCaller(this.sources, steps.chosen);
    else showSource(this.sources, steps.chosen);
  }

  private drawClasses(steps: CallSteps | undefined, isSecret: boolean): void {
    const { game, mode } = this.page.session;
    const { current, board } = game;
    const callers = withParents(steps?.chosen).map((call) => call.receiver);
    const dealt = [
      ...(mode.deal?.pieces ?? []),
      ...this.page.studentCode.pieces,
    ];
    const others = dealt.map((Piece) => Object.create(Piece.prototype));
    const objects = [...callers, current, ...others, game, board, current.s1];
    const path = prototypesOf(objects[0]).map(className).join(' → ');
    if (!steps || isSecret) {
      drawDiagram(objects, []);
      $('#lookup').text(steps ? '' : `A method is looked for in ${path}.`);
      return;
    }
    const isBySuper = this.sources.isBySuper(steps.chosen);
    drawDiagram(objects, searchOf(steps.chosen, isBySuper));
    $('#lookup').text(searchText(steps.chosen, isBySuper));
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
  showInnerCalls();
}

/** Scrolls on to what the chosen call did, while its caller stays in view. */
function showInnerCalls(): void {
  const [box] = $('#calls');
  const [item, caller] = $('#calls [aria-pressed=true]').parents('li');
  if (!caller) return;
  const { top, bottom } = box.getBoundingClientRect();
  const hidden =
    item.getBoundingClientRect().bottom - Math.min(bottom, innerHeight);
  const room = caller.getBoundingClientRect().top - top;
  box.scrollTop += Math.max(0, Math.min(hidden, room));
}
