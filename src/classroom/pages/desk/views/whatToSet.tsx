// The controls that say what an assignment sets.
import type { JSX } from 'preact';
import type { Assignment } from '../../../coursework/Assignment';
import type { StepRange } from '../../../tutorial/HomeworkMark';
import { Button } from '../../shared/components/Button';
import { useLoaded } from '../../shared/components/hooks';
import { loadPart } from '../../shared/parts';
import type { Desk } from '../Desk';
import { Checkbox, Select } from './controls';
import type { SelectChoice } from './controls';

/** What each form of Set work is given. */
export interface SetWorkProps {
  desk: Desk;
  title: string;
  /** Called once its file is saved. */
  onSet(assignment: Assignment, word?: string): void;
}

export function ExerciseTicks(props: {
  labels: [id: string, label: string][];
  ticked: string[];
  onChange(ticked: string[]): void;
}): JSX.Element {
  const { labels, ticked, onChange } = props;
  const tick = (id: string, isOn: boolean): void =>
    onChange(isOn ? [...ticked, id] : ticked.filter((each) => each !== id));
  return (
    <>
      <div class="ticks" role="group" aria-label="Exercises">
        {labels.map(([id, label]) => (
          <Checkbox
            key={id}
            label={label}
            checked={ticked.includes(id)}
            onChange={(isOn) => tick(id, isOn)}
          />
        ))}
      </div>
      <p class="buttons">
        <Button class="link" onClick={() => onChange(labels.map(([id]) => id))}>
          Tick all
        </Button>
        <Button class="link" onClick={() => onChange([])}>
          Tick none
        </Button>
      </p>
    </>
  );
}

/** A step of 0 is one that is still to be chosen. */
export function StepBoxes(props: {
  steps: StepRange;
  onChange(steps: StepRange): void;
}): JSX.Element {
  const { steps, onChange } = props;
  const { value: texts = {} } = useLoaded(
    () => loadPart<object>('texts.js'),
    [],
  );
  const choices = Object.keys(texts).map((step): SelectChoice => [
    step,
    step === '0' ? '–' : step,
  ]);
  const box = (label: string, end: keyof StepRange): JSX.Element => (
    <Select
      label={label}
      value={`${steps[end]}`}
      choices={choices}
      onChange={(step) => onChange({ ...steps, [end]: Number(step) })}
    />
  );
  return (
    <p class="buttons">
      {box('From step', 'first')}
      {box('To step', 'last')}
    </p>
  );
}
