// Papers and keys for a room with no computers.
import { diffLines } from 'diff';
import type { JSX } from 'preact';
import type { Files, Prediction } from '../../../checker/Course';
import { readChoices } from '../../../coursework/choices';
import type { Draft } from '../../../coursework/papers/Draft';
import { draftsOf } from '../../../coursework/papers/exercises';
import type { Paper } from '../../../coursework/papers/Paper';
import {
  CodeBlock,
  FileListing,
  Prose,
  TextBlock,
} from '../../shared/components/Prose';

/** How the checker shares out each point, for marking by hand. */
const shares: Record<string, string> = {
  predict: '0.2 for each.',
  move: '0.2 for each direction with just these squares, and 0.2 more if the move works in all four.',
  turn: '0.5 for each way.',
  fault:
    '1 for any fix that keeps all three rules, and 0.5 if it breaks another.',
};

export function PaperSheet({ paper }: { paper: Paper }): JSX.Element {
  const question = (
    { readme, starter, task }: Draft,
    number: number,
  ): JSX.Element => (
    <>
      <Prose text={readme.replace(/^# /, `# ${number}. `)} />
      {task.family === 'predict' ? (
        task.questions.map(boxes)
      ) : (
        <FileListing files={withRoom(starter)} />
      )}
    </>
  );
  return sheet(paper, 'A test on inheritance', question, 'questions');
}

export function KeySheet({ paper }: { paper: Paper }): JSX.Element {
  return sheet(paper, 'Key to the test', (draft, number) => (
    <>
      <Prose text={`# ${number}. ${draft.title}`} />
      {keyTo(draft)}
    </>
  ));
}

function sheet(
  paper: Paper,
  title: string,
  content: (draft: Draft, number: number) => JSX.Element,
  style?: string,
): JSX.Element {
  return (
    <article class={style}>
      <h2>
        {title}: {paper.name}
      </h2>
      <p>Six questions of one point each, for about 40 minutes.</p>
      {Object.values(draftsOf(paper)).map((draft, at) => (
        <div class="prose">
          {/* Loose pages must find their way back. */}
          <p class="hint owner">{paper.name}</p>
          {content(draft, at + 1)}
        </div>
      ))}
    </article>
  );
}

/** Space to write in, in place of the imports and the second picture. */
function withRoom(starter: Files): Files {
  const [[path, text]] = Object.entries(starter);
  const room = text
    .slice(text.indexOf('export'))
    .replace(/(TODO.*)\n.*/, `$1${'\n'.repeat(11)}`);
  return { [path]: room };
}

function boxes({ key, question, choices }: Prediction): JSX.Element {
  return (
    <div class="boxes">
      <p>
        <code>{key}</code> {question}
      </p>
      {choices.map((choice) => (
        <span>☐ {`${choice}`}</span>
      ))}
    </div>
  );
}

function keyTo(draft: Draft): JSX.Element[] {
  const { kind, task, starter, solution, explanation } = draft;
  if (task.family === 'predict') {
    const chosen = Object.entries(readChoices(task.questions, solution));
    const lines = chosen.map(([key, choice]) => `${key}: ${choice}`);
    return [
      <TextBlock text={lines.join('\n')} />,
      <Prose text={shares.predict} />,
    ];
  }
  const [before, after] = [starter, solution].map((f) => Object.values(f)[0]);
  const lines = diffLines(before, after).flatMap(({ added, value }) =>
    added ? value.replace(/^ {2}/gm, '') : [],
  );
  const marks = shares[kind] ?? `${explanation} ${shares.fault}`;
  return [<CodeBlock code={lines.join('')} />, <Prose text={marks} />];
}
