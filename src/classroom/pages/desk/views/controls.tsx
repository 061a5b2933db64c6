import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { attempt } from '../../shared/components/attempt';
import { Button } from '../../shared/components/Button';
import { deliver } from '../outputs';

export function Card(props: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`panel ${props.class ?? ''}`}>
      <h3>{props.title}</h3>
      {props.children}
    </div>
  );
}

interface Labelled {
  label: string;
  /** Then only a screen reader gets the label. */
  isLabelUnseen?: boolean;
  id?: string;
  class?: string;
  disabled?: boolean;
}

function Label(props: Labelled & { children: ComponentChildren }): JSX.Element {
  return (
    <label class={props.class}>
      <span class={props.isLabelUnseen ? 'unseen' : ''}>{props.label}</span>
      {props.children}
    </label>
  );
}

export type SelectChoice = [value: string, label: string];

/** Each label is its own value. */
export function choicesOf(labels: string[]): SelectChoice[] {
  return labels.map((label) => [label, label]);
}

export function Select(
  props: Labelled & {
    value: string;
    choices: SelectChoice[];
    onChange(value: string): unknown;
  },
): JSX.Element {
  return (
    <Label {...props}>
      <select
        id={props.id}
        value={props.value}
        disabled={props.disabled}
        onChange={({ currentTarget }) =>
          attempt(() => props.onChange(currentTarget.value))
        }
      >
        {props.choices.map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </Label>
  );
}

export function Checkbox(props: {
  label: string;
  id?: string;
  checked: boolean;
  onChange(isOn: boolean): unknown;
}): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        id={props.id}
        checked={props.checked}
        onChange={({ currentTarget }) =>
          attempt(() => props.onChange(currentTarget.checked))
        }
      />
      <span>{props.label}</span>
    </label>
  );
}

export function TextBox(
  props: Labelled & {
    value: string;
    /** With these it is a box of several lines. */
    rows?: number;
    isSecret?: boolean;
    placeholder?: string;
    onInput(text: string): void;
  },
): JSX.Element {
  const { id, value, rows, placeholder } = props;
  const onInput = (event: { currentTarget: { value: string } }): void =>
    props.onInput(event.currentTarget.value);
  const common = { id, value, placeholder, onInput };
  return (
    <Label {...props}>
      {rows ? (
        <textarea rows={rows} {...common} />
      ) : (
        <input
          type={props.isSecret ? 'password' : 'text'}
          autocomplete="off"
          {...common}
        />
      )}
    </Label>
  );
}

/**
 * A box for a number from 0 to `most`, which is null while it is empty. Each
 * key press counts, so if "1" becomes a refused "15", the old value comes back.
 */
export function NumberBox(
  props: Labelled & {
    value: number | null;
    most: number;
    /** For a screen reader, which cannot see what the box stands beside. */
    fullLabel?: string;
    placeholder?: string;
    onChange(value: number | null): void;
  },
): JSX.Element {
  const { value, most } = props;
  const [typed, setTyped] = useState<string>();
  const accepted = useRef(value);
  const isRefused =
    typed !== undefined && readNumber(typed, most) === undefined;

  function type(text: string): void {
    if (typed === undefined) accepted.current = value;
    setTyped(text);
    const number = readNumber(text, most);
    const next = number === undefined ? accepted.current : number;
    if (next !== value) props.onChange(next);
  }

  return (
    <>
      <Label {...props}>
        <input
          type="text"
          inputMode="decimal"
          class="number"
          autocomplete="off"
          id={props.id}
          disabled={props.disabled}
          placeholder={props.placeholder}
          aria-label={props.fullLabel}
          aria-invalid={isRefused}
          value={typed ?? value ?? ''}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={() => isRefused || setTyped(undefined)}
        />
      </Label>
      {isRefused && (
        <span class="bad refusal" role="alert">
          Not saved: give a number from 0 to {most}.
        </span>
      )}
    </>
  );
}

function readNumber(typed: string, most: number): number | null | undefined {
  const text = typed.trim().replace(',', '.');
  if (text === '') return null;
  const number = /^\d*\.?\d*$/.test(text) ? Number(`0${text}`) : Infinity;
  return number <= most ? number : undefined;
}

/** A SaveButton with the choice of a decimal comma. */
export function SaveCsv(props: {
  name: string;
  make(decimalComma: boolean): string;
}): JSX.Element {
  const [hasCommas, setCommas] = useState(false);
  return (
    <>
      <SaveButton name={props.name} make={() => props.make(hasCommas)} />
      <Checkbox
        label="Write 0,75 for 0.75"
        checked={hasCommas}
        onChange={setCommas}
      />
    </>
  );
}

/** A button that is named after the file that it saves. */
export function SaveButton(props: {
  name: string;
  class?: string;
  make(): string | Uint8Array | Promise<string | Uint8Array>;
}): JSX.Element {
  const save = async (): Promise<void> =>
    deliver(props.name, await props.make());
  return (
    <Button class={props.class} onClick={save}>
      {props.name}
    </Button>
  );
}
