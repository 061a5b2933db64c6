import { sameFiles } from '../../checker/answerFiles';
import type { Files } from '../../checker/Course';
import { CodeEditor } from '../shared/editor/CodeEditor';
import { projectItem } from '../shared/storage/areas';
import type { Project, ProjectChange } from './Project';
import { keepLastFile, lastFile, watchOwnLines } from './readersNotes';
import { quickJudge, StepChecker } from './StepChecker';

/** On a phone the editor follows the text, and the game takes the screen. */
export function isNarrow(): boolean {
  return matchMedia('(max-width: 899px)').matches;
}

/** The game that is running. */
export interface RunningGame {
  isReaders: boolean;
  files: Files;
  /** What is added to its address, as `?matrix`. */
  query: string;
  takesKeys: boolean;
}

/** A project's editor, checker and game. It is drawn on `project.changed`. */
export class Workbench {
  readonly editor: CodeEditor;
  readonly checker: StepChecker;
  game?: RunningGame;

  constructor(readonly project: Project) {
    this.editor = new CodeEditor({
      files: () => project.files,
      edited: (path, text) => {
        project.type(path, text);
        keepLastFile(project, this.editor.path);
      },
      checkNow: () => this.checker.checkNow(),
      checker: {
        ask: async (method, ...args) =>
          (await quickJudge()).ask(method, ...args),
      },
    });
    watchOwnLines(project);
    project.filesChanged.on((how) => this.followFiles(how));
    this.checker = new StepChecker(project);

    let underlined: unknown;
    this.checker.changed.on(() => {
      const { typeErrors } = this.checker.current;
      if (!typeErrors || typeErrors === underlined) return;
      underlined = typeErrors;
      this.editor.showErrors(typeErrors);
      this.restartChangedGame();
    });
  }

  play(isReaders: boolean, query = this.game?.query ?? ''): void {
    const { files, step } = this.project;
    // So that Back leaves the game, and not the step.
    if (isNarrow() && !this.game) history.pushState({ isGame: true }, '');
    // A copy, so that the same files start again.
    const played = { ...(isReaders ? files : step?.files) };
    this.game = { isReaders, files: played, query, takesKeys: true };
    this.project.changed.emit();
  }

  stop(): void {
    if (this.game && history.state?.isGame) history.back();
    this.game = undefined;
    this.project.changed.emit();
  }

  private restartChangedGame(): void {
    const { game, project } = this;
    if (!game?.isReaders || sameFiles(game.files, project.files)) return;
    this.game = { ...game, files: project.files, takesKeys: false };
    project.changed.emit();
  }

  private followFiles(how: ProjectChange): void {
    const { editor, project } = this;
    if (how === 'replace') editor.refresh();
    if (how === 'follow') editor.open(projectItem, editor.path);
    if (how !== 'open') return;
    this.game = undefined;
    const { files, listings } = project;
    const paths = [lastFile(project), ...listings.map(({ path }) => path)];
    const first = paths.find((path) => path && path in files);
    editor.open(projectItem, first ?? 'src/main.ts');
  }
}
