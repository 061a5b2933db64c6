import { isolateHistory, undo } from '@codemirror/commands';
import { diagnosticCount, setDiagnostics } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import type { Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { ViewUpdate } from '@codemirror/view';
import $ from 'jquery/slim';
import { plainLines } from '../../../checker/answerFiles';
import type { Place } from '../../../../contract/Failure';
import type { TypeProblem } from '../../../checker/Verdict';
import { button } from '../controls';
import { assistance } from './assistance';
import { difference } from './difference';
import type { EditorHost } from './EditorHost';
import { setupFor } from './setup';
import { tabHelp, tabHelpChanged } from './tabKey';
import { underline } from './underline';

const parts = `
  <div id="editor-head">
    <div id="files" class="tabs" role="group" aria-label="Files" translate="no"></div>
  </div>
  <div id="editor"></div>
  <div id="editor-foot">
    <span id="news" role="status"></span>
    <span id="saved"></span>
    <span id="editor-keys">
      <span id="tab-help">Tab leaves the editor.</span> Ctrl+I explains a word.
    </span>
  </div>`;

/** A set of files, one at a time, in CodeMirror. A page has one editor. */
export class Editor {
  /** The file that is shown. */
  path = '';

  private readonly view: EditorView;
  /** By set and then by path, so that each file keeps its cursor and undo. */
  private readonly sets = new Map<string, Map<string, EditorState>>();
  private states = new Map<string, EditorState>();
  /** The texts that the last `refresh` made: one Ctrl+Z takes back all. */
  private together = new Map<string, Text>();
  private errors: TypeProblem[] = [];

  /** `parent` has the id `writing`. */
  constructor(
    parent: JQuery,
    private readonly host: EditorHost,
  ) {
    parent.prepend(parts);
    tabHelpChanged.on(() => $('#tab-help').text(tabHelp()));
    this.view = new EditorView({ parent: parent.find('#editor')[0] });
    // After a press of Reset, say, the keys are not in the editor.
    $(document).on('keydown', (event) => {
      const isUndo =
        (event.ctrlKey || event.metaKey) && !event.altKey && event.key === 'z';
      const hasItsOwn =
        $(event.target).closest('input, textarea, dialog, .cm-editor').length >
        0;
      if (isUndo && !hasItsOwn && undo(this.view)) event.preventDefault();
    });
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
    const paths = [...this.states.keys()];
    this.path = paths.includes(wanted) ? wanted : paths[0];
    this.view.setState(this.states.get(this.path) ?? this.view.state);
    revealCursor(this.view);
    $('#files')
      .empty()
      .append(paths.map((path) => this.fileButton(path)));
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
    $('#files button').each((_, button) => {
      const hasErrors = errors.some(({ file }) => file === button.dataset.path);
      button.classList.toggle('has-errors', hasErrors);
    });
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

  private hear({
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

  private fileButton(path: string): JQuery {
    const show = (): void => {
      this.show(path);
      $('#files [aria-pressed=true]').trigger('focus');
    };
    return button(path, show).attr({
      'data-path': path,
      'aria-pressed': String(path === this.path),
    });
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
        path.endsWith('.ts') ? assistance(this.host, path) : [],
        setupFor(path),
        EditorView.updateListener.of((update) => this.hear(update)),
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
