import { render } from 'preact';
import type { StepTexts } from '../../tutorial/homework';
import { listingsOf } from '../../tutorial/listings';
import { stepsOf } from '../../tutorial/steps';
import type { StepPlan } from '../../tutorial/steps';
import { attempt } from '../shared/components/attempt';
import { closeDialog } from '../shared/components/Dialog';
import { Notices } from '../shared/components/Notices';
import { loadPart } from '../shared/parts';
import { startShell } from '../shared/shell/Shell';
import { tutorialArea } from '../shared/storage/areas';
import { openSession, openStore } from '../shared/storage/openSession';
import {
  hasStep,
  homework,
  isKeptApart,
  keepLinksOnPage,
  stepInAddress,
} from './address';
import { Project } from './Project';
import { projectLoader } from './projectLoader';
import { readingPlace } from './readersNotes';
import { positionInText } from './views/useReadingPlace';
import { TutorialPage } from './views/TutorialPage';
import { Workbench } from './Workbench';

const staticPage = document.getElementById('page');
const ownArticle = document.querySelector('article');
const ownStep = Number(ownArticle?.dataset.step);
const root = document.createElement('div');

async function textOf(step: number): Promise<string> {
  if (step === ownStep && ownArticle?.innerHTML) return ownArticle.innerHTML;
  return (await loadPart<StepTexts>('texts.js'))[step];
}

async function start(): Promise<void> {
  const [store, plans] = await Promise.all([
    openStore(),
    loadPart<StepPlan[]>('steps.js'),
  ]);
  const session = await openSession(store, tutorialArea);
  const steps = stepsOf(plans);
  let bench: Workbench | undefined;
  const loader = projectLoader(session, () => bench?.project);

  function wantedStep(): number {
    const last = readingPlace(session.work)?.step;
    const usual = last && hasStep(last) ? last : homework?.first;
    return stepInAddress(steps.length) ?? (homework ? Number(usual) : ownStep);
  }

  async function showStep(): Promise<void> {
    const number = wantedStep();
    const html = await textOf(number);
    if (number !== wantedStep()) return;
    const step = steps[number - 1];
    const before = steps[number - 2]?.files ?? {};
    bench?.project.open(
      step,
      step ? listingsOf(plans[number - 1], before) : [],
    );
    // The reader may have begun to read while the scripts loaded.
    const position = staticPage?.isConnected ? positionInText() : 0;
    staticPage?.remove();
    root.id = 'page';
    const text = { number, html, position };
    render(
      <TutorialPage key={bench} {...{ session, bench, loader, text }} />,
      root,
    );
  }

  /** Each student gets a new editor, whose undo knows nobody else's code. */
  function showStudent(): Promise<void> {
    bench?.project.close();
    bench = session.work && new Workbench(new Project(steps, session.work));
    return attempt(showStep);
  }

  startShell(session);
  session.changed.on(showStudent);
  // Turning to another page would lose whatever is not stored.
  keepLinksOnPage(() => session.store.isWorkAtRisk);
  addEventListener('popstate', () => bench?.stop());
  addEventListener('hashchange', () => {
    closeDialog();
    attempt(showStep);
  });
  await showStudent();
}

if (isKeptApart && ownStep > 0) {
  location.replace(`index.html#step-${ownStep}`);
} else {
  // Until the page is drawn, this shows why it could not be.
  staticPage?.before(root);
  render(<Notices />, root);
  attempt(start);
}
