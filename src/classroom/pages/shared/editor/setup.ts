import {
  closeBrackets,
  closeBracketsKeymap,
  completionKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { highlighter } from '../codeHtml';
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

/** Whoever types the brace that the editor has already closed moves past it. */
const overBrace = EditorView.inputHandler.of((view, from, to, text) => {
  if (text !== '}' || from !== to) return false;
  const code = view.state.doc.toString();
  const gap = /^[ \t]*\n\s*(?=\})/.exec(code.slice(to))?.[0];
  if (!gap || code.split('{').length !== code.split('}').length) return false;
  const line = view.state.doc.lineAt(from);
  const changes = view.state.changes(
    line.text.trim() ? [] : { from: line.from, to: line.to + 1 },
  );
  const anchor = changes.mapPos(to + gap.length + 1);
  view.dispatch({ changes, selection: { anchor }, userEvent: 'input.type' });
  return true;
});

/** How the editor behaves in a file of this name. */
export function setupFor(path: string): Extension {
  return [
    tabKey,
    keymap.of(keys),
    history(),
    lineNumbers(),
    highlightActiveLine(),
    highlightSpecialChars(),
    bracketMatching(),
    path.endsWith('.md') ? [] : [plainPunctuation, overBrace, closeBrackets()],
    /\.[jt]s$/.test(path) ? [typescriptLanguage, indentOnInput()] : [],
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
