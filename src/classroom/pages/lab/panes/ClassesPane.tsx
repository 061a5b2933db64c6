import type { JSX } from 'preact';
import { ClassDiagram } from '../../shared/components/ClassDiagram';
import { useEmitter } from '../../shared/components/hooks';
import type { LabScreen } from '../LabScreen';

/** The student's classes, as they type. */
export function ClassesPane({ screen }: { screen: LabScreen }): JSX.Element {
  const { lab } = screen;
  useEmitter(lab.filesChanged);
  return (
    <ClassDiagram
      checker={lab.checker}
      files={lab.files}
      onOpen={(file, line) => screen.goTo({ file, line })}
    />
  );
}
