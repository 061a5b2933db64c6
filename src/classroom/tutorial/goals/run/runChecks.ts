import { boardChecks } from './boardChecks';
import { gameChecks } from './gameChecks';
import { gridChecks } from './gridChecks';
import { pageChecks } from './pageChecks';
import { pieceChecks } from './pieceChecks';
import { ruleChecks } from './ruleChecks';
import type { RunChecks } from './RunningProject';
import { testChecks } from './testChecks';
import { turnChecks } from './turnChecks';
import { wellChecks } from './wellChecks';

/** The checks that run the reader's code. They exist only in the sandbox. */
export const runChecks: RunChecks = {
  ...wellChecks,
  ...boardChecks,
  ...pieceChecks,
  ...turnChecks,
  ...gameChecks,
  ...ruleChecks,
  ...pageChecks,
  ...gridChecks,
  ...testChecks,
};
