import { filesIn, scratch, teacher } from './support/cli';
import { aboutToLoad, contents, struck } from './support/mishaps';

test('wherever init is killed, a second init fixes it', () => {
  const init = (root) => ['init', root, '--exercises', '5'];
  const whole = scratch();
  teacher(...init(whole));
  let turn = 1;
  for (; ; turn += 7) {
    const root = scratch();
    if (struck('SIGKILL', turn, ...init(root)).status === 0) break;
    expect(teacher(...init(root)).status).toBe(0);
    expect(contents(root)).toEqual(contents(whole));
  }
  expect(turn).toBeGreaterThan(50);
});

test('wherever load is killed, a second load finishes it', async () => {
  const whole = await aboutToLoad();
  teacher(...whole.load);
  let turn = 1;
  for (; ; turn++) {
    const { student, load } = await aboutToLoad();
    if (struck('SIGKILL', turn, ...load).status === 0) break;
    expect(teacher(...load).status).toBe(0);
    expect(contents(student.root)).toEqual(contents(whole.student.root));
    expect(Object.values(filesIn(student.root)).join()).toContain('older work');
  }
  expect(turn).toBeGreaterThan(8);
});
