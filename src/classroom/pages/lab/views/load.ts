import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import type { HandIn } from '../../../coursework/handIn';
import { InputError } from '../../../coursework/InputError';
import { offersIn } from '../../../coursework/merge';
import type { Offer } from '../../../coursework/merge';
import { paperKey, readPaper } from '../../../coursework/papers/Paper';
import { notify } from '../../../../ui/notices';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
  showNews,
  when,
} from '../../shared/controls';
import { wireLoadButton } from '../../shared/loadButton';
import { isSameTypedName } from '../../shared/storage/StudentWork';
import { handInAmong } from '../handIns';
import type { Lab } from '../Lab';

const title = 'Load a hand-in';

/** Brings a hand-in back, after showing what it would replace. */
export function offerLoading(lab: Lab): void {
  wireLoadButton(lab.notebook, {
    title,
    about:
      'Choose a hand-in, or drop it on this page. If it has been unpacked, ' +
      'as Safari does, choose its folder.',
    take: async (files) => take(lab, await handInAmong(files, lab.exercises)),
    bringBack(name, key) {
      if (!changeStudent(lab, name, key)) return;
      showNews('Brought back. What was here is set aside in its turn.');
    },
  });
}

function take(lab: Lab, handIn: HandIn): void {
  if (paperKey(readPaper(handIn.paper)) !== paperKey(lab.sitting?.paper)) {
    const kind = handIn.paper
      ? 'a test paper that is not open here'
      : 'not this test paper';
    throw new InputError(`This is ${kind}.`);
  }
  lab.followOtherTabs();
  const { name } = lab.notebook;
  // A paper is one student's, however they have since spelt their name.
  const isTheirs = !name || lab.sitting || isSameTypedName(name, handIn.name);
  if (isTheirs) choose(lab, handIn);
  else askWhose(lab, handIn);
}

/** Sets the present work aside, or says why it cannot. */
export function changeStudent(lab: Lab, name: string, key?: string): boolean {
  lab.followOtherTabs();
  closeDialog();
  if (lab.changeStudent(name, key)) return true;
  const why =
    'This browser’s storage is too full to set the work aside. Hand it in, ' +
    'clear it from this computer, and try again.';
  openDialog('Nothing was changed', [paragraph(why)]);
  return false;
}

function askWhose(lab: Lab, handIn: HandIn): void {
  const { name } = lab.notebook;
  const about = paragraph(
    `This hand-in is ${handIn.name}’s, but the work here is ${name}’s. So ` +
      'that nothing is mixed, all of that work will be set aside. Load can ' +
      'bring it back.',
  );
  const own = button('Set it aside and load', () => loadApart(lab, handIn));
  const merge = button('Both names are mine', () => choose(lab, handIn));
  openDialog(title, [about], [merge, own.addClass('primary')], 'Cancel');
  own.trigger('focus');
}

function loadApart(lab: Lab, handIn: HandIn): void {
  if (!changeStudent(lab, handIn.name)) return;
  // Work of their own may have been set aside here, and be newer than this.
  const offers = offersOf(lab, handIn);
  if (offers.some(({ mine }) => mine)) choose(lab, handIn);
  else load(lab, handIn, offers);
}

function offersOf(lab: Lab, handIn: HandIn): Offer[] {
  return offersIn(handIn, lab.exercises, (id) =>
    lab.notebook.work.get(id),
  ).filter(({ standing }) => standing !== 'same');
}

function load(lab: Lab, handIn: HandIn, offers: Offer[]): void {
  for (const { id, theirs } of offers) {
    lab.replace(id, theirs, 'Before a hand-in was loaded');
  }
  if (offers.length > 0) lab.notebook.name ||= handIn.name;
  closeDialog();
  if ($('main').hasClass('starting')) $('#tab-task').trigger('click');
  showNews(`Loaded ${count(offers.length, 'exercise')}.`);
  for (const sentence of handIn.leftOut ?? []) notify(sentence);
}

function choose(lab: Lab, handIn: HandIn): void {
  const whose = `${handIn.name} saved this on ${when(handIn.savedAt)}.`;
  const offers = offersOf(lab, handIn);
  if (offers.length === 0) {
    const same = `${whose} It has no work that is not here already.`;
    return openDialog(
      title,
      [same, ...(handIn.leftOut ?? [])].map((text) => paragraph(text)),
    );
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
  const buttons = [
    button('Load the ticked exercises', () =>
      load(
        lab,
        handIn,
        offers.filter((_, index) => boxes[index].prop('checked')),
      ),
    ).addClass('primary'),
  ];
  // Whoever has never handed in has left no name to tell their work by.
  if (!lab.notebook.name && lab.notebook.work.size > 0) {
    buttons.unshift(
      button('The work here is not mine', () => loadApart(lab, handIn)),
    );
  }
  const about = `${whose} Whatever it replaces is kept in Earlier versions.`;
  openDialog(
    title,
    [paragraph(about), $('<div>').append(rows)],
    buttons,
    'Cancel',
  );
}

function titleOf({ id, exercise }: Offer): string {
  return exercise
    ? `${exercise.label}. ${exercise.title}`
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
