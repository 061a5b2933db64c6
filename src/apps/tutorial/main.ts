import $ from 'jquery/slim';
import { isTutorialFile } from '../../course/tutorial/journey';
import type { StepPlan } from '../../course/tutorial/steps';
import { notify } from '../../ui/notices';
import { advice } from '../shared/parts';
import { split } from '../shared/split';
import { openNotebook } from '../shared/storage/Notebook';
import { showSaving } from '../shared/storage/saving';
import { Checkup } from './Checkup';
import { Project, projectId } from './Project';
import { followAddress } from './views/address';
import { showBearings } from './views/bearings';
import { offerCopying } from './views/copy';
import { showFiles } from './views/files';
import { offerGame } from './views/game';
import { offerHandIn } from './views/handIn';
import { showListings } from './views/listings';
import { offerLoading } from './views/load';
import { showVerdict } from './views/verdict';

function start(plans: StepPlan[]): void {
  const project = new Project(plans, openNotebook('tutorial', isTutorialFile));
  project.on(['open'], () => $('#bench').prop('hidden', !project.step));
  const checkup = new Checkup(project);

  const goTo = showFiles(project, checkup);
  showListings(project, goTo);
  showVerdict(project, checkup, goTo);
  showBearings(project);
  offerCopying();
  offerGame(project, checkup);
  offerHandIn(project);
  offerLoading(project);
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
  followAddress(project);
}

if (window.fallingClassesSteps) start(window.fallingClassesSteps);
else notify(`steps.js could not be loaded. ${advice}`);
