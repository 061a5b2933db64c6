// The parts of a verdict. They belong in an element of class `findings`.
import type { ComponentChildren, JSX } from 'preact';
import { panelsOf } from '../../../../contract/Failure';
import type { Failure, Place } from '../../../../contract/Failure';
import type { Scene } from '../../../../contract/Scene';
import { count } from '../../../checker/count';
import type {
  CheckResult,
  Fix,
  MutantReport,
  TypeProblem,
  Verdict,
} from '../../../checker/Verdict';
import { fixOutcome, mutantsSentence } from '../../../checker/verdictText';
import { Button } from './Button';
import { Folded } from './Folded';
import { LineDiff } from './LineDiff';
import { Picture, TextBlock } from './Prose';

/** What the reader may do about a finding. Each has a button only if given. */
export interface FindingActions {
  onGoTo?: (place: Place & { column?: number }) => void;
  onFix?: (fix: Fix) => void;
  onShowMe?: (scene: Scene) => void;
}

type With<Props> = Props & FindingActions;

/** "No type errors", "1 type error". */
export function typeErrorsText({ length }: TypeProblem[]): string {
  return length === 0 ? 'No type errors' : count(length, 'type error');
}

export function VerdictFindings({
  verdict,
  ...actions
}: With<{ verdict: Verdict }>): JSX.Element {
  const { fix, error, checks, reveal, shapes, output, notes } = verdict;
  return (
    <>
      {fix && <Typos fix={fix} outcome={fixOutcome(fix)} {...actions} />}
      <TypeErrors errors={(fix ?? verdict).typeErrors} {...actions} />
      {error && (
        <VerdictPart title="The code did not run to the end">
          <FailureView
            failure={{ headline: error.message, place: error.place }}
            {...actions}
          />
        </VerdictPart>
      )}
      {/* A note may be the cause of the failures, so it comes before them. */}
      {notes && notes.length > 0 && (
        <VerdictPart title="Notes" class="wide notes">
          {notes.map((note) => (
            <p>{note}</p>
          ))}
        </VerdictPart>
      )}
      {checks.length > 0 && (
        <VerdictPart title={fix ? 'Checks of the fixed copy' : 'Checks'}>
          <CheckList checks={checks} {...actions} />
        </VerdictPart>
      )}
      {verdict.mutants && <Mutants report={verdict.mutants} {...actions} />}
      {reveal && (
        <VerdictPart title="What really happens" class="wide">
          <TextBlock text={reveal} />
        </VerdictPart>
      )}
      {shapes && shapes.length > 0 && (
        <VerdictPart title="Your piece">
          <Picture panels={panelsOf(shapes)} />
        </VerdictPart>
      )}
      {output && (
        <VerdictPart title="Your code printed">
          <TextBlock text={output.trimEnd()} />
        </VerdictPart>
      )}
    </>
  );
}

export function VerdictPart(props: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={props.class}>
      <h3>{props.title}</h3>
      {props.children}
    </div>
  );
}

/** Each typo as its line before and after, and the button that fixes all. */
export function Typos({
  fix,
  outcome,
  onFix,
  onGoTo,
}: With<{ fix: Fix; outcome?: string }>): JSX.Element {
  const lines = (text: string): string[] => text.match(/\S.*/g) ?? [];
  return (
    <div class="fix wide">
      {fix.typos.map((typo) => (
        <>
          <div>
            <PlaceLink place={typo} onGoTo={onGoTo} />: {typo.words}.
          </div>
          <LineDiff removed={lines(typo.before)} added={lines(typo.after)} />
        </>
      ))}
      <p class="buttons">
        {onFix && (
          <Button class="primary" onClick={() => onFix(fix)}>
            Fix it
          </Button>
        )}
        <span>{outcome}</span>
      </p>
    </div>
  );
}

export function TypeErrors({
  errors,
  onGoTo,
}: With<{ errors: TypeProblem[] }>): JSX.Element | null {
  if (errors.length === 0) return null;
  return (
    <VerdictPart title="Type errors">
      {errors.map((error) => (
        <div class="problem">
          <div class="words">
            <PlaceLink place={error} onGoTo={onGoTo} />
            {error.plain && <p>{error.plain}</p>}
            <p class="compiler" translate={false}>
              {error.message}
              {error.code > 0 && ` (TS${error.code})`}
            </p>
          </div>
        </div>
      ))}
    </VerdictPart>
  );
}

function Mutants({
  report,
  onGoTo,
}: With<{ report: MutantReport }>): JSX.Element {
  const missed = report.missed.map(({ diff, ...place }) => (
    <>
      <PlaceLink place={place} onGoTo={onGoTo} />
      <TextBlock text={diff} />
    </>
  ));
  return (
    <VerdictPart title="Mutants" class="wide">
      <p>{mutantsSentence(report)}</p>
      {missed.length > 0 && (
        <Folded summary={`See the ${missed.length} missed`}>{missed}</Folded>
      )}
    </VerdictPart>
  );
}

/** Failures lead, and only the first starts unfolded: one thing at a time. */
function CheckList({
  checks,
  ...actions
}: With<{ checks: CheckResult[] }>): JSX.Element {
  const items = [
    ...checks.filter(({ status }) => status === 'failed'),
    ...checks.filter(({ status }) => status !== 'failed'),
  ].map(({ name, status, failure }, index) => {
    const line = <CheckLine name={name} status={status} />;
    return (
      <li class={status} key={`${index} ${name}`}>
        {failure ? (
          <Folded summary={line} startsOpen={index === 0}>
            <FailureView failure={failure} {...actions} />
          </Folded>
        ) : (
          <p>{line}</p>
        )}
      </li>
    );
  });
  return <ul class="checks">{items}</ul>;
}

const signs = { passed: '✓', failed: '✕', skipped: '–' };

function CheckLine({
  name,
  status,
}: Pick<CheckResult, 'name' | 'status'>): JSX.Element {
  return (
    <>
      <span class="mark" aria-hidden="true">
        {signs[status]}
      </span>
      <span class="unseen">{status}: </span>
      <span>{status === 'skipped' ? `${name} (not checked)` : name}</span>
    </>
  );
}

export function FailureView({
  failure,
  onGoTo,
  onShowMe,
}: With<{ failure: Failure }>): JSX.Element {
  const { headline, place, picture, advice, scene } = failure;
  const showMe = scene && onShowMe && (
    <Button class="show-me" onClick={() => onShowMe(scene)}>
      Show me
    </Button>
  );
  return (
    <div class="problem">
      <div class="words">
        {place && <PlaceLink place={place} onGoTo={onGoTo} />}
        <p>{headline}</p>
        {advice && <p class="advice">{advice}</p>}
      </div>
      {(picture || showMe) && (
        <div class="evidence">
          {picture && <Picture panels={picture} />}
          {showMe}
        </div>
      )}
    </div>
  );
}

export function PlaceLink({
  place,
  onGoTo,
}: With<{ place: Place }>): JSX.Element {
  const label = `${place.file}, line ${place.line}`;
  if (!onGoTo) return <span class="hint">{label}</span>;
  return (
    <Button class="link" onClick={() => onGoTo(place)}>
      {label}
    </Button>
  );
}
