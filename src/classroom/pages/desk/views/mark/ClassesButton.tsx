import type { JSX } from 'preact';
import { printable } from '../../../../checker/verdictText';
import type { RowCell } from '../../../../grading/Row';
import { Button } from '../../../shared/components/Button';
import {
  ClassDiagram,
  isWorthDrawing,
} from '../../../shared/components/ClassDiagram';
import { closeDialog } from '../../../shared/components/Dialog';
import type { Desk } from '../../Desk';
import { openScreen } from '../dialogs';

/** Shows a student's classes. Pressing one goes to its code. */
export function ClassesButton(props: {
  desk: Desk;
  cell: RowCell;
}): JSX.Element | null {
  const { exercise, files } = props.cell;
  if (!files || !isWorthDrawing(exercise, files)) return null;
  const [checker] = props.desk.workers.checkers;
  const show = (): void =>
    openScreen(
      'Their classes',
      <ClassDiagram checker={checker} files={files} onOpen={showCode} />,
    );
  return <Button onClick={show}>Classes</Button>;
}

function showCode(file: string, line: number): void {
  closeDialog();
  const listing = [...document.querySelectorAll('.panes details')].find(
    (each) => each.querySelector('code')?.textContent === printable(file),
  );
  listing?.setAttribute('open', '');
  const code = listing?.querySelector('pre');
  code?.focus({ preventScroll: true });
  code?.children[line - 1]?.scrollIntoView({ block: 'start' });
}
