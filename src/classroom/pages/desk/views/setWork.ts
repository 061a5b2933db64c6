import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import type { Exercise } from '../../../checker/Course';
import { button, paragraph } from '../../shared/controls';
import type { Desk } from '../Desk';
import { saveDesk, saveLab } from '../outputs';
import { testCard } from '../papers/tests';
import { card, checkbox, redrawOn, keepingFocus, labelled } from './drawing';

export function setWorkView(desk: Desk): JQuery {
  const itself = card(
    'This desk',
    paragraph(
      'Keep a copy that opens with no network. It holds the solutions, and none of your classes.',
    ),
    button('Save the desk as one file', () => saveDesk()),
  );
  return $('<div class="cards">').append(
    labCard(desk),
    testCard(desk),
    itself.addClass('wide'),
  );
}

function labCard(desk: Desk): JQuery {
  const ticked = new Set<string>();
  const choices = { solutions: false, hints: true };
  const list = $('<div class="ticks" role="group" aria-label="Exercises">');
  const summary = paragraph('', 'hint').attr('role', 'status');
  const chosen = (): Exercise[] =>
    desk.course.exercises.filter(({ id }) => ticked.has(id));
  const save = (file: string) => (): Promise<void> =>
    saveLab(file, { ...desk.course, exercises: chosen() }, choices);
  const buttons = $('<p class="buttons">').append(
    button('Save the lab as one file', save('lab.html')).addClass('primary'),
    button('Save the lab as a zip', save('lab.zip')),
  );

  function tick(ids: string[], isOn: boolean): void {
    for (const id of ids) {
      if (isOn) ticked.add(id);
      else ticked.delete(id);
    }
    draw();
  }

  function draw(): void {
    const boxes = desk.course.exercises.map(({ id, label, title }) =>
      labelled(
        `${label}. ${title}`,
        checkbox(ticked.has(id), (isOn) => tick([id], isOn)).attr(
          'id',
          `set-${id}`,
        ),
      ),
    );
    keepingFocus(() => list.empty().append(boxes));
    const exercises = chosen();
    const minutes = exercises.reduce((sum, each) => sum + each.minutes, 0);
    summary.text(
      exercises.length > 0
        ? `${count(exercises.length, 'exercise')}, about ${minutes} minutes. Post the one file for your class to open in a browser, or unpack the zip on a web host.`
        : 'Tick at least one exercise.',
    );
    buttons.children().prop('disabled', exercises.length === 0);
  }

  const tickAll = (isOn: boolean) => (): void =>
    tick(
      desk.course.exercises.map(({ id }) => id),
      isOn,
    );
  const view = card(
    'A lab for your class',
    list,
    $('<p class="buttons">').append(
      button('Tick all', tickAll(true)).addClass('link'),
      button('Tick none', tickAll(false)).addClass('link'),
      labelled(
        'With hints',
        checkbox(true, (isOn) => (choices.hints = isOn)),
      ),
      labelled(
        'With solutions',
        checkbox(false, (isOn) => (choices.solutions = isOn)),
      ),
    ),
    buttons,
    summary,
  );
  return redrawOn(desk, view.addClass('wide'), draw);
}
