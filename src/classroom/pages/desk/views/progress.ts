import $ from 'jquery/slim';
import { button } from '../../shared/controls';
import type { Desk } from '../Desk';
import { redrawOn } from './drawing';

/** Shown wherever the teacher would otherwise see only part of the class. */
export function progress(desk: Desk): JQuery {
  const bar = $('<progress aria-label="Marking">');
  const words = $('<span role="status">');
  const cancel = button('Cancel', () => desk.cancel());
  const goOn = button('Go on marking', () => desk.grade()).addClass('primary');
  const view = $('<div class="bar progress" hidden>').append(
    bar,
    words,
    cancel,
    goOn,
  );
  return redrawOn(desk, view, () => {
    const [value, max] = [desk.rows.length, desk.schoolClass.students.length];
    const isReading = value === max;
    view.prop('hidden', desk.isComplete);
    if (isReading) bar.removeAttr('value');
    else bar.attr({ value, max });
    words.text(isReading ? 'Reading…' : `${value} of ${max} students marked`);
    cancel.prop('hidden', !desk.isBusy);
    goOn.prop('hidden', desk.isBusy);
  });
}
