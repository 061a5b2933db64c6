// What CodeMirror's tooltips hold.
import { render } from 'preact';
import type { JSX } from 'preact';
import type { Description } from '../../../checker/compiler/assist';
import type { TypeProblem } from '../../../checker/Verdict';
import { codeHtml } from '../codeHtml';
import { glossary } from '../glossary';

/** What a name means, in words, and then its type. */
export function descriptionCard(
  name: string,
  about?: Description,
): HTMLElement {
  const words = glossary.get(name) ?? about?.documentation;
  const __html = about && codeHtml(about.signature);
  return elementOf(
    <div class="description">
      {words && <p translate>{words}</p>}
      {__html && (
        <p>
          <code dangerouslySetInnerHTML={{ __html }} />
        </p>
      )}
    </div>,
  );
}

export function errorCard({ message, plain }: TypeProblem): HTMLElement {
  return elementOf(
    <>
      <p class="compiler" translate={false}>
        {message}
      </p>
      {plain && <p>{plain}</p>}
    </>,
  );
}

function elementOf(content: JSX.Element): HTMLElement {
  const element = document.createElement('div');
  render(content, element);
  return element;
}
