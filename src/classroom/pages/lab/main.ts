import $ from 'jquery/slim';
import { CheckerClient } from '../../checker/worker/CheckerClient';
import type { LabContent } from '../../coursework/site/labSite';
import { notify } from '../../../ui/notices';
import { loadPart } from '../shared/parts';
import { startWorker } from '../shared/startWorker';
import { openNotebook } from '../shared/storage/StudentWork';
import { showSaving } from '../shared/storage/saving';
import { Lab } from './Lab';
import { offerPractice } from './papers/practice';
import { testLab } from './papers/testLab';
import { followAddress } from './views/address';
import { showEditor } from './views/editor';
import { offerHandIn } from './views/handIn';
import { offerLoading } from './views/load';
import { arrangePanes } from './views/panes';
import { showPredictions } from './views/predictions';
import { showProgress } from './views/progress';
import { showSide } from './views/side';
import { showVerdict } from './views/verdict';
import { offerVersions } from './views/versions';

async function start({ course, links, assignment }: LabContent): Promise<void> {
  const checker = new CheckerClient(course, startWorker);
  const lab =
    assignment?.kind === 'test'
      ? await testLab(assignment.test, checker)
      : new Lab(checker, openNotebook('lab'));

  const editor = showEditor(lab);
  const side = showSide(lab);
  showPredictions(lab);
  showVerdict(lab, editor, side);
  showProgress(lab);
  offerVersions(lab);
  offerHandIn(lab);
  offerLoading(lab);
  offerPractice(lab);
  arrangePanes(lab);
  lab.on(
    ['open', 'verdict'],
    showSaving(lab.notebook.shelf, () => lab.exercise.id),
  );
  for (const [label, href] of Object.entries(links)) {
    $('#links').prop('hidden', false).append($('<a>', { href }).text(label));
  }

  $('#skip').on('click', () => {
    if ($('main').hasClass('starting')) side.show('task');
    if ($('#writing').hasClass('choosing')) $('#predictions select')[0].focus();
    else editor.focus();
  });
  $(window).on('storage focus pageshow', () => lab.followOtherTabs());
  followAddress(lab, side);
  // Only now, so that the page is laid out once.
  $('header, main').prop('hidden', false);
}

$('#loading').remove();
loadPart<LabContent>('course.js').then(start, ({ message }) => notify(message));
