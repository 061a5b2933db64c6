// One student's answer to one exercise.
import type { VNode } from 'preact';
import { count } from '../../checker/count';
import type { Files } from '../../checker/Course';
import { limits } from '../../checker/limits';
import { printable } from '../../checker/verdictText';
import type { HomeworkMark } from '../../tutorial/HomeworkMark';
import { stepMarkText } from '../../tutorial/homeworkText';
import { newLines } from '../newLines';
import type { RowCell } from '../Row';
import { publishedRuns } from './alike';
import { BoardPictures } from './pictures';

export function WhyAnswer({ cell }: { cell: RowCell }): VNode | null {
  if (!cell.exercise.why) return null;
  return (
    <>
      <h3>Why</h3>
      <p class="quiet">{cell.exercise.why}</p>
      <blockquote class="typed">
        {cell.verdict?.why ? <WhyWords cell={cell} /> : 'No answer.'}
      </blockquote>
    </>
  );
}

/** The student's words, with those of the published solution marked. */
export function WhyWords({ cell }: { cell: RowCell }): VNode {
  const runs = publishedRuns(cell);
  return (
    <>
      {runs.map(({ text, isPublished }) =>
        isPublished ? <mark>{printable(text)}</mark> : printable(text),
      )}
      {runs.some(({ isPublished }) => isPublished) && (
        <small> (The marked words are also in the published solution.)</small>
      )}
    </>
  );
}

/** The first goal that is not met, and then what each step earned. */
export function HomeworkGoals({ mark }: { mark: HomeworkMark }): VNode {
  const { earned, outOf, unsure, firstUnmet, steps } = mark;
  const { message = '', picture } = firstUnmet?.failure ?? {};
  return (
    <>
      <h3>
        {earned} of {count(outOf, 'goal')} count
      </h3>
      {unsure > 0 && (
        <p class="bad">
          {count(unsure, 'goal')} cannot be judged. Play it, and give the mark.
        </p>
      )}
      {firstUnmet && (
        <div class="card">
          <p>
            <b>First unmet, in step {firstUnmet.step}:</b>{' '}
            {firstUnmet.text.replaceAll('`', '')}
          </p>
          <p class="typed">{printable(message)}</p>
          {picture && <BoardPictures panels={picture} />}
        </div>
      )}
      {steps.map((step) => (
        <p>
          Step {step.step}: {stepMarkText(step)}
        </p>
      ))}
    </>
  );
}

/** The student's files, with their changes and the lines at fault marked. */
export function AnswerFiles({ cell }: { cell: RowCell }): VNode {
  const { exercise, files = {}, verdict } = cell;
  if (cell.homework) return <HomeworkFiles files={files} />;
  const { starter } = exercise;
  const places = [
    ...(verdict?.fix?.typos ?? []),
    ...((verdict?.fix ?? verdict)?.typeErrors ?? []),
    verdict?.error?.place,
    ...(verdict?.checks ?? []).map(({ failure }) => failure?.place),
  ];
  const paths = [...new Set([...Object.keys(starter), ...Object.keys(files)])];
  const shown = paths.filter((path) => path in files).slice(0, limits.files);
  const listings = shown.map((path) => {
    const isSame = files[path] === starter[path];
    return (
      <Listing
        path={path}
        text={files[path]}
        isOpen={!isSame || shown.length === 1}
        starter={starter[path] ?? ''}
        faults={places.flatMap((at) => (at?.file === path ? at.line : []))}
      />
    );
  });
  return <>{listings}</>;
}

/** It has no starter to differ from. Its code comes first, and is open. */
function HomeworkFiles({ files }: { files: Files }): VNode {
  const isCode = (path: string): boolean => /^src\/.*\.ts$/.test(path);
  const paths = Object.keys(files).sort();
  const ordered = [...paths.filter(isCode), ...paths.filter((p) => !isCode(p))];
  const listings = ordered.map((path) => (
    <Listing path={path} text={files[path]} isOpen={isCode(path)} />
  ));
  return <>{listings}</>;
}

function Listing(props: {
  path: string;
  text: string;
  isOpen: boolean;
  starter?: string;
  faults?: number[];
}): VNode {
  const { path, text, starter, faults = [] } = props;
  const shown = printable(text.slice(0, limits.fileCharacters));
  const lines = shown.trimEnd().split('\n');
  const isNew = starter === undefined ? [] : newLines(lines, starter);
  const note =
    text === starter ? 'as in the starter' : 'changed lines are highlighted';
  return (
    <details open={props.isOpen}>
      <summary>
        <code>{printable(path)}</code>{' '}
        {starter !== undefined && <span class="quiet">{note}</span>}
      </summary>
      <pre class="code" translate={false} tabIndex={0}>
        {lines.map((line, at) => {
          const Tag = isNew[at] ? 'ins' : 'span';
          const style = faults.includes(at + 1) ? 'fault' : undefined;
          return <Tag class={style}>{line}</Tag>;
        })}
      </pre>
      {text.length > limits.fileCharacters && 'The rest is left out.'}
    </details>
  );
}
