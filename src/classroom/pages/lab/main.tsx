import { render } from 'preact';
import { CheckerClient } from '../../checker/worker/CheckerClient';
import type { LabContent } from '../../coursework/site/labSite';
import { attempt } from '../shared/components/attempt';
import { Notices } from '../shared/components/Notices';
import { loadPart } from '../shared/parts';
import { startShell } from '../shared/shell/Shell';
import { startWorker } from '../shared/startWorker';
import { labArea, testArea } from '../shared/storage/areas';
import { openSession, openStore } from '../shared/storage/openSession';
import { followAddress } from './address';
import { Lab } from './Lab';
import { LabScreen } from './LabScreen';
import { labLoader } from './views/labLoader';
import { LabPage, WelcomePage } from './views/LabPage';

const root = document.createElement('div');
root.id = 'page';

async function start(): Promise<void> {
  const [store, { course, links, assignment }] = await Promise.all([
    openStore(),
    loadPart<LabContent>('course.js'),
  ]);
  // Unpacking the checker would hold up the page's first frame.
  const checker = new CheckerClient(course, (events) =>
    startWorker(events, frameShown()),
  );
  const test = assignment?.kind === 'test' ? assignment.test : undefined;
  const area = test ? testArea(test) : labArea;
  const session = await openSession(store, area, test);
  startShell(session);

  let screen: LabScreen | undefined;
  const loader = labLoader(session, () => screen);

  /** Each student gets a new editor, whose undo knows nobody else's code. */
  function showStudent(): void {
    screen?.lab.close();
    const { work } = session;
    screen = work && new LabScreen(new Lab(checker, work, assignment));
    render(null, root);
    if (screen) {
      followAddress(screen);
      render(<LabPage {...{ session, screen, links, loader }} />, root);
    } else {
      render(<WelcomePage {...{ session, assignment, links }} />, root);
    }
  }

  session.changed.on(showStudent);
  addEventListener('hashchange', () => screen && followAddress(screen));
  showStudent();
  // If it cannot start, the first verdict says so.
  checker.warmUp().catch(() => {});
}

function frameShown(): Promise<void> {
  return new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
}

document.getElementById('loading')?.replaceWith(root);
render(<Notices />, root);
attempt(start);
