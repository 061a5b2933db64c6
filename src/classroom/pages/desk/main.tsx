import { render } from 'preact';
import { CheckerClient } from '../../checker/worker/CheckerClient';
import type { LabContent } from '../../coursework/site/labSite';
import type { TutorialJudge } from '../../tutorial/TutorialJudge';
import { attempt, messageOf } from '../shared/components/attempt';
import { askBeforeLeaving } from '../shared/askBeforeLeaving';
import { loadPart } from '../shared/parts';
import { startWorker } from '../shared/startWorker';
import { openJudge } from '../shared/tutorial/openJudge';
import { addressChanged } from './address';
import { OwnExercises } from './authoring/OwnExercises';
import { DeskStore } from './DeskStore';
import { Grader } from './Grader';
import { DeskDatabase } from './storage/DeskDatabase';
import { indexedDbStore } from './storage/KeyValueStore';
import { DeskPage } from './views/DeskPage';

const name = 'falling-classes-desk';

async function start(): Promise<void> {
  const { course } = await loadPart<LabContent>('course.js');
  const isFromDisk = location.protocol === 'file:';
  const store = new DeskStore(
    new DeskDatabase(indexedDbStore(name), isFromDisk),
  );
  await attempt(() => store.open(course));

  // Each starts its worker only when it is first asked something.
  const checkers = Array.from(
    { length: workerCount() },
    () => new CheckerClient(course, startWorker),
  );
  let judge: Promise<TutorialJudge> | undefined;
  const workers = {
    version: window.fallingClassesBuild,
    checkers,
    judge: () => (judge ??= openJudge()),
  };
  const grader = new Grader(store, course, workers);
  const ownExercises = new OwnExercises(store, course, checkers[0]);

  const otherTabs = new BroadcastChannel(name);
  store.written.on(() => otherTabs.postMessage('written'));
  otherTabs.addEventListener('message', () => store.sync());
  // From disk, some browsers pass no messages between tabs.
  addEventListener('focus', () => store.sync());
  addEventListener('hashchange', () => addressChanged.emit());
  askBeforeLeaving(() => store.hasUnstored);

  document.querySelector('#loading')?.remove();
  const desk = { course, store, workers, grader, ownExercises };
  render(<DeskPage desk={desk} />, document.querySelector('#desk') as Element);
}

/** A worker takes some 300 MB, and a school's laptop has little to spare. */
function workerCount(): number {
  const gigabytes = Reflect.get(navigator, 'deviceMemory') ?? 8;
  const cores = navigator.hardwareConcurrency || 2;
  return Math.min(cores, Math.ceil(gigabytes / 2), 4);
}

start().catch((error: unknown) => {
  document.querySelector('#loading')?.replaceChildren(messageOf(error));
});
