import { paperKey, paperNumber } from '../../../coursework/papers/Paper';
import type { Paper, Test } from '../../../coursework/papers/Paper';
import { VersionedStorage } from '../../../../ui/storage/VersionedStorage';
import { openNotebook } from '../../shared/storage/StudentWork';
import type { StudentWork } from '../../shared/storage/StudentWork';

/** One student at one paper. Each paper has a notebook of its own. */
export interface Sitter {
  paper: Paper;
  /** Its `name` is the student's, with any correction. */
  notebook: StudentWork;
}

/** The papers of this test that were begun in this browser. */
export function sittersOf(test: Test): Sitter[] {
  const keys = new VersionedStorage('falling-classes.', () => true).keys(
    'test.',
  );
  return keys
    .filter((key) => key.endsWith('.note.paper'))
    .flatMap((key) => {
      const notebook = openNotebook(key.slice(0, -'.note.paper'.length));
      const name = notebook.note('paper') ?? '';
      const paper = { ...test, name };
      return key.startsWith(`${shelfName(paper)}.`) ? { paper, notebook } : [];
    });
}

/** Goes on with the paper that has this name now, or had it, or begins one. */
export function sit(test: Test, name: string): Sitter {
  const paper = { ...test, name };
  const isTheirs = ({ notebook }: Sitter): boolean =>
    paperKey({ ...test, name: notebook.name }) === paperKey(paper);
  const begun = sittersOf(test).find(isTheirs);
  if (begun) return begun;
  const notebook = openNotebook(shelfName(paper));
  if (!notebook.note('paper')) {
    notebook.setNote('paper', name);
    notebook.name = name;
  }
  return { paper: { ...test, name: notebook.note('paper') ?? name }, notebook };
}

/** A number, so that no name stays behind in a key when the work is cleared. */
function shelfName(paper: Paper): string {
  return `test.${paperNumber(paper)}`;
}
