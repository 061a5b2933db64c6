import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../shared/components/Button';
import { useEmitter } from '../../shared/components/hooks';
import { Notices } from '../../shared/components/Notices';
import { addressChanged, addressParts } from '../address';
import { OwnExercisesPage } from '../authoring/OwnExercisesPage';
import type { Desk } from '../Desk';
import { LessonsPage } from '../lessons/LessonsPage';
import { news } from '../news';
import { AssignmentPage } from './assignment/AssignmentPage';
import { ClassesPage } from './ClassesPage';
import { ClassPage } from './ClassPage';
import { DropAnywhere } from './DropDialog';
import { SetWorkPage } from './SetWorkPage';
import { StorageNotice } from './StorageNotice';

const places: Record<
  string,
  { title: string; Page(props: { desk: Desk }): JSX.Element }
> = {
  classes: { title: 'Classes', Page: ClassPages },
  lessons: { title: 'Lessons', Page: LessonsPage },
  set: { title: 'Set work', Page: SetWorkPage },
  own: { title: 'Your exercises', Page: OwnExercisesPage },
};

export function DeskPage({ desk }: { desk: Desk }): JSX.Element {
  useEmitter(desk.store.changed, desk.grader.changed, addressChanged);
  const [wanted] = addressParts();
  const open = Object.hasOwn(places, wanted) ? wanted : 'classes';
  const { Page } = places[open];
  return (
    <>
      <header>
        <h1>Teacher’s desk</h1>
        <nav id="places" class="links" aria-label="Places">
          {Object.entries(places).map(([id, { title }]) => (
            <a href={`#${id}`} aria-current={id === open ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <Notices>
        <StorageNotice store={desk.store} />
      </Notices>
      <main>
        <Page desk={desk} />
      </main>
      {open !== 'own' && <DropAnywhere desk={desk} />}
      <News desk={desk} />
    </>
  );
}

/** An address of something that has gone shows what it was in. */
function ClassPages({ desk }: { desk: Desk }): JSX.Element {
  const { classes, assignments } = desk.store.data;
  const [, classId, assignmentId] = addressParts();
  if (Object.hasOwn(assignments, assignmentId)) {
    const own = assignments[assignmentId];
    return <AssignmentPage key={own.id} desk={desk} own={own} />;
  }
  if (Object.hasOwn(classes, classId)) {
    return <ClassPage key={classId} desk={desk} stored={classes[classId]} />;
  }
  return <ClassesPage desk={desk} />;
}

function News({ desk: { store } }: { desk: Desk }): JSX.Element {
  const [text, setText] = useState('');
  const [dismissed, dismiss] = useState<unknown>();
  useLayoutEffect(() => news.on(setText), []);
  useLayoutEffect(() => addressChanged.on(() => setText('')), []);
  useLayoutEffect(() => setText(''), [store.undoable]);
  const undoable = store.undoable === dismissed ? undefined : store.undoable;
  return (
    <div id="news" role="status">
      {text && <p>{text}</p>}
      {undoable && (
        <p>
          <span>{undoable.text}</span>
          <Button onClick={() => store.undo()}>Undo</Button>
          <Button aria-label="Hide this" onClick={() => dismiss(undoable)}>
            ✕
          </Button>
        </p>
      )}
    </div>
  );
}
