import type { JSX } from 'preact';
import type { Fix } from '../../../checker/Verdict';
import type { StepVerdict } from '../../../tutorial/StepVerdict';
import { Button } from '../../shared/components/Button';
import {
  VerdictPart,
  TypeErrors,
  typeErrorsText,
  Typos,
} from '../../shared/components/Findings';
import type { FindingActions } from '../../shared/components/Findings';
import { useEmitter } from '../../shared/components/hooks';
import { TextBlock } from '../../shared/components/Prose';
import { VerdictPane } from '../../shared/shell/VerdictPane';
import { hasStep, homework } from '../address';
import type { Project } from '../Project';
import { forgetOwnLines, linesToPutBack } from '../readersNotes';
import type { StepFindings } from '../StepChecker';
import type { Workbench } from '../Workbench';
import { Differences, FailedTests } from './Differences';
import { GoalList, LeadingGoal } from './Goals';

/** The step's goals, and the first thing that stands in their way. */
export function StepVerdictPane({ bench }: { bench: Workbench }): JSX.Element {
  const { project, checker, editor } = bench;
  useEmitter(checker.changed);
  const { current, shown } = checker;
  const { typeErrors = [], fix, verdict } = shown;

  function onFix({ files, typos }: Fix): void {
    if (!checker.current.fix) {
      return project.setNews('Your code has changed. Wait for its verdict.');
    }
    project.change({ ...project.files, ...files });
    editor.goTo(typos[0]);
    project.setNews('Fixed. Ctrl+Z takes it back.');
  }
  const actions: FindingActions = {
    onFix,
    onGoTo: (place) => editor.goTo(place),
  };

  return (
    <VerdictPane
      {...headlineOf(shown)}
      isBusy={!current.verdict && !current.fault}
    >
      <div class="stack" data-typed={String(Boolean(current.typeErrors))}>
        {fix && typeErrors.length > 0 && <Typos fix={fix} {...actions} />}
        {verdict && <LeadingGoal verdict={verdict} {...actions} />}
        {verdict && <NextStepLink project={project} verdict={verdict} />}
        <OwnLines project={project} />
        <TypeErrors errors={typeErrors} {...actions} />
        {verdict?.tests && <FailedTests tests={verdict.tests} {...actions} />}
        {verdict && (
          <Differences differences={verdict.differences} {...actions} />
        )}
      </div>
      <GoalList goals={verdict?.goals ?? project.step?.goals ?? []} />
    </VerdictPane>
  );
}

function headlineOf({
  fault,
  verdict,
  typeErrors,
}: StepFindings): Record<'tone' | 'status' | 'summary', string> {
  if (fault) {
    const summary = `${fault} Press Check to try again.`;
    return { tone: 'fault', status: 'No verdict', summary };
  }
  const types = typeErrors ? typeErrorsText(typeErrors) : 'You need not wait.';
  const usual = typeErrors?.length ? 'failed' : 'untouched';
  if (!verdict) return { tone: usual, status: 'Checking…', summary: types };

  const { step, outcome, goals, tests } = verdict;
  const met = goals.filter(({ status }) => status === 'met').length;
  const facts = [`${met} of ${goals.length} goals`, types];
  if (tests) {
    const { length } = tests.failures;
    facts.push(
      `Tests: ${length ? `${length} failed, ` : ''}${tests.passed} passed`,
    );
  }
  const status = {
    done: `Step ${step} is done`,
    notDone: `Step ${step} is not done yet`,
    unsure: 'This check cannot tell',
  }[outcome];
  const tone = outcome === 'done' ? 'passed' : usual;
  return { tone, status, summary: facts.join('. ') };
}

function NextStepLink(props: {
  project: Project;
  verdict: StepVerdict;
}): JSX.Element | null {
  const { step, outcome } = props.verdict;
  if (outcome === 'notDone') return null;
  const next = step + 1;
  const hasNext = next <= props.project.steps.length && hasStep(next);
  return (
    <p>
      {outcome === 'done'
        ? 'Every goal is met. '
        : 'Press Run, and judge for yourself. '}
      {hasNext && <a href={`step-${next}.html`}>Go on to step {next}</a>}
      {!hasNext &&
        homework &&
        'This is the last step. Hand in gives you a file for your teacher.'}
      {!hasNext && !homework && (
        <a href="../lab/index.html#d1">Go on to the first design exercise</a>
      )}
    </p>
  );
}

/** The reader's own lines that a listing replaced, until they are put back. */
function OwnLines({ project }: { project: Project }): JSX.Element | null {
  const files = Object.entries(linesToPutBack(project));
  if (files.length === 0) return null;
  return (
    <VerdictPart title="Lines of yours to put back" class="own-lines">
      {files.map(([path, lines]) => (
        <>
          <p class="file-name">{path}</p>
          <TextBlock text={lines.join('\n')} />
        </>
      ))}
      <Button class="link" onClick={() => forgetOwnLines(project)}>
        I do not need them
      </Button>
    </VerdictPart>
  );
}
