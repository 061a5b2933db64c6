import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { Dialog } from '../components/Dialog';
import { useEmitter } from '../components/hooks';
import { indexKey } from '../storage/StoredEntry';
import type { StudentWork } from '../storage/StudentWork';

const choices = {
  size: { Usual: 1, Large: 1.2, Larger: 1.4, Largest: 1.7 },
  spacing: { Usual: 0, Wide: 0.5, Wider: 1 },
};
const displayShape = v.object({ size: v.number(), spacing: v.number() });

type Display = v.InferOutput<typeof displayShape>;

function displayOf(work: StudentWork): Display {
  const stored = work.store.get(indexKey('display', work.authorId))?.data;
  return v.is(displayShape, stored) ? stored : { size: 1, spacing: 0 };
}

/** Sets the page's text as this student likes it. */
export function useDisplay(work: StudentWork): void {
  const { size, spacing } = displayOf(work);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--text-size', String(size));
    style.setProperty('--spacing', String(spacing));
  }, [size, spacing]);
}

export function TextDialog({ work }: { work: StudentWork }): JSX.Element {
  useEmitter(work.store.changed);
  const display = displayOf(work);
  const choose = (change: Partial<Display>): void =>
    work.store.set(indexKey('display', work.authorId), {
      ...display,
      ...change,
    });

  const group = (name: keyof Display, legend: string): JSX.Element => (
    <fieldset class="buttons">
      <legend>{legend}</legend>
      {Object.entries(choices[name]).map(([label, value]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={display[name] === value}
            onChange={() => choose({ [name]: value })}
          />{' '}
          {label}
        </label>
      ))}
    </fieldset>
  );
  return (
    <Dialog title="Text size and spacing">
      {group('size', 'Size')}
      {group('spacing', 'Spacing')}
    </Dialog>
  );
}
