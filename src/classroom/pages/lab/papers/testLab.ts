import type { CheckerClient } from '../../../checker/worker/CheckerClient';
import type { Verdict } from '../../../checker/Verdict';
import { questionsOf } from '../../../coursework/papers/exercises';
import type { Test } from '../../../coursework/papers/Paper';
import { Lab } from '../Lab';
import { askWhoSits, offerCorrection } from './name';

/** The lab for one student's paper, once they have said who they are. */
export async function testLab(
  test: Test,
  checker: CheckerClient,
): Promise<Lab> {
  // The checker starts while they type. If it cannot, the first verdict says so.
  checker.warmUp().catch(() => {});
  const sitter = await askWhoSits(test);
  const { paper, notebook } = sitter;
  offerCorrection(sitter);
  if (!location.hash) history.replaceState(null, '', '#1');
  return new Lab(checker, notebook, questionsOf(paper), { paper, withheld });
}

/**
 * The questions have no checks here, so there is no verdict to hide. But what
 * code prints or throws would tell a student the answer to a prediction.
 */
function withheld({ id, typeErrors, fix, why }: Verdict): Verdict {
  return {
    id,
    status: 'failed',
    typeErrors,
    fix,
    why,
    checks: [],
    output: '',
  };
}
