import './atob';
import { createClock } from '@sinonjs/fake-timers';
import * as dom from 'linkedom';
import { FakeContext } from './FakeContext';
import { watched } from './gaps';
import type { SendMessage } from './messages';

const keyCodes: Record<string, number> = {
  Enter: 13,
  Space: 32,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** What is true of a key press, beside which key it is. */
export type KeyDetails = Partial<
  Record<'repeat' | 'ctrlKey' | 'altKey' | 'metaKey', boolean>
>;

/** How the page is opened. */
export interface PageAddress {
  query: string;
  /** As Date.now(). */
  time: number;
}

/** Enough of a browser to run a reader's page, and see what it shows. */
export class FakePage {
  readonly window: Window;
  readonly document: Document;

  private readonly clock: ReturnType<typeof createClock>;
  private readonly contexts = new Map<Node, FakeContext>();
  // The clock has frames too, but always sixty a second, which is slow here.
  private readonly frames = new Map<number, (time: number) => void>();
  private lastFrameId = 0;

  constructor(
    html: string,
    private readonly address: PageAddress,
    private readonly send: SendMessage,
  ) {
    const view = dom.parseHTML(html);
    this.document = view.document;
    this.window = watched(globalThis, send) as unknown as Window;
    this.clock = createClock(address.time);
    Object.setPrototypeOf(dom.EventTarget.prototype, watched({}, send));
    Object.assign(globalThis, this.timeGlobals(), dom.HTMLClasses, {
      window: this.window,
      self: this.window,
      document: this.document,
      addEventListener: view.addEventListener,
      removeEventListener: view.removeEventListener,
      location: watched({ search: address.query, hash: '' }, send),
      localStorage: watched(storage(), send),
      sessionStorage: watched(storage(), send),
      URLSearchParams: SearchParams,
      getComputedStyle: (element: HTMLElement) => element.style,
      alert: () => {},
      Audio: SilentAudio,
    });
    // linkedom can only read it.
    Object.defineProperty(dom.Element.prototype, 'innerText', {
      set(this: Element, text: string) {
        this.textContent = text;
      },
    });
    this.equipCanvases();
  }

  /** The milliseconds since the page opened. */
  get now(): number {
    return this.clock.now - this.address.time;
  }

  get wantsFrame(): boolean {
    return this.frames.size > 0;
  }

  /** Lets the program know that the page has loaded. */
  load(): void {
    this.dispatch('DOMContentLoaded', {});
    this.dispatch('load', {});
  }

  /** Runs the timers that fall due, and then one frame. */
  pass(milliseconds: number): void {
    this.send({ type: 'progress' });
    this.clock.tick(milliseconds);
    const due = [...this.frames.values()];
    this.frames.clear();
    for (const callback of due) callback(this.now);
  }

  /** `name` is such as `z` or `Space`. True if the program took the key. */
  sendKey(
    type: 'keydown' | 'keyup',
    name: string,
    details: KeyDetails = {},
  ): boolean {
    const keyCode = keyCodes[name] ?? name.toUpperCase().charCodeAt(0);
    const all = {
      key: name === 'Space' ? ' ' : name,
      code: name in keyCodes ? name : `Key${name.toUpperCase()}`,
      keyCode,
      which: keyCode,
      repeat: false,
      ctrlKey: false,
      altKey: false,
      metaKey: false,
      shiftKey: false,
      ...details,
    };
    return this.dispatch(type, all).defaultPrevented;
  }

  /** Nothing, unless that is a canvas which the program has drawn on. */
  contextOf(selector: string): FakeContext | undefined {
    const canvas = this.document.querySelector(selector);
    return canvas ? this.contexts.get(canvas) : undefined;
  }

  private dispatch(type: string, details: object): Event {
    const options = { bubbles: true, cancelable: true };
    const event = new dom.Event(type, options) as unknown as Event;
    this.document.body.dispatchEvent(Object.assign(event, details));
    for (const target of [this.document, this.window]) {
      const handler = Object.getOwnPropertyDescriptor(target, `on${type}`);
      if (handler?.value?.(event) === false) event.preventDefault();
    }
    return event;
  }

  private timeGlobals(): object {
    const { clock, frames } = this;
    // As in a browser, where a timer of no delay still lets time pass.
    const setInterval = (callback: () => void, delay = 0): unknown =>
      clock.setInterval(callback, Math.max(delay, 4));
    return {
      setInterval,
      setTimeout: clock.setTimeout,
      clearTimeout: clock.clearTimeout,
      clearInterval: clock.clearInterval,
      Date: clock.Date,
      performance: { now: () => this.now },
      requestAnimationFrame: (callback: (time: number) => void) => {
        frames.set(++this.lastFrameId, callback);
        return this.lastFrameId;
      },
      cancelAnimationFrame: (id: number) => frames.delete(id),
    };
  }

  private equipCanvases(): void {
    const { contexts } = this;
    const { prototype } = dom.HTMLCanvasElement;
    for (const [name, usual] of Object.entries({ width: 300, height: 150 })) {
      Object.defineProperty(prototype, name, {
        get(this: Element) {
          return parseInt(this.getAttribute(name) ?? '') || usual;
        },
        set(this: Element, pixels: number) {
          this.setAttribute(name, String(pixels));
          contexts.get(this)?.clearRect(0, 0, Infinity, Infinity);
        },
      });
    }
    Object.setPrototypeOf(FakeContext.prototype, watched({}, this.send));
    Object.assign(prototype, {
      getContext(this: HTMLCanvasElement, kind: string) {
        if (kind !== '2d') return null;
        if (!contexts.has(this)) contexts.set(this, new FakeContext(this));
        return contexts.get(this);
      },
    });
  }
}

class SilentAudio {
  async play(): Promise<void> {}

  pause(): void {}
}

function storage(): Partial<Storage> {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, String(value)),
    removeItem: (key) => items.delete(key),
    clear: () => items.clear(),
  };
}

class SearchParams extends Map<string, string | null> {
  constructor(query = '') {
    const pairs = query.matchAll(/([^?&=]+)=?([^&]*)/g);
    super([...pairs].map(([, name, value]) => [name, value]));
  }

  override get(name: string): string | null {
    return super.get(name) ?? null;
  }
}
