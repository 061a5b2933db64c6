import { autocompletion } from '@codemirror/autocomplete';
import type {
  CompletionContext,
  CompletionResult,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
} from '@codemirror/view';
import type { Tooltip } from '@codemirror/view';
import type { Cursor } from '../../../checker/compiler/assist';
import type { EditorHost } from './EditorHost';
import { glossary } from '../glossary';
import { descriptionCard } from './cards';

/** CodeMirror's icons, where TypeScript has another word for the kind. */
const icons: Record<string, string> = {
  alias: 'class',
  const: 'constant',
  getter: 'property',
  let: 'variable',
  parameter: 'variable',
  string: 'text',
  var: 'variable',
};

/** Completion and types for one file, from the checker's own compiler. */
export function assistance(host: EditorHost, file: string): Extension {
  const { checker } = host;
  const at = (offset: number): Cursor => ({
    files: host.files(),
    file,
    offset,
  });
  // The verdict reports a checker that fails. Here it is just no help.
  const nothing = (): undefined => undefined;

  async function complete(
    context: CompletionContext,
  ): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    if (isComment(state, pos)) return null;
    const isAsked = context.matchBefore(/(?:[a-z_$][\w$]*|[\w$)\]?]\.)$/i);
    if (!isAsked && !explicit) return null;
    const cursor = at(pos);
    const found = (await checker.ask('complete', cursor).catch(nothing)) ?? [];
    return {
      from: context.matchBefore(/[\w$]*/)?.from ?? pos,
      validFor: /^[\w$]*$/,
      options: found.map(({ name, kind, sortText }) => ({
        label: name,
        type: icons[kind] ?? kind,
        boost: -parseInt(sortText) || 0,
        async info() {
          const about = checker.ask('describeCompletion', cursor, name);
          const description = await about.catch(nothing);
          return description ? descriptionCard(name, description) : null;
        },
      })),
    };
  }

  async function hover(
    { state }: EditorView,
    pos: number,
  ): Promise<Tooltip | null> {
    const found = await checker.ask('hover', at(pos)).catch(nothing);
    const word = found ?? state.wordAt(pos);
    if (!word || isComment(state, pos)) return null;
    const name = state.sliceDoc(word.from, word.to);
    if (!found && !glossary.has(name)) return null;
    const dom = descriptionCard(name, found);
    return { pos: word.from, end: word.to, create: () => ({ dom }) };
  }

  // CodeMirror drops a tooltip that is on its way when the view changes, as
  // it does at each verdict. So the key fetches one first, and then shows it.
  let fetched: Tooltip | null = null;

  function hoverAtCursor(view: EditorView): boolean {
    const { doc, selection } = view.state;
    hover(view, selection.main.head).then((tooltip) => {
      if (!tooltip || view.state.doc !== doc || !view.hasFocus) return;
      fetched = tooltip;
      activateHover(view, selection.main.head, 1, {
        until: (change) => change.docChanged || Boolean(change.selection),
      });
      fetched = null;
    });
    return true;
  }

  return [
    autocompletion({
      override: [complete],
      defaultKeymap: false,
      // A list that opened between quick keys would hold them up.
      activateOnTypingDelay: 350,
      maxRenderedOptions: 16,
    }),
    hoverTooltip((view, pos) => fetched ?? hover(view, pos), {
      hideOnChange: true,
    }),
    // Not a function key, which Chromebooks lack.
    keymap.of([{ key: 'Ctrl-i', run: hoverAtCursor }]),
    EditorView.focusChangeEffect.of((_, focusing) =>
      focusing ? null : closeHoverTooltips,
    ),
  ];
}

function isComment(state: EditorState, pos: number): boolean {
  return /Comment/.test(syntaxTree(state).resolveInner(pos, -1).name);
}
