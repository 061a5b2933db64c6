import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Files } from '../../../checker/Course';
import type { BoardPanel } from '../../../coursework/pictures/BoardPanel';
import { pictureHtml } from '../../../coursework/pictures/pictureHtml';
import { codeHtml } from '../codeHtml';
import { proseHtml } from '../proseHtml';

/** Markdown, with its code in colour and its pictures drawn as boards. */
export function Prose(props: { text: string; class?: string }): JSX.Element {
  const __html = useMemo(() => proseHtml(props.text), [props.text]);
  const style = `prose ${props.class ?? ''}`;
  return <div class={style} dangerouslySetInnerHTML={{ __html }} />;
}

/** Preformatted text. It takes the focus, so that the keyboard can scroll it. */
export function TextBlock({ text }: { text: string }): JSX.Element {
  return (
    <pre tabIndex={0} translate={false}>
      {text}
    </pre>
  );
}

interface CodeBlockProps {
  code: string;
  /** Lets the reader point at the game's words. */
  isExplained?: boolean;
}

export function CodeBlock({ code, isExplained }: CodeBlockProps): JSX.Element {
  const __html = useMemo(
    () => codeHtml(code.trimEnd(), isExplained),
    [code, isExplained],
  );
  return (
    <pre tabIndex={0} translate={false} dangerouslySetInnerHTML={{ __html }} />
  );
}

/** Each file under its name. */
export function FileListing({ files }: { files: Files }): JSX.Element {
  const parts = Object.entries(files).map(([path, code]) => (
    <>
      <p class="file-name" translate={false}>
        {path}
      </p>
      <CodeBlock code={code} />
    </>
  ));
  return <>{parts}</>;
}

interface PictureProps {
  panels: BoardPanel[];
  hasKey?: boolean;
}

export function Picture({ panels, hasKey }: PictureProps): JSX.Element {
  const __html = pictureHtml(panels, hasKey);
  return <div dangerouslySetInnerHTML={{ __html }} />;
}
