import type { JSX } from 'preact';
import type { Choice } from '../../../checker/Course';
import {
  readChoices,
  withChoice,
  withFirstPredictions,
} from '../../../coursework/choices';
import { useEmitter } from '../../shared/components/hooks';
import { Prose } from '../../shared/components/Prose';
import type { Lab } from '../Lab';

/** Lists in the editor's place. What is chosen is written into the code. */
export function PredictionLists({ lab }: { lab: Lab }): JSX.Element {
  useEmitter(lab.filesChanged);
  const { predictions = [] } = lab.exercise;
  const chosen = readChoices(predictions, lab.files);

  function choose(key: string, choice?: Choice): void {
    const files = withChoice(lab.files, key, choice);
    lab.edit(
      lab.paper ? files : withFirstPredictions(predictions, files),
      'fill',
    );
  }

  const rows = predictions.map(({ key, question, choices }, index) => (
    <>
      {question !== predictions[index - 1]?.question && (
        <Prose text={question} />
      )}
      <label class="prediction" translate={false}>
        <code>{key}</code>
        <select
          value={String(chosen[key] ?? '')}
          onChange={({ currentTarget }) =>
            choose(key, choices[currentTarget.selectedIndex - 1])
          }
        >
          <option value="">Choose…</option>
          {choices.map(String).map((choice) => (
            <option value={choice}>{choice}</option>
          ))}
        </select>
      </label>
    </>
  ));
  return (
    <div id="predictions" class="prose">
      {rows}
    </div>
  );
}
