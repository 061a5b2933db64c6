import $ from 'jquery/slim';
import { isTutorialFile } from '../../tutorial/TutorialProgress';
import type { StepPlan } from '../../tutorial/steps';
import { notify } from '../../../ui/notices';
import { loadPart } from '../shared/parts';
import { split } from '../shared/split';
import { openNotebook } from '../shared/storage/StudentWork';
import { showSaving } from '../shared/storage/saving';
import { Checkup } from './Checkup';
import { Project, projectId } from './Project';
import { followStepAddress } from './views/address';
import { showBearings } from './views/bearings';
import { offerCopying } from './views/copy';
import { showFiles } from './views/files';
import { offerGame } from './views/game';
import { bindProjectHandIn } from './views/handIn';
import { showListings } from './views/listings';
import { bindProjectLoad } from './views/load';
import { showStepVerdict } from './views/verdict';

function start(plans: StepPlan[]): void {
  const project = new Project(plans, openNotebook('tutorial', isTutorialFile));
  project.on(['open'], () => $('#bench').prop('hidden', !project.step));
  const checkup = new Checkup(project);

  const goTo = showFiles(project, checkup);
  showListings(project, goTo);
  showStepVerdict(project, checkup, goTo);
  showBearings(project);
  offerCopying();
  offerGame(project, checkup);
  bindProjectHandIn(project);
  bindProjectLoad(project);
  project.on(
    ['open'],
    showSaving(project.notebook.shelf, () => projectId),
  );
  split($('main'), 'columns', 'Between the text and the editor');
  split($('#desktop'), 'rows', 'Between the editor and the verdict');

  // On a phone the editor is below the text, and may never be wanted.
  new IntersectionObserver((entries, observer) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    checkup.now();
  }).observe($('#desktop')[0]);
  $(window).on('storage focus pageshow', () => project.followOtherTabs());
  $('#tools').prop('hidden', false);
  followStepAddress(project);
}

loadPart<StepPlan[]>('steps.js').then(start, ({ message }) => notify(message));
