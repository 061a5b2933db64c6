import type { JSX } from 'preact';
import { addressParts } from '../address';
import type { Desk } from '../Desk';
import { Lesson } from './Lesson';
import { ProjectWeek, TestLesson, UniversityRoute } from './otherPages';
import { lessons } from './unit';
import { UnitOverview } from './UnitOverview';

/** The unit, one part at a time, to teach from or to print. */
export function LessonsPage({ desk }: { desk: Desk }): JSX.Element {
  const parts = [
    { id: 'unit', name: 'The unit', content: <UnitOverview /> },
    ...lessons.map((_, at) => ({
      id: String(at + 1),
      name: String(at + 1),
      content: <Lesson desk={desk} number={at + 1} />,
    })),
    { id: 'test', name: 'Test', content: <TestLesson /> },
    { id: 'project', name: 'Project', content: <ProjectWeek desk={desk} /> },
    {
      id: 'university',
      name: 'University',
      content: <UniversityRoute desk={desk} />,
    },
  ];
  const [, wanted] = addressParts();
  const open = parts.find(({ id }) => id === wanted) ?? parts[0];
  return (
    <div id="lessons" class="page stack" key={open.id}>
      <h2>Lessons</h2>
      <nav class="links" aria-label="Parts of the unit">
        {parts.map(({ id, name }) => (
          <a
            href={`#lessons/${id}`}
            aria-current={id === open.id ? 'page' : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <article class="panel">{open.content}</article>
    </div>
  );
}
