import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useEmitter } from '../../shared/components/hooks';
import type { Loader } from '../../shared/shell/LoadDialog';
import { Shell } from '../../shared/shell/Shell';
import { Splitter } from '../../shared/shell/Splitter';
import { WhoIsThere } from '../../shared/shell/WhoIsThere';
import type { StudentSession } from '../../shared/storage/StudentSession';
import { hasStep, homework } from '../address';
import type { Project } from '../Project';
import type { Workbench } from '../Workbench';
import { WhereYouAre } from './WhereYouAre';
import { BenchPanes } from './BenchPanes';
import { openHandIn } from './openHandIn';
import { ProjectButtons } from './ProjectButtons';
import { StepText } from './StepText';
import type { ShownText } from './StepText';

interface TutorialPageProps {
  session: StudentSession;
  /** There is none until it is known who is there. */
  bench?: Workbench;
  loader: Loader;
  text: ShownText;
}

export function TutorialPage(props: TutorialPageProps): JSX.Element {
  const { session, bench, loader, text } = props;
  const project = bench?.project;
  useEmitter(...(project ? [project.changed] : []));
  const [left, setLeft] = useState<string>();

  const actions = bench && {
    loader,
    onHandIn: () => openHandIn(session, bench.project),
    onSkip: project?.step && (() => bench.editor.focus()),
  };
  const navigation = (
    <>
      <nav id="links" aria-label="Site">
        {homework ? (
          <b>{homework.title}</b>
        ) : (
          <a href="../index.html">Falling Classes</a>
        )}
        <a href="index.html">Before you start</a>
        <a href="index.html#steps">All steps</a>
      </nav>
      {project && <ProjectButtons project={project} />}
    </>
  );
  const notices = project?.progressProblem && (
    <p>Your ticks cannot be read. {project.progressProblem}</p>
  );

  return (
    <Shell {...{ session, actions, navigation, notices }}>
      <main style={{ '--left': left }}>
        {!bench && <WhoIsThere session={session} />}
        <section id="reading" aria-label="Text" tabIndex={0}>
          {project && <WhereYouAre project={project} />}
          <StepText key={text.number} text={text} bench={bench} />
        </section>
        {bench && project?.step && (
          <>
            <Splitter
              between="columns"
              label="Between the text and the editor"
              onMove={setLeft}
            />
            <BenchPanes bench={bench} />
            <LastLinks project={project} number={text.number} />
          </>
        )}
      </main>
    </Shell>
  );
}

/** On a phone the way on comes after the editor, so that it is not missed. */
function LastLinks(props: { project: Project; number: number }): JSX.Element {
  const { project, number } = props;
  const isThere = (other: number): boolean =>
    other > 0 && other <= project.steps.length && hasStep(other);
  return (
    <nav id="last-links" class="turn" aria-label="Next and previous">
      {isThere(number - 1) && (
        <a rel="prev" href={`step-${number - 1}.html`}>
          ← Step {number - 1}
        </a>
      )}
      {isThere(number + 1) && (
        <a rel="next" href={`step-${number + 1}.html`}>
          Step {number + 1} →
        </a>
      )}
    </nav>
  );
}
