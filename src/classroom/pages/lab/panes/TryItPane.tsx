import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { addressOf } from '../../../../contract/Scene';
import { sameFiles } from '../../../checker/answerFiles';
import type { Exercise, Files } from '../../../checker/Course';
import { Button } from '../../shared/components/Button';
import { useEmitter } from '../../shared/components/hooks';
import { ExerciseGame } from '../../shared/play/ExerciseGame';
import type { LabScreen } from '../LabScreen';
import { SaveGameButton } from '../views/SaveGameButton';

/** The game and its inspector, with the student's code. */
export function TryItPane({ screen }: { screen: LabScreen }): JSX.Element {
  const { lab, scene } = screen;
  useEmitter(lab.filesChanged);
  const [runs, setRuns] = useState(0);
  const { typed, fix, answers } = useMemo(() => {
    // The failures of an answer with typos are those of its fixed copy.
    const fix = scene && lab.verdicts.current(lab.exercise)?.fix;
    const files = { ...lab.files, ...fix?.files };
    const answers: [Exercise, Files][] = [[lab.exercise, files]];
    return { typed: lab.files, fix, answers };
  }, [runs, scene]);
  const isChanged = !sameFiles(typed, lab.files);

  return (
    <div id="try">
      <div class="bar">
        <p class="hint">
          {fix && 'This is the fixed copy. '}Tab leaves the game.
        </p>
        {lab.exercise.isProject && <SaveGameButton lab={lab} />}
        <Button
          id="run"
          class={isChanged ? 'primary' : undefined}
          onClick={() => setRuns(runs + 1)}
        >
          {isChanged ? 'Run with my changes' : 'Start again'}
        </Button>
      </div>
      <div id="stage">
        <ExerciseGame
          checker={lab.checker}
          answers={answers}
          address={scene && addressOf(scene)}
        />
      </div>
    </div>
  );
}
