import { classChecks } from './classChecks';
import type { SourceChecks } from './ProjectSource';
import { setupChecks } from './setupChecks';

/** The checks that read the project. A goal may have a run check as well. */
export const sourceChecks: SourceChecks = { ...setupChecks, ...classChecks };
