import type { Place } from '../../../contract/Failure';
import type { Scene } from '../../../contract/Scene';
import { CodeEditor } from '../shared/editor/CodeEditor';
import { afterDrawing, focusSoon } from '../shared/focus';
import { setAddress } from '../shared/setAddress';
import type { FilesChange, Lab } from './Lab';

/** Which parts of a lab are in view. It is drawn again on `lab.changed`. */
export class LabScreen {
  readonly editor: CodeEditor;
  /** The id of what stands beside the editor. */
  pane = 'task';
  /** The position that Try it opens at. */
  scene?: Scene;
  /** Start here has the whole page, until another pane is chosen. */
  isStarting = false;
  /** Predictions are chosen from lists, and not typed as code. */
  isChoosing = false;
  /** Whether the verdict is only a headline. Unset, the verdict decides. */
  isFolded?: boolean;

  constructor(readonly lab: Lab) {
    const { verdicts } = lab;
    this.editor = new CodeEditor({
      checker: lab.checker,
      files: () => lab.files,
      edited: (path, text) => lab.edit({ [path]: text }, 'type'),
      checkNow: () => verdicts.checkNow(),
    });
    lab.filesChanged.on((how) => this.followFiles(how));

    let seen = verdicts.latest(lab.exercise);
    verdicts.changed.on(() => {
      const verdict = verdicts.latest(lab.exercise);
      if (verdict === seen && !verdicts.fault) return;
      seen = verdict;
      this.isFolded = undefined;
      this.underlineErrors();
    });
  }

  update(change: Partial<Pick<this, 'isChoosing' | 'isFolded'>>): void {
    Object.assign(this, change);
    this.lab.changed.emit();
  }

  showStartAlone(): void {
    this.pane = 'start';
    this.isStarting = true;
    this.lab.changed.emit();
  }

  showPane(pane: string, scene?: Scene): void {
    const { lab } = this;
    if (this.isStarting && pane !== 'start') {
      setAddress(lab.exercise.id, 'push');
      lab.open(lab.exercise);
    }
    this.pane = pane;
    // A copy, so that asking for the same scene again starts it again.
    this.scene = scene && { ...scene };
    lab.changed.emit();
  }

  goTo(place: Place & { column?: number }): void {
    this.update({ isChoosing: false });
    afterDrawing(() => this.editor.goTo(place));
  }

  focusAnswer(): void {
    if (this.isStarting) this.showPane('task');
    if (this.isChoosing) focusSoon('#predictions select');
    else afterDrawing(() => this.editor.focus());
  }

  private followFiles(how: FilesChange): void {
    const { editor } = this;
    const { id, predictions } = this.lab.exercise;
    if (how === 'replace') editor.refresh();
    if (how === 'fill') editor.refreshQuietly();
    if (how === 'follow') editor.open(id, editor.path);
    if (how !== 'open') return;
    editor.open(id);
    this.underlineErrors();
    // So nothing that a student wrote is ever played without their asking.
    this.pane = 'task';
    this.scene = this.isFolded = undefined;
    this.isStarting = false;
    this.isChoosing = Boolean(predictions);
  }

  /** The places in an older verdict no longer fit the text. */
  private underlineErrors(): void {
    const verdict = this.lab.verdicts.current(this.lab.exercise);
    if (verdict) this.editor.showErrors(verdict.typeErrors);
  }
}
