import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { handInLimits, readHandIn } from '../../../course/handIn';
import type { HandIn } from '../../../course/handIn';
import { offersIn } from '../../../course/merge';
import type { Offer } from '../../../course/merge';
import type { Lab } from '../Lab';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
  say,
  when,
} from '../../shared/controls';

/** Brings a hand-in back, after showing what it would replace. */
export function offerLoading(lab: Lab): void {
  const picker = $<HTMLInputElement>('#picker');
  $('#load').on('click', () => picker[0].click());
  picker.on('change', async () => {
    const file = picker[0].files?.[0];
    if (!file) return;
    try {
      // One byte over the limit is enough to be refused for it.
      const bytes = file.slice(0, handInLimits.zipBytes + 1).arrayBuffer();
      choose(lab, await readHandIn(new Uint8Array(await bytes)));
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      openDialog('Nothing was loaded', [paragraph(`${file.name}: ${reason}`)]);
    }
    picker.val(''); // So that the same file can be chosen again.
  });
}

function choose(lab: Lab, handIn: HandIn): void {
  lab.followOtherTabs();
  const title = 'Load a hand-in';
  const whose = `${handIn.name} saved this on ${when(handIn.savedAt)}.`;
  const offers = offersIn(handIn, lab.course.exercises, (id) =>
    lab.notebook.work.get(id),
  ).filter(({ standing }) => standing !== 'same');
  if (offers.length === 0) {
    const same = paragraph(`${whose} It has no work that is not here already.`);
    return openDialog(title, [same]);
  }

  const boxes = offers.map(({ standing }) =>
    $('<input type="checkbox">').prop('checked', standing === 'newer'),
  );
  const rows = offers.map((offer, index) =>
    $('<label class="offer">').append(
      boxes[index],
      $('<span>').text(titleOf(offer)),
      comparison(offer),
    ),
  );
  const load = button('Load the ticked exercises', () => {
    const chosen = offers.filter((_, index) => boxes[index].prop('checked'));
    for (const { id, theirs } of chosen) {
      lab.replace(id, theirs, 'Before a hand-in was loaded');
    }
    if (chosen.length > 0) lab.notebook.name ||= handIn.name;
    closeDialog();
    say(`Loaded ${count(chosen.length, 'exercise')}.`);
  });
  const about = `${whose} Whatever it replaces is kept in Earlier versions.`;
  const body = [paragraph(about), $('<div>').append(rows)];
  openDialog(title, body, [load.addClass('primary')], 'Cancel');
}

function titleOf({ id, exercise }: Offer): string {
  return exercise
    ? `${exercise.number}. ${exercise.title}`
    : `${id} (not in this lab, but kept for your next hand-in)`;
}

function comparison({ mine, standing }: Offer): JQuery {
  const isAdvised = standing === 'newer';
  const note = $('<span class="hint">');
  if (!mine) return note.text('Not started here');
  const age = isAdvised ? 'older' : 'newer';
  return note
    .text(`The work here is ${age}: ${when(mine.changedAt)}`)
    .toggleClass('bad', !isAdvised);
}
