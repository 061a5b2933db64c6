import type { ComponentChildren, JSX } from 'preact';

interface VerdictPaneProps {
  /** Chooses its colour: `passed`, `failed` and `fault` have their own. */
  tone: string;
  /** The last verdict stays while the next is due, so that nothing jumps. */
  isBusy: boolean;
  status: string;
  summary: string;
  /** Buttons beside the headline. */
  tools?: ComponentChildren;
  onFocusDetails?: () => void;
  children: ComponentChildren;
}

export function VerdictPane(props: VerdictPaneProps): JSX.Element {
  return (
    <section
      id="verdict"
      aria-label="Verdict"
      data-status={props.tone}
      data-busy={String(props.isBusy)}
    >
      <div id="headline">
        <div role="status">
          <h2 id="status">{props.status}</h2>
          <p id="summary">{props.summary}</p>
        </div>
        {props.tools}
      </div>
      <div
        id="findings"
        class="findings"
        role="group"
        aria-label="Details"
        tabIndex={0}
        onFocusIn={props.onFocusDetails}
      >
        {props.children}
      </div>
    </section>
  );
}
