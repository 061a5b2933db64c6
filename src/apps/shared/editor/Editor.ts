import { javascript } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import $ from 'jquery/slim';
import type { Lab } from '../../lab/Lab';
import { highlighter } from '../prose';
import { assistance } from './assistance';
import { tabKey } from './tabKey';
import { underline } from './underline';

/** The open exercise's files, one at a time, in CodeMirror. */
export class Editor {
  private readonly view = new EditorView({ parent: $('#editor')[0] });
  /** By `id/path`, so that each file keeps its cursor and its undo. */
  private readonly states = new Map<string, EditorState>();
  private path = '';
  private key = '';

  constructor(private readonly lab: Lab) {
    lab.on(['open'], () => this.show(Object.keys(lab.files())[0]));
    lab.on(['replace'], () => this.show(this.path));
    lab.on(['verdict'], () => this.showErrors());
  }

  focus(): void {
    this.view.focus();
  }

  goTo(path: string, line: number, column = 1): void {
    this.show(path);
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = Math.min(from + column - 1, to);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.focus();
  }

  private show(wanted: string): void {
    const files = this.lab.files();
    const paths = Object.keys(files);
    this.states.set(this.key, this.view.state);
    this.path = paths.includes(wanted) ? wanted : paths[0];
    this.key = `${this.lab.exercise.id}/${this.path}`;
    const text = files[this.path];
    const kept = this.states.get(this.key);
    const isCurrent = kept?.doc.toString() === text;
    this.view.setState(kept && isCurrent ? kept : this.newState(text));
    this.view.dispatch({ scrollIntoView: true });
    $('#files')
      .empty()
      .append(paths.map((path) => this.fileButton(path)));
    this.showErrors();
  }

  private fileButton(path: string): JQuery {
    return $('<button type="button">')
      .text(path)
      .attr({ 'data-path': path, 'aria-pressed': String(path === this.path) })
      .on('click', () => {
        this.show(path);
        $('#files [aria-pressed=true]').trigger('focus');
      });
  }

  private newState(doc: string): EditorState {
    const { lab, path } = this;
    const checkNow = (): boolean => Boolean(lab.checkNow());
    return EditorState.create({
      doc,
      extensions: [
        // Out of habit people press Ctrl+S, and do not mean "save the page".
        keymap.of([{ key: 'Mod-s', run: checkNow }]),
        tabKey,
        assistance(lab, path),
        basicSetup,
        javascript({ typescript: true }),
        syntaxHighlighting(highlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-label': `Your code: ${path}`,
          'aria-describedby': 'tab-help',
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) lab.type(path, state.doc.toString());
        }),
      ],
    });
  }

  private showErrors(): void {
    // The places in an older verdict no longer fit the text.
    if (!this.lab.isJudged()) return;
    const errors = this.lab.verdict()?.typeErrors ?? [];
    const { state } = this.view;
    const marks = errors
      .filter(({ file }) => file === this.path)
      .map((error) => underline(error, state.doc.length));
    this.view.dispatch(setDiagnostics(state, marks));
    $('#files button').each((_, button) => {
      const hasErrors = errors.some(({ file }) => file === button.dataset.path);
      button.classList.toggle('has-errors', hasErrors);
    });
  }
}
