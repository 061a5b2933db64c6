import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { fillGradebook } from '../../../grading/roster/fillGradebook';
import type { FilledGradebook } from '../../../grading/roster/fillGradebook';
import type { GradebookColumn } from '../../../grading/roster/Roster';
import { InputError } from '../../../coursework/InputError';
import { markup } from '../../../grading/report/html';
import type { Markup } from '../../../grading/report/html';
import type { ClassSummary } from '../ClassFolder';
import type { Desk } from '../Desk';
import {
  card,
  fileButton,
  fill,
  redrawOn,
  keepingFocus,
  labelled,
  numberBox,
  select,
} from './drawing';
import { rosterChooser } from './inputs';

/** The teacher's own gradebook, filled in, and what that will change. */
export function gradebookCard(desk: Desk): JQuery {
  let csv = '';
  const choices = $('<p class="buttons">');
  const save = fileButton('gradebook.csv', () => csv).addClass('primary');
  const preview = $('<div class="stack">');
  const view = card(
    'For your platform’s gradebook',
    choices,
    $('<p class="buttons">').append(
      save,
      rosterChooser(desk, 'Choose your export'),
    ),
    preview,
  );
  const choose = async (choice: Partial<ClassSummary>): Promise<void> => {
    await desk.folder.change(() => choice);
    desk.tell();
  };

  function controls(
    assignments: GradebookColumn[],
    chosen?: GradebookColumn,
  ): JQuery[] {
    const { column = '', scale = null } = desk.folder.cover;
    const headings = assignments.map(({ heading }): [string, string] => [
      heading,
      heading,
    ]);
    const list = select([['', 'Choose one'], ...headings], column, (heading) =>
      choose({ column: heading || undefined, scale: undefined }),
    );
    const box = numberBox(scale, 100_000, (value) =>
      choose({ scale: value || undefined }),
    );
    return [
      ...(assignments.length > 1
        ? [labelled('Assignment', list.attr('id', 'column'))]
        : []),
      ...(chosen && !chosen.outOf
        ? [labelled('It is marked out of', box.attr('id', 'scale'))]
        : []),
    ];
  }

  function filled(chosen?: GradebookColumn): FilledGradebook | string {
    const { roster } = desk;
    const { column, scale: outOf } = desk.folder.cover;
    if (!roster?.gradebook) {
      return 'Choose your Canvas gradebook export or Moodle grading worksheet, and it comes back filled in. On other platforms, copy the totals from grades.csv.';
    }
    if (!chosen && roster.gradebook.columns.length > 0)
      return 'Choose the assignment that these marks are for.';
    if (chosen && !chosen.outOf && !outOf)
      return 'The export does not say what it is marked out of.';
    try {
      return fillGradebook(roster, desk.marked(), { column, outOf });
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  return redrawOn(desk, view, () => {
    if (!desk.isComplete) return;
    const assignments = desk.roster?.gradebook?.columns ?? [];
    const chosen = assignments.find(
      ({ heading }) =>
        heading === desk.folder.cover.column || assignments.length === 1,
    );
    if (document.activeElement?.id !== 'scale') {
      keepingFocus(() => choices.empty().append(controls(assignments, chosen)));
    }
    const result = filled(chosen);
    const isFilled = typeof result !== 'string';
    csv = isFilled ? String(result.content) : '';
    save.prop('disabled', !isFilled);
    fill(preview, isFilled ? changes(result) : markup`<p>${result}</p>`);
  });
}

function changes({ changes, skipped, advice }: FilledGradebook): Markup {
  return markup`${advice.map((line) => markup`<p class="hint">${line}</p>`)}
    <table class="plain">
      <caption>Importing it will change ${count(changes.length, 'mark')}</caption>
      <tr><th scope="col">Student</th><th scope="col">Now</th><th scope="col">Will be</th></tr>
      ${skipped.map(({ name, reason }) => markup`<tr><th scope="row"><bdi>${name}</bdi></th><td colspan="2" class="hint">Left alone, as this student ${reason}</td></tr>`)}
      ${changes.map(({ name, before, after }) => markup`<tr><th scope="row"><bdi>${name}</bdi></th><td>${before || '–'}</td><td>${after}</td></tr>`)}
    </table>`;
}
