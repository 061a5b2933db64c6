import { fail, must } from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';
import { runTests, testsIn } from './runTests';
import type { TestRun } from './runTests';
import { faults, schemes } from './scorers';
import type { Fault } from './scorers';

const names = Object.keys(faults) as Fault[];

interface Runs {
  right: TestRun[];
  /** `twin` is the run on the same scorer without its fault. */
  faulty: { run: TestRun; twin: TestRun; isCaught: boolean }[];
}

function runAll(work: Work): Runs {
  // All are run from one place, so that no stack says which is which.
  const runs = [
    ...schemes.map((scheme) => ({ scheme, fault: undefined })),
    ...names.map((fault) => ({ scheme: faults[fault].scheme, fault })),
  ].map(({ scheme, fault }) => runTests(work, scheme, fault));
  const right = runs.splice(0, schemes.length);
  // An expect that fails a right scorer proves nothing about a faulty one.
  const wrongSites = new Set(
    right.flatMap(({ failures }) => failures.map(({ site }) => site)),
  );
  const faulty = runs.map((run, index) => ({
    run,
    twin: right[schemes.indexOf(faults[names[index]].scheme)],
    isCaught: run.failures.some(({ site }) => !wrongSites.has(site)),
  }));
  return { right, faulty };
}

function catchesHalf(work: Work): boolean {
  const caught = work.once(runAll).faulty.filter(({ isCaught }) => isCaught);
  return caught.length >= names.length / 2;
}

const passesRight: Check = {
  name: 'the four right scorers pass your tests',
  run(work) {
    for (const [index, { failures }] of work.once(runAll).right.entries()) {
      if (failures.length === 0) continue;
      const [{ test, error }] = failures;
      // The line to show is the test's, and not the one in expect.
      const cause = new Error(error.message);
      cause.stack = error.stack?.replace(/.*helpers\.ts.*/g, '');
      if (error instanceof ReferenceError || error instanceof TypeError) {
        fail({
          headline: `${test}() could not run: ${error.message}`,
          mistake: 'A test could not run',
          advice: 'The fault is in this line of the test, and not in a scorer.',
          cause,
        });
      }
      fail({
        headline: `${test}() fails a right scorer: ${error.message}`,
        mistake: 'A test fails a right scorer',
        advice: `That scorer ${schemes[index].title}. Does the contract really promise what you expect?`,
        cause,
      });
    }
  },
};

function messagesOf({ failures }: TestRun): string {
  return failures.map(({ site, error }) => site + error.message).join();
}

/** For whoever wrote a function that is never run as a test. */
function reminders(work: Work): string[] {
  if (work.once(runAll).faulty.every(({ isCaught }) => isCaught)) return [];
  const tests = testsIn(work).map(([name]) => name);
  const other = work
    .syntax()
    .find(
      ({ file, kind, name = '', within }) =>
        file === 'scorerTests.ts' &&
        kind === 'FunctionDeclaration' &&
        within.length === 0 &&
        !tests.includes(name),
    );
  if (!other) return [];
  return [
    `If ${other.name}() is meant as a test, it needs export, and a name that starts with test.`,
  ];
}

function catches(fault: Fault, index: number): Check {
  const title = `scorer ${'ABCDEFGH'[index]}`;
  return {
    name: `they catch faulty ${title}`,
    buildsOn: [passesRight],
    run(work) {
      const { run, twin, isCaught } = work.once(runAll).faulty[index];
      if (isCaught) return;
      // Among good tests, one that asks too much has cost its mark already.
      if (catchesHalf(work) && messagesOf(run) !== messagesOf(twin)) return;
      must(
        run.failures.length === 0,
        `Faulty ${title} fails only where a right scorer fails too`,
        'That does not tell the two apart. First make your tests pass the right scorers.',
      );
      const seen = run.results.find(
        ({ returned }, at) => `${returned}` !== `${twin.results[at]?.returned}`,
      );
      const advice = seen
        ? `It returned a wrong number during ${seen.test}(), but nothing noticed. Which promise could you check with calls like those?`
        : `None of your tests makes it go wrong. ${faults[fault].nudge}`;
      fail({
        headline: `Faulty ${title} passes all your tests`,
        advice,
      });
    },
  };
}

export default {
  // Each kind of scorer has the usual steps to itself.
  allowance: 1,
  notes: reminders,
  checks: [
    passesRight,
    ...names.map(catches),
    {
      name: 'they test the contract, and not one scorer',
      guards: true,
      lesson: true,
      run: (work) =>
        must(
          catchesHalf(work),
          'Your tests tell fewer than four of the eight from the right scorers',
        ),
    },
  ],
} satisfies Checks;
