import MarkdownIt from 'markdown-it';
import { count } from '../../checker/count';
import { statusWords } from '../grading/Row';
import type { Cell, Row } from '../grading/Row';
import type { Findings } from './Findings';
import { answerLink, Markup, markup } from './html';
import type { Mistake } from './mistakes';
import { picture } from './pictures';

const markdown = new MarkdownIt();
const [mostOpen, mostMistakes, mostNames] = [3, 3, 8];

/** The exercises, beginning with the one that most students got wrong. */
export function teachAgain(all: Findings[], rows: Row[]): Markup {
  const number = ({ column }: Findings, status: Cell['status']): number =>
    rows.filter((row) => row.isRead && row.cells[column].status === status)
      .length;
  const isPassed = (each: Findings): boolean =>
    number(each, 'passed') > 0 &&
    number(each, 'failed') + number(each, 'untouched') === 0;
  const ranked = all
    .filter((each) => !isPassed(each))
    .sort((a, b) => number(b, 'failed') - number(a, 'failed'));
  const passed = all.filter(isPassed).map(({ exercise }) => exercise.number);

  const lessons = ranked.map((findings, rank) => {
    const { exercise } = findings;
    const tally = (['failed', 'untouched', 'missing', 'passed'] as const)
      .map((status) => ({ status, amount: number(findings, status) }))
      .filter(({ amount }) => amount > 0);
    const bar = tally.map(
      ({ status, amount }) =>
        markup`<span class="${status}" style="flex:${amount}"></span>`,
    );
    const words = tally.map((t) => `${t.amount} ${statusWords[t.status]}`);
    const isOpen = rank < mostOpen && number(findings, 'failed') > 0;
    return markup`<details class="card" ${isOpen && 'open'}>
      <summary>
        <h3>${exercise.number}. ${exercise.title}</h3>
        <span class="tally"><span class="bar">${bar}</span>${words.join(', ')}</span>
      </summary>
      ${lesson(findings, rows)}
    </details>`;
  });
  return markup`<p class="quiet">First comes the exercise that the most
      students tried and did not pass. A name opens that student's code.</p>
    ${lessons}
    ${passed.length > 0 && markup`<p>Passed by all who handed it in: ${passed.join(', ')}.</p>`}`;
}

function lesson({ exercise, mistakes }: Findings, rows: Row[]): Markup {
  const all = mistakes.commonest();
  const shown = all.slice(0, mostMistakes);
  const rest = all.slice(mostMistakes);
  const list = (some: Mistake[]): Markup =>
    markup`<ul class="mistakes">${some.map((each) => item(each, exercise.id, rows))}</ul>`;
  // The text is the package's own, and never a student's.
  const explanation = exercise.answers?.explanation ?? exercise.hints[0];
  const idea = explanation.split('\n\n')[0];
  const more = explanation.slice(idea.length).trim();
  const prose = (text: string): Markup =>
    markup`<div class="prose">${new Markup(markdown.render(text))}</div>`;
  return markup`
    ${all.length > 0 ? list(shown) : markup`<p>Nobody tried it and failed.</p>`}
    ${
      rest.length > 0 &&
      markup`<details><summary>${count(rest.length, 'rarer mistake')}</summary>${list(rest)}</details>`
    }
    <div class="explanation">
      <h4>How to explain it</h4>
      ${prose(idea)}
      ${more && markup`<details><summary>More</summary>${prose(more)}</details>`}
    </div>`;
}

function item(
  { example, check, students }: Mistake,
  id: string,
  rows: Row[],
): Markup {
  const names = students
    .slice(0, mostNames)
    .map((at) => markup`${answerLink(at, id, rows[at].name)} `);
  const more = students.length - mostNames;
  return markup`<li>
    <p class="amount">${count(students.length, 'student')}</p>
    <p><b>${example.headline}</b></p>
    ${check && markup`<p><small>Check: ${check}</small></p>`}
    ${example.picture && picture(example.picture)}
    ${example.advice && markup`<p class="advice">${example.advice}</p>`}
    <p class="names">${names}${more > 0 && `and ${more} more`}</p>
  </li>`;
}
