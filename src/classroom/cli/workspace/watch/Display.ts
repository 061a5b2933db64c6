/** Everything that `watch` shows at one moment. Texts are painted already. */
export interface Frame {
  title: string;
  status: string;
  /** The file to edit. */
  path: string;
  body: string;
  /** The first thing that the code printed. It comes last in the body. */
  printed?: string;
  progress: string;
  keys: string;
  /** A verdict is on its way. */
  isBusy: boolean;
}

export interface Display {
  /** `line` is a line of the body to scroll to; without it, stay put. */
  show(frame: Frame, line?: number): void;
  /** Scrolls, if this is a key that does. */
  scroll(key: string): void;
  close(): void;
}
