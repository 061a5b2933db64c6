import type { JSX } from 'preact';
import { inventedPieces, whyCards } from '../../../../grading/report/sections';
import { TeachAgain } from '../../../../grading/report/TeachAgain';
import { Button } from '../../../shared/components/Button';
import { openScreen } from '../dialogs';
import type { ResultsProps } from './AssignmentProps';

/** The report's views of what the class has and has not understood. */
export function TeachTab({ results: { checked } }: ResultsProps): JSX.Element {
  const project = (): void =>
    openScreen(
      'What to look at again',
      <div class="report projected">
        <TeachAgain {...checked} hasNames={false} />
      </div>,
    );
  const whys = whyCards(checked);
  const pieces = inventedPieces(checked);
  return (
    <div class="report teach">
      <div class="bar heading">
        <h2>What to teach again</h2>
        <Button onClick={project}>
          Show it on the projector, with no names
        </Button>
      </div>
      <TeachAgain {...checked} hasNames />
      {whys.length > 0 && <h2>Answers to “why”</h2>}
      {whys}
      {pieces.length > 0 && <h2>Invented pieces</h2>}
      {pieces}
    </div>
  );
}
