import $ from 'jquery/slim';
import type { Session } from '../session/Session';
import type { Move } from './actions';
import type { HeldMoves } from './HeldMoves';

export function listenToTouch(session: Session, held: HeldMoves): void {
  $('#touch [data-move]').each((_, button) => {
    const move = button.dataset.move as Move;
    const source = `touch ${move}`;
    $(button)
      .on('pointerdown', () => {
        held.hold(source, move);
        session.play(move);
      })
      .on('pointerup pointercancel pointerleave', () => held.release(source))
      // Cancelling the touch stops a double tap's zoom, and its click too.
      .on('touchend contextmenu', (event) => event.preventDefault())
      .on('click', (event) => {
        // A keyboard or a screen reader clicks with no pointer.
        if (!event.detail) session.play(move);
      });
  });
}
