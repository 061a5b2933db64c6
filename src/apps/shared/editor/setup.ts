import {
  closeBrackets,
  closeBracketsKeymap,
  completionKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { highlighter } from '../prose';
import { tabKey } from './tabKey';

const keys = [
  // Tab takes a completion. Enter always makes a new line.
  ...completionKeymap.filter(({ key }) => key !== 'Enter'),
  ...closeBracketsKeymap,
  ...defaultKeymap,
  ...historyKeymap,
  ...lintKeymap,
  ...searchKeymap,
  // Many keyboards type brackets with AltGr, Ctrl+Alt or a Mac's Option.
].filter(
  ({ key, mac }) =>
    ![key, mac].some((name) => /Alt-(\w+-)*.$/.test(name ?? '')),
);

/** What a tablet's smart punctuation makes of the keys that were pressed. */
const typed: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '‚': "'",
  '“': '"',
  '”': '"',
  '„': '"',
  '—': '--',
  '…': '...',
};

const plainPunctuation = EditorView.inputHandler.of((view, from, to, text) => {
  if (!Object.hasOwn(typed, text)) return false;
  const insert = typed[text];
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: 'input.type',
  });
  return true;
});

/** How the editor behaves in a file of this name. */
export function setupFor(path: string): Extension {
  return [
    tabKey,
    keymap.of(keys),
    history(),
    lineNumbers(),
    drawSelection(),
    highlightActiveLine(),
    highlightSpecialChars(),
    bracketMatching(),
    path.endsWith('.md') ? [] : [plainPunctuation, closeBrackets()],
    /\.[jt]s$/.test(path)
      ? [javascript({ typescript: true }), indentOnInput()]
      : [],
    syntaxHighlighting(highlighter),
    EditorView.lineWrapping,
    // The list of completions is code too.
    EditorView.editorAttributes.of({ translate: 'no' }),
    EditorView.contentAttributes.of({
      'aria-label': `Your code: ${path}`,
      'aria-describedby': 'tab-help',
      tabindex: '0',
    }),
  ];
}
