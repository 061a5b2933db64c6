import $ from 'jquery/slim';
import type { Move } from './actions';
import type { Controls } from './Controls';

export function listenToTouch(controls: Controls): void {
  $('#touch [data-move]').each((_, button) => {
    const move = button.dataset.move as Move;
    const source = `touch ${move}`;
    $(button)
      .on('pointerdown', () => controls.press(source, move))
      .on('pointerup pointercancel pointerleave', () =>
        controls.release(source),
      )
      // Cancelling the touch stops a double tap's zoom, and its click too.
      .on('touchend contextmenu', (event) => event.preventDefault())
      .on('click', (event) => {
        // A keyboard or a screen reader clicks with no pointer.
        if (event.detail) return;
        controls.press(source, move);
        controls.release(source);
      });
  });
}
