import $ from 'jquery/slim';
import { Board } from '../../board/Board';
import { focusWell } from '../../ui/input/focus';
import { shownRows, skyRows } from '../../ui/views/WellView';

/** What the controls of step mode can do. */
interface StepCommands {
  readonly isOn: boolean;
  set(isOn: boolean): void;
  undo(): void;
  press(key: string): void;
  usePiece(name: string): void;
  emptyWell(): void;
  toggleCell(column: number, row: number): void;
}

const keys = [
  'checkAndMoveToLeft()',
  'checkAndMoveToRight()',
  'checkAndMoveDown()',
  'checkAndRotate()',
  'fall()',
  'game.tick(1000)',
];

/** Connects the controls of step mode. */
export function bindTools(stepMode: StepCommands): void {
  $<HTMLInputElement>('#step-mode').on('change', ({ target }) =>
    stepMode.set(target.checked),
  );
  $('#undo').on('click', () => stepMode.undo());
  for (const key of keys) {
    $('<button type="button">')
      .text(key)
      .on('click', () => stepMode.press(key))
      .appendTo('#step-calls');
  }
  $('#step-clear').on('click', () => stepMode.emptyWell());
  $('#step-cell').on('click', () => {
    const [column, row] = $<HTMLInputElement>('#step-column, #step-row');
    stepMode.toggleCell(column.valueAsNumber, row.valueAsNumber);
  });
  $('#well').on('click', ({ currentTarget, clientX, clientY }) => {
    if (!stepMode.isOn) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    stepMode.toggleCell(
      Math.floor(((clientX - left) / width) * Board.width),
      Math.floor(((clientY - top) / height) * shownRows) - skyRows,
    );
  });

  let byPointer = false;
  $<HTMLSelectElement>('#step-piece')
    .on('pointerdown keydown', ({ type }) => {
      byPointer = type !== 'keydown';
    })
    .on('change', ({ target }) => {
      stepMode.usePiece(target.value);
      // The next arrow key is meant for the piece, not for this list.
      if (byPointer) focusWell();
    });
}

export function listPieces(names: string[], chosen: string): void {
  const select = $<HTMLSelectElement>('#step-piece');
  for (const name of names.slice(select[0].length)) {
    select.append($('<option>').text(name));
  }
  select.val(chosen);
}

/** A button that is switched off while it has the focus would lose the keys. */
export function enable(selector: string, isOn: boolean): void {
  if (!isOn && $(selector).is(':focus')) focusWell();
  $(selector).prop('disabled', !isOn);
}
