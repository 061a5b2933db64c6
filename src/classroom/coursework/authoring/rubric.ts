import type { RubricLine } from '../../checker/Course';

/**
 * Reads rubric.md. A line of the rubric is a `##` heading, and the list under
 * it says what earns 0, 1, 2 and so on. Marks are stored under the heading,
 * or under the name in `{#name}` after it. `{.code}` says that the line is
 * about the code alone, and not its names, its comments or the "why".
 */
export function readRubric(
  text: string,
  refusal: (problem: string) => Error,
): RubricLine[] {
  const refuse = (problem: string): never => {
    throw refusal(`rubric.md ${problem}`);
  };
  const sections = text.split(/^## +/m).slice(1);
  const lines = sections.map(rubricLine);
  if (lines.length === 0) refuse('needs a "## " heading for each line.');
  const keys = ['code', 'why'];
  for (const [at, { key, name, levels }] of lines.entries()) {
    if (levels.length < 2) {
      refuse(`needs a list of two or more levels under "${name}".`);
    }
    if (!countsFromZero(sections[at])) {
      refuse(`must number the levels under "${name}" 0, 1, 2…, lowest first.`);
    }
    if (keys.includes(key)) refuse(`uses the name "${key}" twice.`);
    keys.push(key);
  }
  return lines;
}

/** What the top level of every line adds up to. */
export function rubricMarks(rubric: RubricLine[]): number {
  return rubric.reduce((sum, { levels }) => sum + levels.length - 1, 0);
}

/** A level earns its place in the list, so `3.` or `- 3 marks:` must agree. */
function countsFromZero(section: string): boolean {
  const numbered =
    /^(?:[-*+] +[*[(]*)?(\d+)(?:[.):\]*]| [-–—=]| marks?| points?)/gm;
  return [...section.matchAll(numbered)].every(
    ([, marks], place) => Number(marks) === place,
  );
}

function rubricLine(section: string): RubricLine {
  const [heading, ...levels] = section.split(/^(?:[-*+]|\d+[.)]) +/m);
  const [, name, tags = ''] = /^(.*?) *(?:\{(.*)\})? *$/m.exec(heading) ?? [];
  return {
    key: /#([\w-]+)/.exec(tags)?.[1] ?? `## ${name}`,
    name,
    levels: levels.map((level) => level.replace(/\s+/g, ' ').trim()),
    isAboutCode: tags.split(' ').includes('.code'),
  };
}
