import { failureText } from '../../../../contract/Failure';
import type { Verdict } from '../../../checker/Verdict';
import {
  fixText,
  printable,
  typeProblemText,
} from '../../../checker/verdictText';
import type { Result } from './Result';
import { escapeHtml } from '../../../../diagram/escapeHtml';

interface Case {
  name: string;
  /** Undefined if it passed. */
  failure?: string;
}

/** A suite for each exercise, and a case for each of its checks. */
export function junitText(results: Result[]): string {
  const verdicts = results.map(({ verdict }) => verdict);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="Falling Classes" ${counts(verdicts.flatMap(casesOf))}>`,
    ...verdicts.flatMap(suiteLines),
    '</testsuites>\n',
  ].join('\n');
}

/** With a fix, the first case shows it, and the rest are the fixed copy's. */
function casesOf(verdict: Verdict): Case[] {
  const { fix, error, checks } = verdict;
  const problems = (fix ?? verdict).typeErrors.map(typeProblemText);
  const types = [...(fix ? [fixText(fix)] : []), ...problems].join('\n\n');
  return [
    { name: 'has no type errors', failure: types || undefined },
    {
      name: 'runs to the end',
      failure:
        error && failureText({ headline: error.message, place: error.place }),
    },
    // A check that did not run fails: CI would count "skipped" as no harm.
    ...checks.map(({ name, status, message }) => ({
      name,
      failure: status === 'passed' ? undefined : message || 'It was not run.',
    })),
  ];
}

function suiteLines(verdict: Verdict): string[] {
  const { output } = verdict;
  const [id, notes] = [xml(verdict.id), verdict.notes?.join('\n')];
  const cases = casesOf(verdict);
  return [
    `  <testsuite name="${id}" ${counts(cases)}>`,
    ...cases.map(({ name, failure }) => {
      const start = `    <testcase classname="${id}" name="${xml(name)}"`;
      if (failure === undefined) return `${start}/>`;
      const message = xml(failure.split('\n')[0]);
      return (
        `${start}>\n      <failure message="${message}">` +
        `${xml(failure)}</failure>\n    </testcase>`
      );
    }),
    ...(output ? [`    <system-out>${xml(output)}</system-out>`] : []),
    ...(notes ? [`    <system-err>${xml(notes)}</system-err>`] : []),
    '  </testsuite>',
  ];
}

function counts(cases: Case[]): string {
  const failures = cases.filter(({ failure }) => failure !== undefined);
  return `tests="${cases.length}" failures="${failures.length}" errors="0"`;
}

/** Some characters may not be in XML at all, even as references. */
function xml(text: string): string {
  return escapeHtml(
    printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd'),
  );
}
