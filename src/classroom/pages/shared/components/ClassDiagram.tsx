import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ClassModel } from '../../../../diagram/ClassModel';
import { drawClasses } from '../../../../diagram/drawClasses';
import { isTestFile } from '../../../checker/answerFiles';
import type { Exercise, Files } from '../../../checker/Course';
import type { CheckerClient } from '../../../checker/worker/CheckerClient';
import { messageOf } from './attempt';

/** So that the worker is not asked at every key. */
const typingPause = 250;

interface ClassDiagramProps {
  checker: Pick<CheckerClient, 'ask'>;
  files: Files;
  /** With this, the classes that are in the files can be pressed. */
  onOpen?(file: string, line: number): void;
}

/** By a glance at the text, since no tab should wait for the compiler. */
export function isWorthDrawing(exercise: Exercise, files: Files): boolean {
  const declaration = /^ *(export |default |abstract )*(class|interface) /gm;
  const found = Object.values(files).join('\n').match(declaration) ?? [];
  return exercise.isProject || found.length > 1;
}

/** The classes in some files. The last picture stays while they are edited. */
export function ClassDiagram(props: ClassDiagramProps): JSX.Element {
  const { checker, onOpen } = props;
  const files = Object.fromEntries(
    Object.entries(props.files).filter(([path]) => !isTestFile(path)),
  );
  const [model, setModel] = useState<ClassModel>();
  const [problem, setProblem] = useState('');

  useEffect(() => {
    let isWanted = true;
    async function read(): Promise<void> {
      try {
        const found = await checker.ask('classModel', files);
        if (!isWanted) return;
        setModel(found);
        setProblem('');
      } catch (error) {
        if (isWanted) setProblem(messageOf(error));
      }
    }
    const timer = setTimeout(read, model ? typingPause : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(files)]);

  const isPressable = onOpen !== undefined;
  const __html = useMemo(
    () => (model ? drawClasses(model, { isPressable }) : ''),
    [model, isPressable],
  );

  function open(event: Event): void {
    const box = (event.target as Element).closest('[data-class]');
    const index = Number(box?.getAttribute('data-class'));
    const place = model?.classes[index]?.place;
    if (!place || !onOpen) return;
    event.preventDefault();
    onOpen(place.file, place.line);
  }

  if (problem)
    return (
      <p class="class-view bad">The classes could not be drawn. {problem}</p>
    );
  if (!model) return <p class="class-view hint">Drawing the classes…</p>;
  if (!__html)
    return <p class="class-view hint">There is no class to draw yet.</p>;
  return (
    <div class="class-view">
      <div
        class="classes"
        role="group"
        aria-label="Classes"
        tabIndex={0}
        translate={false}
        onClick={open}
        onKeyDown={(event) => ['Enter', ' '].includes(event.key) && open(event)}
        dangerouslySetInnerHTML={{ __html }}
      />
      <p class="hint">
        + public, # protected, - private. A hollow arrow points to a parent, and
        a dashed one to an interface. A diamond marks the class that holds
        another.
        {onOpen && ' Press a class to open it.'}
      </p>
    </div>
  );
}
