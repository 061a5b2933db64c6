import type { JSX } from 'preact';

/** Lines to take out, and lines to put in their place. */
export function LineDiff(props: {
  removed: string[];
  added: string[];
}): JSX.Element {
  return (
    <pre class="line-diff" translate={false}>
      {props.removed.map((line) => (
        <del>{line}</del>
      ))}
      {props.added.map((line) => (
        <ins>{line}</ins>
      ))}
    </pre>
  );
}
