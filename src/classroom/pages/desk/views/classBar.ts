import $ from 'jquery/slim';
import { Marking } from '../../../grading/marking/Marking';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
  showNews,
  when,
} from '../../shared/controls';
import { ClassFolder } from '../ClassFolder';
import type { Desk } from '../Desk';
import { deliver } from '../outputs';
import { keepingFocus, select } from './drawing';

/** Which class is open, and the two things that can be done with it anywhere. */
export function showClassBar(desk: Desk): void {
  let drawn = '';
  desk.on(async () => {
    const { cover } = desk.folder;
    if (history.state?.classId !== cover.id) {
      history.replaceState({ classId: cover.id }, '');
    }
    const others = (await ClassFolder.covers()).filter(
      ({ id }) => id !== cover.id,
    );
    const covers = cover.changedAt ? [cover, ...others] : others;
    const next = JSON.stringify([
      cover.id,
      covers.map(({ id, name }) => id + name),
    ]);
    if (next === drawn) return;
    drawn = next;
    const choices = covers.map(({ id, name, changedAt }): [string, string] => [
      id,
      `${name || 'No work yet'}, ${when(changedAt)}`,
    ]);
    const list = select(
      [...choices, ['', 'A new class']],
      cover.changedAt ? cover.id : '',
      (id) => desk.open(new ClassFolder(covers.find((each) => each.id === id))),
    ).attr({ id: 'class', 'aria-label': 'Class' });
    const buttons = [
      button('Save my marking', () => saveMarking(desk)),
      button('Forget this class', () => offerToForget(desk)),
    ];
    keepingFocus(() =>
      $('#class-bar')
        .empty()
        .append(covers.length ? list : [], cover.changedAt ? buttons : []),
    );
  });
}

function saveMarking({ marking, exercises }: Desk): void {
  // The file says what was graded, so that `grade` gives the same totals.
  const copy = Marking.read(marking.text());
  if (!copy.exerciseIds() && exercises.length > 0) {
    copy.decide(['exercises'], exercises.map(({ id }) => id).join());
  }
  deliver('marking.json', copy.text());
}

function offerToForget(desk: Desk): void {
  const { folder } = desk;
  const forget = async (): Promise<void> => {
    closeDialog();
    location.hash = 'take';
    await desk.open(new ClassFolder());
    await folder.forget();
    desk.tell();
    showNews('The class is forgotten.');
  };
  openDialog(
    `Forget ${folder.cover.name || 'this class'}?`,
    [
      paragraph(
        'Its work, its roster and all your marks and comments leave this browser for good. Files that you have saved stay where they are.',
      ),
    ],
    [
      button('Save a copy first', () => saveMarking(desk)),
      button('Forget', forget).addClass('danger'),
    ],
    'Cancel',
  );
}
