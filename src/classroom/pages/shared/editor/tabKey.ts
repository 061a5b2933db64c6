import { acceptCompletion } from '@codemirror/autocomplete';
import { indentLess, indentMore } from '@codemirror/commands';
import { Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { Emitter } from '../../../../ui/Emitter';

let indents = false;

export const tabHelpChanged = new Emitter();

export function tabHelp(): string {
  return indents
    ? 'Tab indents. Esc, then Tab, leaves.'
    : 'Tab leaves the editor.';
}

function setIndents(value: boolean): void {
  indents = value;
  tabHelpChanged.emit();
}

/**
 * Whoever came in by keyboard goes out by Tab. Only after a click in the
 * text does Tab indent, and then Escape gives the key back.
 */
export const tabKey = Prec.highest([
  EditorView.domEventObservers({
    mousedown: () => setIndents(true),
    keydown({ key }) {
      if (key === 'Escape') setIndents(false);
    },
    blur(_, view) {
      // A look at another window leaves the editor the active element.
      if (document.activeElement !== view.contentDOM) setIndents(false);
    },
  }),
  keymap.of([
    {
      key: 'Tab',
      run: (view) => acceptCompletion(view) || (indents && indentMore(view)),
      shift: (view) => indents && indentLess(view),
    },
  ]),
]);
