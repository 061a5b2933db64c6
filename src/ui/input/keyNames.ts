import { Emitter } from '../Emitter';

const fixedNames: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
};

/** What is printed on this player's keys: KeyW is Z on a French keyboard. */
const printed = new Map<string, string>();
export const keyNamesChanged = new Emitter();

export function keyName(code: string): string {
  return (
    fixedNames[code] ?? printed.get(code) ?? code.replace(/^Key|^Digit/, '')
  );
}

/** Chromium gives the whole layout. Elsewhere it is learnt key by key. */
export function loadKeyNames(): void {
  const { keyboard } = navigator as {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  };
  keyboard?.getLayoutMap().then(
    (layout) => {
      layout.forEach((key, code) => remember(code, key));
      keyNamesChanged.emit();
    },
    () => {}, // Refused inside a frame.
  );
}

export function learnKeyName({ code, key, shiftKey }: KeyboardEvent): void {
  if (!shiftKey && remember(code, key)) keyNamesChanged.emit();
}

function remember(code: string, key: string): boolean {
  if (key.length !== 1 || /^(Space|Numpad)/.test(code)) return false;
  const name = key.toUpperCase();
  if (keyName(code) === name) return false;
  printed.set(code, name);
  return true;
}
