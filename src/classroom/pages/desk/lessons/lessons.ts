import $ from 'jquery/slim';
import type { Course, Exercise } from '../../../checker/Course';
import { attempt, button, paragraph } from '../../shared/controls';
import { gameFrame } from '../../shared/frames';
import type { Desk } from '../Desk';
import { saveLab } from '../outputs';
import { openScreen } from '../views/drawing';
import { demonstrations } from './demonstrations';
import type { Letter } from './demonstrations';
import { plans, troubles } from './plans';
import type { LessonPlan } from './plans';

/** Four lessons of 50 minutes, one at a time, to teach from or to print. */
export function lessonsView({ published }: Desk): JQuery {
  const page = $('<article class="panel">');
  const choices = plans.map(({ title }, index) =>
    button(`${index + 1}. ${title}`, () => show(index)),
  );
  function show(chosen: number): void {
    choices.forEach((choice, index) =>
      choice.attr('aria-pressed', String(index === chosen)),
    );
    page.empty().append(lesson(plans[chosen], chosen + 1, published));
  }
  show(0);
  return $('<div id="lessons">').append(
    $('<p class="buttons">').append(choices),
    page,
  );
}

function lesson(plan: LessonPlan, number: number, course: Course): JQuery[] {
  const among = (numbers: number[]): Exercise[] =>
    course.exercises.filter((exercise) =>
      numbers.includes(Number(exercise.label)),
    );
  const lab = { ...course, exercises: among(plan.exercises) };
  const save = (): Promise<void> =>
    saveLab(`lesson-${number}.html`, lab, { solutions: false, hints: true });

  let minute = 0;
  const timings = plan.timings.map(([minutes, activity]) => [
    `${minute}–${(minute += minutes)}`,
    activity,
  ]);
  const expected = among([...plan.exercises, ...plan.further]).map(
    ({ label, title }) => [
      `${label}. ${title}${plan.further.includes(Number(label)) ? ' (further work, not in this lab)' : ''}`,
      troubles[Number(label)],
    ],
  );
  return [
    $('<h3>').text(`Lesson ${number}: ${plan.title}`),
    paragraph(`Aim: ${plan.aim}`),
    $('<p class="buttons">').append(
      button('Save the lab for this lesson', save).addClass('primary'),
      button('Print', () => print()),
    ),
    heading('Timings'),
    table(['Minutes', 'Activity'], timings),
    heading('Demonstrations'),
    paragraph(
      'Open the position, ask, and take a vote. Then press the key that it names, to see the line, or step through the call with Next or a clicker. The title goes straight to the line.',
      'hint',
    ),
    ...plan.letters.map(demonstration),
    heading('What to expect from students'),
    table(['Exercise', 'A student who fails it probably'], expected),
    paragraph(plan.notes),
  ];
}

function demonstration(letter: Letter): JQuery {
  const { title, question, address, step, line, answer } =
    demonstrations[letter];
  const position = `${address}&stop=${step}`;
  return $('<div class="demonstration">').append(
    $('<p>').append(
      gameLink(`${letter}. ${title}`, `${address}&step=${step}`).addClass(
        'lead',
      ),
      gameLink('The position', position).attr(
        'aria-label',
        `The position of ${letter}`,
      ),
    ),
    paragraph(`Ask: ${question}`),
    $('<p>').append('The line: ', $('<code>').text(line.replace(/\($/, '(…)'))),
    paragraph(answer),
    paragraph(`Add to the game’s address: ${position}`, 'printed'),
  );
}

/** A desk that is one file has no game beside it, so it opens its own copy. */
function gameLink(text: string, address: string): JQuery {
  const link = $('<a>').text(text);
  if (/\/teach\/(index\.html)?$/.test(location.pathname)) {
    return link.attr({ href: `../index.html${address}`, target: '_blank' });
  }
  const project = async (): Promise<void> =>
    openScreen(text, await gameFrame('', address), 'projected');
  return link.attr('href', '#lessons').on('click', () => attempt(project));
}

function heading(text: string): JQuery {
  return $('<h4>').text(text);
}

function table(headings: string[], rows: string[][]): JQuery {
  const row = (tag: string, cells: string[]): JQuery =>
    $('<tr>').append(cells.map((text) => $(tag).text(text)));
  return $('<table class="plain">').append(
    row('<th scope="col">', headings),
    rows.map((cells) => row('<td>', cells)),
  );
}
