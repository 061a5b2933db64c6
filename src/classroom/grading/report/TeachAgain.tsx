import MarkdownIt from 'markdown-it';
import type { VNode } from 'preact';
import { count } from '../../checker/count';
import type { Exercise } from '../../checker/Course';
import { printable } from '../../checker/verdictText';
import { statusWords } from '../Row';
import type { RowCell, Row } from '../Row';
import { NameLinks } from './links';
import { mistakesIn } from './mistakes';
import type { Mistake } from './mistakes';
import { BoardPictures } from './pictures';
import type { ClassResults } from './sections';

/** Any HTML in its text stays text. */
const markdown = new MarkdownIt();
const [mostOpen, mostMistakes, mostNames] = [3, 3, 8];

interface Column {
  exercise: Exercise;
  column: number;
  rows: Row[];
  hasNames: boolean;
}

/** The exercises, beginning with the one that most students got wrong. */
export function TeachAgain(props: ClassResults & { hasNames: boolean }): VNode {
  const { rows, exercises, hasNames } = props;
  const all = exercises.map((exercise, column) => {
    return { exercise, column, rows, hasNames };
  });
  const ranked = all
    .filter((each) => !isFaultless(each))
    .sort((a, b) => numberWho('failed', b) - numberWho('failed', a));
  const passed = all.filter(isFaultless).map(({ exercise }) => exercise.label);
  return (
    <>
      <p class="quiet">
        First comes the exercise that the most students tried and did not pass.
        {hasNames && ' A name opens that student’s code.'}
      </p>
      {ranked.map((each, rank) => (
        <details
          key={each.exercise.id}
          class="card"
          open={rank < mostOpen && mistakesIn(rows, each.column).length > 0}
        >
          <summary>
            <h3>
              {each.exercise.label}. {each.exercise.title}
            </h3>
            <Tally {...each} />
          </summary>
          <Mistakes {...each} />
          <Explanation exercise={each.exercise} />
        </details>
      ))}
      {passed.length > 0 && (
        <p>Passed by all who handed it in: {passed.join(', ')}.</p>
      )}
    </>
  );
}

/** By the checker's verdict, whatever mark the teacher gave. */
function numberWho(
  status: RowCell['status'],
  { rows, column }: Column,
): number {
  const cells = rows.flatMap((row) => (row.isRead ? row.cells[column] : []));
  return cells.filter((cell) => (cell.verdict ?? cell).status === status)
    .length;
}

function isFaultless(column: Column): boolean {
  if (column.exercise.isProject) return false;
  const others = numberWho('failed', column) + numberWho('untouched', column);
  // A prediction that was put right is still a mistake to teach.
  const mistakes = mistakesIn(column.rows, column.column);
  return numberWho('passed', column) > 0 && others + mistakes.length === 0;
}

const projectWords = {
  ...statusWords,
  passed: 'with no errors',
  failed: 'with errors',
};

function Tally(column: Column): VNode {
  const words = column.exercise.isProject ? projectWords : statusWords;
  const tally = (['failed', 'untouched', 'missing', 'passed'] as const)
    .map((status) => ({ status, amount: numberWho(status, column) }))
    .filter(({ amount }) => amount > 0);
  return (
    <span class="tally">
      <span class="shares">
        {tally.map(({ status, amount }) => (
          <span class={status} style={{ flex: amount }} />
        ))}
      </span>
      {tally.map((t) => `${t.amount} ${words[t.status]}`).join(', ')}
    </span>
  );
}

function Mistakes(column: Column): VNode {
  const all = mistakesIn(column.rows, column.column);
  if (all.length === 0) return <p>No mistake was found.</p>;
  const rest = all.slice(mostMistakes);
  const list = (some: Mistake[]): VNode => (
    <ul class="mistakes">{some.map((each) => mistakeItem(each, column))}</ul>
  );
  return (
    <>
      {list(all.slice(0, mostMistakes))}
      {rest.length > 0 && (
        <details>
          <summary>{count(rest.length, 'rarer mistake')}</summary>
          {list(rest)}
        </details>
      )}
    </>
  );
}

function mistakeItem(mistake: Mistake, column: Column): VNode {
  const { headline, check, advice, picture, isExample } = mistake;
  const { exercise, rows, hasNames } = column;
  const students = mistake.students.map((at) => rows[at]);
  const more = students.length - mostNames;
  const shown = (text: string): string =>
    printable(hasNames ? text : withoutNames(text, students));
  const whose = hasNames ? students[0].name : 'one student';
  return (
    <li>
      <p class="amount">{count(students.length, 'student')}</p>
      <p>
        <b>{shown(headline)}</b>
      </p>
      {check && (
        <p>
          <small>Check: {check}</small>
        </p>
      )}
      {picture && isExample && (
        <p>
          <small>Their boards differ. This is from {whose}:</small>
        </p>
      )}
      {picture && <BoardPictures panels={picture} />}
      {advice && <p class="advice">{shown(advice)}</p>}
      {hasNames && (
        <p class="names">
          <NameLinks rows={students.slice(0, mostNames)} id={exercise.id} />
          {more > 0 && `and ${more} more`}
        </p>
      )}
    </li>
  );
}

function Explanation({ exercise }: { exercise: Exercise }): VNode | null {
  const explanation = exercise.answers?.explanation ?? exercise.hints[0] ?? '';
  const [idea] = explanation.split('\n\n');
  const more = explanation.slice(idea.length).trim();
  const prose = (text: string): VNode => (
    <div
      class="prose"
      dangerouslySetInnerHTML={{ __html: markdown.render(text) }}
    />
  );
  if (!idea) return null;
  return (
    <div class="explanation">
      <h4>How to explain it</h4>
      {prose(idea)}
      {more && (
        <details>
          <summary>More</summary>
          {prose(more)}
        </details>
      )}
    </div>
  );
}

/** A message may quote code in which a student used their own name. */
function withoutNames(text: string, rows: Row[]): string {
  const names = rows.flatMap(({ name }) => name.match(wordPattern) ?? []);
  const known = new Set(
    names
      .flatMap((word) => [word, `${word}s`])
      .map((word) => word.toLowerCase()),
  );
  return text.replace(wordPattern, (word) =>
    known.has(word.toLowerCase()) ? '…' : word,
  );
}

/** Finds `Ada` in `AdaPiece` too. */
const wordPattern = /\p{Lu}?\p{Ll}+|\p{Lu}{2,}(?!\p{Ll})|\p{Lo}+/gu;
