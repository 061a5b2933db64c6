import $ from 'jquery/slim';
import { CheckerClient } from '../../checker/CheckerClient';
import { notify } from '../../ui/notices';
import type { Course } from '../../checker/curriculum';
import { showEditor } from './views/editor';
import { Lab } from './Lab';
import { advice } from '../shared/parts';
import { startWorker } from '../shared/startWorker';
import { split } from '../shared/split';
import { openNotebook } from '../shared/storage/Notebook';
import { followAddress } from './views/address';
import { offerHandIn } from './views/handIn';
import { offerLoading } from './views/load';
import { showProgress } from './views/progress';
import { showSaving } from '../shared/storage/saving';
import { showSide } from './views/side';
import { showVerdict } from './views/verdict';
import { offerVersions } from './views/versions';

declare global {
  interface Window {
    /** From course.js. `links` are addresses by their labels. */
    fallingClassesLab?: { course: Course; links: Record<string, string> };
  }
}

function start({
  course,
  links,
}: NonNullable<Window['fallingClassesLab']>): void {
  const checker = new CheckerClient(course, startWorker);
  const lab = new Lab(checker, openNotebook('lab'));

  const editor = showEditor(lab);
  showSide(lab);
  showVerdict(lab, editor);
  showProgress(lab);
  lab.on(
    ['open', 'verdict'],
    showSaving(lab.notebook.shelf, () => lab.exercise.id),
  );
  split($('main'), 'columns', 'Width of the task');
  split($('#work'), 'rows', 'Height of the editor');
  offerVersions(lab);
  offerHandIn(lab);
  offerLoading(lab);
  for (const [label, href] of Object.entries(links)) {
    $('#links').prop('hidden', false).append($('<a>', { href }).text(label));
  }

  $('#skip').on('click', () => editor.focus());
  $(window).on('storage focus pageshow', () => lab.followOtherTabs());
  $('header, main').prop('hidden', false);
  followAddress(lab);
}

$('#loading').remove();
if (window.fallingClassesLab) start(window.fallingClassesLab);
else notify(`course.js could not be loaded. ${advice}`);
