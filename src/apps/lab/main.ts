import $ from 'jquery/slim';
import { CheckerClient } from '../../checker/CheckerClient';
import { notify } from '../../ui/notices';
import { Editor } from '../shared/editor/Editor';
import { Lab } from './Lab';
import { advice } from './site';
import { startWorker } from '../shared/startWorker';
import { Notebook } from './storage/Notebook';
import { Shelf } from './storage/Shelf';
import { followAddress } from './views/address';
import { offerHandIn } from './views/handIn';
import { offerLoading } from './views/load';
import { showProgress } from './views/progress';
import { showSaving } from './views/saving';
import { showSide } from './views/side';
import { showVerdict } from './views/verdict';
import { offerVersions } from './views/versions';

function start({
  course,
  links,
}: NonNullable<Window['fallingClassesLab']>): void {
  const checker = new CheckerClient(course, startWorker);
  const lab = new Lab(checker, new Notebook(new Shelf(() => localStorage)));

  const editor = new Editor(lab);
  showSide(lab);
  showVerdict(lab, editor);
  showProgress(lab);
  showSaving(lab);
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
