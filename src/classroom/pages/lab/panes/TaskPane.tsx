import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyAnswer, withWhyAnswer } from '../../../checker/why';
import { useEmitter } from '../../shared/components/hooks';
import { Prose } from '../../shared/components/Prose';
import { fullTitle } from '../address';
import type { Lab } from '../Lab';
import type { LabScreen } from '../LabScreen';
import { OtherStarterNote } from './OtherStarterNote';

export function TaskPane({ screen }: { screen: LabScreen }): JSX.Element {
  const { lab } = screen;
  const { exercise } = lab;
  const text = exercise.readme.replace(/^# (.*)/, (_, title) => {
    return `# ${fullTitle({ ...exercise, title })}`;
  });
  return (
    <div class="prose task">
      <OtherStarterNote lab={lab} />
      <Prose text={text} />
      {exercise.why && <WhyBox lab={lab} />}
    </div>
  );
}

/** The answer lives in the files, as the comment under the question. */
function WhyBox({ lab }: { lab: Lab }): JSX.Element {
  useEmitter(lab.filesChanged);
  const [typed, setTyped] = useState('');
  // The comment tidies spaces and lines, which must not happen under the keys.
  const stored = whyAnswer(lab.files);
  const isAsTyped =
    typed && whyAnswer(withWhyAnswer(lab.files, typed)) === stored;

  function onInput(text: string): void {
    setTyped(text);
    lab.edit(withWhyAnswer(lab.files, text), 'fill');
  }

  return (
    <>
      <h3>
        <label for="why">Why</label>
      </h3>
      <p id="why-question">{lab.exercise.why}</p>
      <textarea
        id="why"
        rows={4}
        aria-describedby="why-question"
        value={isAsTyped ? typed : stored}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <p class="hint">
        A sentence or two, for you and your teacher. The checker does not judge
        it. It is kept as a comment in your code.
      </p>
    </>
  );
}
