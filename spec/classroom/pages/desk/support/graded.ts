import { Sandbox } from '../../../../../src/classroom/cli/sandbox/Sandbox';
import type { DeskStore } from '../../../../../src/classroom/pages/desk/DeskStore';
import { Grader } from '../../../../../src/classroom/pages/desk/Grader';
import { resultsOf } from '../../../../../src/classroom/pages/desk/results';
import { course, kit } from '../../../checker/support/course';

export const sandbox = new Sandbox(kit, course);
afterAll(() => sandbox.close());

/** Checks an assignment. The answer gives its results with the latest marking. */
export async function graded(store: DeskStore, id: string, version = 'one') {
  const judge = () => Promise.reject(new Error('No homework is set.'));
  const grader = new Grader(store, course, {
    version,
    checkers: [sandbox],
    judge,
  });
  await new Promise<void>((done, fail) => {
    grader.changed.on(() => {
      const { isComplete, failure } = grader.progressOf(id);
      if (failure) fail(failure);
      if (isComplete) done();
    });
    grader.grade([id]);
  });
  return () => resultsOf({ store, grader }, id)!;
}
