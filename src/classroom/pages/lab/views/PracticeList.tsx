import type { JSX } from 'preact';
import type { Exercise } from '../../../checker/Course';
import {
  anotherLike,
  practiceFamily,
} from '../../../coursework/papers/practice';
import { closeDialog } from '../../shared/components/Dialog';
import { idOfItem } from '../../shared/storage/areas';
import { passedReason } from '../../shared/storage/StudentWork';
import { localTimeText } from '../../shared/localTimeText';
import type { Lab } from '../Lab';

const titles: Record<string, string> = {
  finish: 'Finish this piece',
  fault: 'Find the fault',
};

/** The id of a new practice like this exercise, if there can be one. */
export function newPracticeId(exercise: Exercise): string | undefined {
  return anotherLike(exercise, Math.floor(Math.random() * 1e6));
}

/** The practice that the student has begun, the latest first. */
export function PracticeList({ lab }: { lab: Lab }): JSX.Element {
  const { work } = lab;
  const ids = new Set(work.items().map(idOfItem).filter(practiceFamily));
  const rows = [...ids].map((id) => {
    const items = work.items().filter((item) => idOfItem(item) === id);
    const versions = work.versions(...items);
    const hasPassed = versions.some(({ reason }) => reason === passedReason);
    return (
      <li class="version">
        <a href={`#${id}`} onClick={closeDialog}>
          {titles[practiceFamily(id) ?? ''] ?? 'Predict'}
        </a>
        <span>{hasPassed && 'Passed'}</span>
        <span class="hint">
          {localTimeText(work.present(...items)?.changedAt ?? 0)}
        </span>
      </li>
    );
  });
  return (
    <section id="practice">
      <h3>Your practice</h3>
      <p class="hint">
        “Another like this”, beside a verdict, makes a new exercise. It carries
        no marks.
      </p>
      <ul>{rows}</ul>
    </section>
  );
}
