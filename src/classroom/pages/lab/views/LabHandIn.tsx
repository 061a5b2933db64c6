import type { JSX } from 'preact';
import { HandInDialog } from '../../shared/shell/HandInDialog';
import type { StudentSession } from '../../shared/storage/StudentSession';
import { labContent } from '../handIns';
import type { Lab } from '../Lab';
import { ResultsTable } from './ResultsTable';

export function LabHandIn(props: {
  session: StudentSession;
  lab: Lab;
}): JSX.Element {
  const { session, lab } = props;
  return (
    <HandInDialog
      session={session}
      work={lab.work}
      about="One small file holds all your answers."
      content={() => labContent(lab)}
    >
      <ResultsTable lab={lab} />
    </HandInDialog>
  );
}
