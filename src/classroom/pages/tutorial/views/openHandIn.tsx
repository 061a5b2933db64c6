import type { JSX } from 'preact';
import { InputError } from '../../../coursework/InputError';
import { openDialog } from '../../shared/components/Dialog';
import { HandInDialog } from '../../shared/shell/HandInDialog';
import type { StudentSession } from '../../shared/storage/StudentSession';
import { hasStep, homework } from '../address';
import type { Project } from '../Project';

export function openHandIn(session: StudentSession, project: Project): void {
  if (!project.isBegun) throw new InputError('You have no work here yet.');
  const { passed } = project.progress;
  const earlier = passed
    ? `, also as it was at step ${passed.step}’s tick`
    : '';
  openDialog(
    <HandInDialog
      session={session}
      work={project.work}
      about={`One small file holds your project${earlier}.`}
      content={() => ({
        exercises: {},
        tutorial: { about: project.progress, files: project.files },
        assignment: homework,
      })}
    >
      <p>
        Your teacher sees which goals it meets, where you started, and which
        listings were made for you.
      </p>
      <StepsToDo project={project} />
    </HandInDialog>,
  );
}

/** The steps of the homework that will not earn all their marks. */
function StepsToDo({ project }: { project: Project }): JSX.Element {
  const { done, givenSteps, buttonSteps } = project.progress;
  const lines = project.steps
    .filter(({ number }) => homework && hasStep(number))
    .flatMap(({ number }) => {
      if (givenSteps.includes(number)) return `Step ${number} was skipped.`;
      if (buttonSteps.includes(number)) {
        return `Step ${number} was made by the button.`;
      }
      return done.includes(number) ? [] : `Step ${number} has no tick yet.`;
    });
  return <p class="bad">{lines.join(' ')}</p>;
}
