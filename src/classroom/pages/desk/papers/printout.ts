// Papers and keys for a room with no computers.
import { diffLines } from 'diff';
import $ from 'jquery/slim';
import type { Files, Prediction } from '../../../checker/Course';
import { readChoices } from '../../../coursework/choices';
import type { Draft } from '../../../coursework/papers/Draft';
import { draftsOf } from '../../../coursework/papers/exercises';
import type { Paper } from '../../../coursework/papers/Paper';
import { paragraph } from '../../shared/controls';
import { block, highlighted, listing, prose } from '../../shared/prose';

/** How the checker shares out each point, for marking by hand. */
const shares: Record<string, string> = {
  predict: '0.2 for each.',
  move: '0.2 for each direction with just these squares, and 0.2 more if the move works in all four.',
  turn: '0.5 for each way.',
  fault:
    '1 for any fix that keeps all three rules, and 0.5 if it breaks another.',
};

export function paperSheet(paper: Paper): JQuery {
  return sheet(paper, 'A test on inheritance', ({ readme, starter, task }) => [
    prose(readme),
    ...(task.family === 'predict'
      ? task.questions.map(boxes)
      : listing(withRoom(starter))),
  ]).addClass('questions');
}

export function keySheet(paper: Paper): JQuery {
  return sheet(paper, 'Key to the test', (draft) => [
    prose(`# ${draft.title}`),
    ...keyTo(draft),
  ]);
}

function sheet(
  paper: Paper,
  title: string,
  content: (draft: Draft) => JQuery[],
): JQuery {
  const questions = Object.values(draftsOf(paper)).map((draft, at) => {
    const question = $('<div class="prose">').append(content(draft));
    question
      .find('h2')
      .first()
      .prepend(`${at + 1}. `);
    // Loose pages must find their way back.
    return question.prepend(paragraph(paper.name, 'hint owner'));
  });
  return $('<article>').append(
    $('<h2>').text(`${title}: ${paper.name}`),
    paragraph('Six questions of one point each, for about 40 minutes.'),
    questions,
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

function boxes({ key, question, choices }: Prediction): JQuery {
  return $('<div class="boxes">').append(
    $('<p>').append($('<code>').text(key), ` ${question}`),
    choices.map((choice) => $('<span>').text(`☐ ${choice}`)),
  );
}

function keyTo({
  kind,
  task,
  starter,
  solution,
  explanation,
}: Draft): JQuery[] {
  if (task.family === 'predict') {
    const chosen = Object.entries(readChoices(task.questions, solution));
    const lines = chosen.map(([key, choice]) => `${key}: ${choice}`);
    return [block(lines.join('\n')), prose(shares.predict)];
  }
  const [before, after] = [starter, solution].map((f) => Object.values(f)[0]);
  const lines = diffLines(before, after).flatMap(({ added, value }) =>
    added ? value.replace(/^ {2}/gm, '') : [],
  );
  const marks = prose(shares[kind] ?? `${explanation} ${shares.fault}`);
  return [block(highlighted(lines.join('').trimEnd())), marks];
}
