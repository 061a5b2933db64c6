import $ from 'jquery/slim';
import type { Exercise } from '../../../checker/Course';
import { mostWeight } from '../../../grading/marking/Decision';
import { valuesOf } from '../../../grading/marking/Marking';
import type { About } from '../../../grading/marking/Marking';
import { aspects, partsOf, weightsOf } from '../../../grading/marking/parts';
import { openDialog, paragraph } from '../../shared/controls';
import type { Desk } from '../Desk';
import { checkbox, labelled, numberBox } from './drawing';

const titles = { code: 'Code', why: 'Why', rubric: 'Rubric' } as const;

export function openWeights(desk: Desk): void {
  const { marking, assignment, usualExercises: worked } = desk;
  const graded = new Set(desk.exercises.map(({ id }) => id));

  function setting(about: About, most: number, usual: number): JQuery {
    const values = valuesOf(marking.on(about));
    const box = numberBox(
      marking.value<number>(about) ?? null,
      most,
      (value) => {
        marking.decide(about, value);
        desk.decided();
      },
    );
    const isDisputed = values.length > 1;
    return box
      .toggleClass('flag', isDisputed)
      .attr('placeholder', isDisputed ? `${values.join(' or ')}?` : usual);
  }

  function tick(id: string, isOn: boolean): void {
    if (isOn) graded.add(id);
    else graded.delete(id);
    const isUsual =
      graded.size === worked.length &&
      worked.every((each) => graded.has(each.id));
    marking.decide(['exercises'], isUsual ? null : [...graded].sort().join());
    desk.decided();
  }

  function line(exercise: Exercise): JQuery {
    const { id, label, title } = exercise;
    const weights = weightsOf(exercise, marking);
    const has = new Set(partsOf(exercise).map(({ aspect }) => aspect));
    const cells = aspects.map((aspect) => {
      if (!has.has(aspect)) return $('<td>');
      const box = setting(['weight', id, aspect], mostWeight, weights[aspect]);
      return $('<td>').append(
        box.attr('aria-label', `Weight of ${label}, ${titles[aspect]}`),
      );
    });
    const name = labelled(
      `${label}. ${title}`,
      checkbox(graded.has(id), (isOn) => tick(id, isOn)),
    );
    return $('<tr>').append($('<th scope="row">').append(name), cells);
  }

  const heads = ['Graded', ...Object.values(titles)].map((text) =>
    $('<th scope="col">').text(text),
  );
  const rest = assignment.exercises.filter(({ id }) => !graded.has(id));
  openDialog(
    'Exercises and weights',
    [
      labelled(
        'Late penalty, in % of the student’s total',
        setting(['latePenalty'], 100, 0),
      ),
      paragraph(
        'A weight is the marks that a part is worth. “Why” and the rubric are worth 0 until you mark one, and then 1, unless you say otherwise.',
        'hint',
      ),
      $('<table class="plain">').append(
        $('<tr>').append(heads),
        [...desk.exercises, ...rest].map(line),
      ),
    ],
    [],
    'Done',
  );
}
