import MarkdownIt from 'markdown-it';
import { count } from '../../checker/count';
import type { Exercise } from '../../checker/Course';
import { statusWords } from '../Row';
import type { RowCell, Row } from '../Row';
import { Markup, markup, nameLinks } from './html';
import { mistakesIn } from './mistakes';
import type { Mistake } from './mistakes';
import { pictureMarkup } from './pictures';

const markdown = new MarkdownIt();
const [mostOpen, mostMistakes, mostNames] = [3, 3, 8];

interface Column {
  exercise: Exercise;
  column: number;
}

/** The exercises, beginning with the one that most students got wrong. */
export function teachAgain(
  rows: Row[],
  exercises: Exercise[],
  audience: 'teacher' | 'class' = 'teacher',
): Markup {
  const hasNames = audience === 'teacher';
  const all = exercises.map((exercise, column) => ({ exercise, column }));
  const number = ({ column }: Column, status: RowCell['status']): number =>
    rows.filter((row) => row.isRead && row.cells[column].status === status)
      .length;
  const isPassed = (each: Column): boolean =>
    number(each, 'passed') > 0 &&
    number(each, 'failed') + number(each, 'untouched') === 0;
  const ranked = all
    .filter((each) => !isPassed(each))
    .sort((a, b) => number(b, 'failed') - number(a, 'failed'));
  const passed = all.filter(isPassed).map(({ exercise }) => exercise.label);

  const lessons = ranked.map((each, rank) => {
    const { exercise } = each;
    const tally = (['failed', 'untouched', 'missing', 'passed'] as const)
      .map((status) => ({ status, amount: number(each, status) }))
      .filter(({ amount }) => amount > 0);
    const bar = tally.map(
      ({ status, amount }) =>
        markup`<span class="${status}" style="flex:${amount}"></span>`,
    );
    const words = tally.map((t) => `${t.amount} ${statusWords[t.status]}`);
    const isOpen = rank < mostOpen && number(each, 'failed') > 0;
    return markup`<details class="card" ${isOpen && 'open'}>
      <summary>
        <h3>${exercise.label}. ${exercise.title}</h3>
        <span class="tally"><span class="shares">${bar}</span>${words.join(', ')}</span>
      </summary>
      ${lesson(each, rows, hasNames)}
    </details>`;
  });
  return markup`<p class="quiet">First comes the exercise that the most
      students tried and did not pass. ${hasNames && "A name opens that student's code."}</p>
    ${lessons}
    ${passed.length > 0 && markup`<p>Passed by all who handed it in: ${passed.join(', ')}.</p>`}`;
}

function lesson(
  { exercise, column }: Column,
  rows: Row[],
  hasNames: boolean,
): Markup {
  const all = mistakesIn(rows, column);
  const shown = all.slice(0, mostMistakes);
  const rest = all.slice(mostMistakes);
  const list = (some: Mistake[]): Markup =>
    markup`<ul class="mistakes">${some.map((each) => item(each, exercise.id, rows, hasNames))}</ul>`;
  // Any HTML in the text stays text.
  const explanation = exercise.answers?.explanation ?? exercise.hints[0] ?? '';
  const idea = explanation.split('\n\n')[0];
  const more = explanation.slice(idea.length).trim();
  const prose = (text: string): Markup =>
    markup`<div class="prose">${new Markup(markdown.render(text))}</div>`;
  return markup`
    ${all.length > 0 ? list(shown) : markup`<p>No mistake was found.</p>`}
    ${
      rest.length > 0 &&
      markup`<details><summary>${count(rest.length, 'rarer mistake')}</summary>${list(rest)}</details>`
    }
    ${
      idea &&
      markup`<div class="explanation">
      <h4>How to explain it</h4>
      ${prose(idea)}
      ${more && markup`<details><summary>More</summary>${prose(more)}</details>`}
    </div>`
    }`;
}

function item(
  mistake: Mistake,
  id: string,
  rows: Row[],
  hasNames: boolean,
): Markup {
  const { headline, check, advice, isExample, students } = mistake;
  const names = nameLinks(students.slice(0, mostNames), id, rows);
  const more = students.length - mostNames;
  const shown = (text: string): string =>
    hasNames
      ? text
      : withoutNames(
          text,
          students.map((at) => rows[at]),
        );
  const whose = hasNames ? rows[students[0]].name : 'one student';
  return markup`<li>
    <p class="amount">${count(students.length, 'student')}</p>
    <p><b>${shown(headline)}</b></p>
    ${check && markup`<p><small>Check: ${check}</small></p>`}
    ${mistake.picture && isExample && markup`<p><small>Their boards differ. This is from ${whose}:</small></p>`}
    ${mistake.picture && pictureMarkup(mistake.picture)}
    ${advice && markup`<p class="advice">${shown(advice)}</p>`}
    ${hasNames && markup`<p class="names">${names}${more > 0 && `and ${more} more`}</p>`}
  </li>`;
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
