import { demonstrations } from '../../../../src/classroom/pages/desk/lessons/demonstrations';
import {
  classworkOf,
  demonstrationsOf,
} from '../../../../src/classroom/pages/desk/lessons/LessonPlan';
import { troubles } from '../../../../src/classroom/pages/desk/lessons/troubles';
import {
  lessons,
  projectLabel,
  topics,
  universityRoute,
} from '../../../../src/classroom/pages/desk/lessons/unit';
import { course, exercise } from '../../checker/support/course';

const sum = (parts) => parts.reduce((all, { minutes }) => all + minutes, 0);
const minutesOf = (labels) => sum(labels.map((label) => exercise(label)));
const taught = lessons.flatMap(({ activities, homework }) => [
  ...classworkOf(activities),
  ...homework,
]);

test('every exercise has one place, and a note on what goes wrong', () => {
  const labels = course.exercises.map(({ label }) => label);
  expect([...taught, projectLabel].sort()).toEqual(labels.sort());
  expect(Object.keys(troubles).sort()).toEqual([...taught].sort());
});

test('there are nine lessons, which show every demonstration once', () => {
  expect(lessons).toHaveLength(9);
  const shown = lessons.flatMap((each) => demonstrationsOf(each.activities));
  expect(shown.sort()).toEqual(Object.keys(demonstrations).sort());
});

test.each(lessons)(
  '$title fills 50 minutes, with time for its exercises',
  ({ activities, homework }) => {
    expect(sum(activities)).toBe(50);
    expect(activities.some((each) => each.demonstration ?? each.watch)).toBe(
      true,
    );
    for (const { minutes, exercises = [] } of activities) {
      expect(minutesOf(exercises)).toBeLessThanOrEqual(minutes);
    }
    expect(minutesOf(homework)).toBeLessThanOrEqual(30);
  },
);

test.each(universityRoute)('$title leaves ten minutes to talk', (lesson) => {
  expect(minutesOf(lesson.exercises)).toBeLessThanOrEqual(40);
  expect(taught).toEqual(expect.arrayContaining(lesson.homework));
});

test('a topic that no lesson teaches says that it is left out', () => {
  const untaught = topics.filter((topic) => topic.lessons.length === 0);
  expect(untaught.map(({ leftOut }) => leftOut)).not.toContain(undefined);
});
