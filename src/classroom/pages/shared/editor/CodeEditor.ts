import { autocompletion } from '@codemirror/autocomplete';
import { isolateHistory, undo } from '@codemirror/commands';
import { diagnosticCount, setDiagnostics } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import type { Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { ViewUpdate } from '@codemirror/view';
import { plainLines } from '../../../checker/answerFiles';
import type { Place } from '../../../../contract/Failure';
import type { TypeProblem } from '../../../checker/Verdict';
import { Emitter } from '../../../../ui/Emitter';
import { assistance } from './assistance';
import { difference } from './difference';
import type { EditorHost } from './EditorHost';
import { setupFor } from './setup';
import { underline } from './underline';

/** A set of files, one at a time, in CodeMirror. `Editor` draws it. */
export class CodeEditor {
  /** The file that is shown. */
  path = '';

  /** Another file is shown, or there are other files, or other errors. */
  readonly changed = new Emitter();

  private readonly view = new EditorView();
  /** By set and then by path, so that each file keeps its cursor and undo. */
  private readonly sets = new Map<string, Map<string, EditorState>>();
  private states = new Map<string, EditorState>();
  /** The texts that the last `refresh` made: one Ctrl+Z takes back all. */
  private together = new Map<string, Text>();
  private errors: TypeProblem[] = [];

  constructor(readonly host: EditorHost) {}

  get element(): HTMLElement {
    return this.view.dom;
  }

  get paths(): string[] {
    return [...this.states.keys()];
  }

  hasErrors(path: string): boolean {
    return this.errors.some(({ file }) => file === path);
  }

  /** Returns false if there is nothing to take back. */
  undo(): boolean {
    return undo(this.view);
  }

  /** The host has turned to the set of files that it calls `name`. */
  open(name: string, path = ''): void {
    this.states = this.sets.get(name) ?? new Map();
    this.sets.set(name, this.states);
    for (const [its, text] of Object.entries(this.host.files())) {
      // What replaced a file unseen, another tab perhaps, cannot be undone.
      const kept = this.states.get(its)?.doc.toString();
      if (kept !== plainLines(text)) this.states.delete(its);
    }
    this.catchUp();
    this.show(path);
  }

  /** The host has changed its files. Ctrl+Z takes the change back. */
  refresh(): void {
    this.catchUp();
    const [firstChanged = this.path] = this.together.keys();
    this.show(this.together.has(this.path) ? this.path : firstChanged);
  }

  /** The same for a change made in a form, which has an undo of its own. */
  refreshQuietly(): void {
    this.catchUp(false);
    const { scrollTop } = this.view.scrollDOM;
    this.view.setState(this.states.get(this.path) ?? this.view.state);
    this.view.scrollDOM.scrollTop = scrollTop;
  }

  show(wanted: string): void {
    const { paths } = this;
    this.path = paths.includes(wanted) ? wanted : paths[0];
    this.view.setState(this.states.get(this.path) ?? this.view.state);
    revealCursor(this.view);
    this.showErrors(this.errors);
  }

  focus(): void {
    this.view.focus();
  }

  goTo({ file, line, column = 1 }: Place & { column?: number }): void {
    this.show(file);
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = Math.min(from + column - 1, to);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.focus();
  }

  /** For the files as they are now, since the errors hold offsets. */
  showErrors(errors: TypeProblem[]): void {
    this.errors = errors;
    const { state } = this.view;
    const marks = errors
      .filter(({ file }) => file === this.path)
      .map((error) => underline(error, state.doc.length));
    if (marks.length + diagnosticCount(state) > 0) {
      this.view.dispatch(setDiagnostics(state, marks));
    }
    this.changed.emit();
  }

  private catchUp(isUndoable = true): void {
    const before = new Map(this.states);
    this.states.clear();
    this.together.clear();
    this.errors = [];
    for (const [path, given] of Object.entries(this.host.files())) {
      const text = plainLines(given);
      let state = before.get(path) ?? this.newState(path, text);
      if (state.doc.toString() !== text) {
        const changes = difference(state.doc.toString(), text);
        const annotations = [
          isolateHistory.of('full'),
          Transaction.addToHistory.of(isUndoable),
        ];
        state = state.update({ changes, annotations }).state;
        if (isUndoable) this.together.set(path, state.doc);
      }
      this.states.set(path, state);
    }
  }

  private onUpdate({
    state,
    startState,
    docChanged,
    transactions,
  }: ViewUpdate): void {
    this.states.set(this.path, state);
    if (!docChanged) return;
    this.errors = [];
    this.host.edited(this.path, state.doc.toString());
    const isUndo = transactions.some((each) => each.isUserEvent('undo'));
    if (isUndo && this.together.get(this.path)?.eq(startState.doc)) {
      this.undoInOtherFiles();
    }
  }

  private undoInOtherFiles(): void {
    for (const [path, state] of this.states) {
      if (!this.together.get(path)?.eq(state.doc)) continue;
      undo({
        state,
        dispatch: (undone) => {
          this.states.set(path, undone.state);
          this.host.edited(path, undone.newDoc.toString());
        },
      });
    }
  }

  private newState(path: string, doc: string): EditorState {
    const checkNow = (): boolean => {
      this.host.checkNow();
      return true;
    };
    return EditorState.create({
      doc,
      selection: { anchor: Math.max(0, doc.indexOf('// TODO')) },
      extensions: [
        // Out of habit people press Ctrl+S, and do not mean "save the page".
        keymap.of([{ key: 'Mod-s', run: checkNow }]),
        // Completions that were asked for in the last file may still arrive.
        path.endsWith('.ts')
          ? assistance(this.host, path)
          : autocompletion({ override: [] }),
        setupFor(path),
        EditorView.updateListener.of((update) => this.onUpdate(update)),
      ],
    });
  }
}

/** CodeMirror's own way would scroll the page too, away from what is read. */
function revealCursor(view: EditorView): void {
  view.requestMeasure({
    read: () => {
      const { bottom } = view.lineBlockAt(view.state.selection.main.head);
      return bottom - 0.65 * view.scrollDOM.clientHeight;
    },
    write: (top) => (view.scrollDOM.scrollTop = top),
  });
}
