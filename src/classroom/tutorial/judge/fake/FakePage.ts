import './atob';
import * as dom from 'linkedom';
import { Clock } from './Clock';
import { watched } from './gaps';
import type { Sight, Say, Visit } from './messages';
import { FakeContext } from './FakeContext';

const keyCodes: Record<string, number> = {
  Enter: 13,
  Space: 32,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** Enough of a browser to run a reader's page, and see what it shows. */
export class FakePage {
  readonly window: Window;
  readonly clock = new Clock();
  readonly looks = new Set<string>();

  private readonly document: Document;
  private readonly pens = new Map<Node, FakeContext>();
  /** The texts of index.html itself, which the program did not write. */
  private readonly given = new Set<Node>();

  constructor({ html, query, time }: Visit, say: Say) {
    const view = dom.parseHTML(html);
    this.document = view.document;
    this.window = watched(globalThis, say) as unknown as Window;
    Object.setPrototypeOf(dom.EventTarget.prototype, watched({}, say));
    Object.assign(globalThis, this.clock.globals(time), dom.HTMLClasses, {
      window: this.window,
      self: this.window,
      document: this.document,
      addEventListener: view.addEventListener,
      removeEventListener: view.removeEventListener,
      location: watched({ search: query, hash: '' }, say),
      localStorage: watched(storage(), say),
      sessionStorage: watched(storage(), say),
      URLSearchParams: SearchParams,
      alert: (text: string) => this.looks.add(`An alert: ${text}`),
    });
    this.equipCanvases(say);
    this.walk((node) => {
      this.given.add(node);
      this.looks.add(lookOf(node));
    });
    for (const { textContent } of this.document.querySelectorAll('style')) {
      for (const rule of textContent.match(/[^{};]+/g) ?? []) {
        if (rule.trim()) this.looks.add(`The style ${tidy(rule)}`);
      }
    }
  }

  /** Tells the program that the page has loaded. */
  load(): void {
    this.send('DOMContentLoaded', {});
    this.send('load', {});
  }

  /** `name` is such as `z`, `Space`, `Ctrl+ArrowLeft` or `held+Space`. */
  press(name: string): void {
    const [key, how] = name.split('+').reverse();
    const keyCode = keyCodes[key] ?? key.toUpperCase().charCodeAt(0);
    const details = {
      key: key === 'Space' ? ' ' : key,
      code: key in keyCodes ? key : `Key${key.toUpperCase()}`,
      keyCode,
      which: keyCode,
      repeat: how === 'held',
      ctrlKey: how === 'Ctrl',
      altKey: how === 'Alt',
      metaKey: how === 'Cmd',
      shiftKey: false,
    };
    this.send('keydown', details);
    this.send('keyup', details);
  }

  moment(): Sight {
    const moment: Sight = { rows: [], texts: [] };
    this.walk((node) => {
      const pen = this.pens.get(node);
      if (pen) moment.rows.push(...pen.rows(), '');
      const text = node.nodeValue?.trim();
      if (!text || this.given.has(node)) return;
      const { id = '', localName = '' } = node.parentElement ?? {};
      moment.texts.push([id ? `#${id}` : localName, text]);
    });
    return moment;
  }

  private send(type: string, details: object): void {
    const event = Object.assign(
      new dom.Event(type, { bubbles: true }),
      details,
    );
    const { body } = this.document;
    body.dispatchEvent(event as unknown as Event);
    for (const target of [this.document, this.window]) {
      Object.getOwnPropertyDescriptor(target, `on${type}`)?.value?.(event);
    }
  }

  /** Visits the elements and texts that can be seen. */
  private walk(visit: (node: Node) => void, from?: Node): void {
    let node = from ? from.firstChild : this.document.firstElementChild;
    for (; node; node = node.nextSibling) {
      const isShown = [node.ELEMENT_NODE, node.TEXT_NODE] as number[];
      if (!isShown.includes(node.nodeType)) continue;
      if (/^(SCRIPT|STYLE|TITLE|META)$/.test(node.nodeName)) continue;
      visit(node);
      if (node.nodeName !== 'CANVAS') this.walk(visit, node);
    }
  }

  private equipCanvases(say: Say): void {
    const { pens, looks } = this;
    const { prototype } = dom.HTMLCanvasElement;
    for (const [name, usual] of Object.entries({ width: 300, height: 150 })) {
      Object.defineProperty(prototype, name, {
        get(this: Element) {
          return parseInt(this.getAttribute(name) ?? '') || usual;
        },
        set(this: Element, pixels: number) {
          this.setAttribute(name, String(pixels));
          pens.get(this)?.clearRect(0, 0, Infinity, Infinity);
        },
      });
    }
    Object.setPrototypeOf(FakeContext.prototype, watched({}, say));
    Object.assign(prototype, {
      getContext(this: HTMLCanvasElement, kind: string) {
        if (kind !== '2d') return null;
        if (!pens.has(this)) pens.set(this, new FakeContext(this, looks));
        return pens.get(this);
      },
    });
  }
}

function lookOf(node: Node): string {
  const text = node.nodeValue?.trim().replace(/\s+/g, ' ');
  if (node.nodeType === node.TEXT_NODE) return text ? `The words ${text}` : '';
  const element = node as HTMLCanvasElement;
  const style = tidy(element.getAttribute('style') ?? '').replace(/;$/, '');
  const size = node.nodeName === 'CANVAS' && [element.width, element.height];
  return `<${element.localName}> ${style} ${size || ''}`.trim();
}

function tidy(css: string): string {
  return css
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/\s*([:,])\s*/g, '$1 ')
    .replace(/\s+/g, ' ')
    .trim();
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
