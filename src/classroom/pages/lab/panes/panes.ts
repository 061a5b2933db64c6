import type { FunctionComponent } from 'preact';
import { isWorthDrawing } from '../../shared/components/ClassDiagram';
import type { Lab } from '../Lab';
import type { LabScreen } from '../LabScreen';
import { BaseClassPane } from './BaseClassPane';
import { ClassesPane } from './ClassesPane';
import { HintsPane } from './HintsPane';
import { SolutionPane } from './SolutionPane';
import { StartPane } from './StartPane';
import { TaskPane } from './TaskPane';
import { TryItPane } from './TryItPane';

interface Pane {
  id: string;
  label: string;
  /**
   * It is drawn on `lab.changed`, and made anew for each exercise. To follow
   * each key too, it calls `useEmitter(lab.filesChanged)`.
   */
  View: FunctionComponent<{ screen: LabScreen }>;
  /** Without this, it is always among the tabs. */
  isWanted?(lab: Lab): boolean;
}

/** What can stand beside the editor, in the order of the tabs. */
export const panes: Pane[] = [
  { id: 'start', label: 'Start here', View: StartPane },
  { id: 'task', label: 'Task', View: TaskPane },
  {
    id: 'hints',
    label: 'Hints',
    View: HintsPane,
    isWanted: ({ exercise }) => exercise.hints.length > 0,
  },
  { id: 'source', label: 'Base class', View: BaseClassPane },
  {
    id: 'classes',
    label: 'Classes',
    View: ClassesPane,
    isWanted: (lab) => !lab.paper && isWorthDrawing(lab.exercise, lab.files),
  },
  {
    id: 'solution',
    label: 'Solution',
    View: SolutionPane,
    isWanted: ({ exercise }) => exercise.answers !== undefined,
  },
  {
    id: 'try',
    label: 'Try it',
    View: TryItPane,
    isWanted: ({ exercise }) => exercise.playable,
  },
];
