import $ from 'jquery/slim';
import type { Guest, MethodSource } from '../ui/session/guest';
import { className, ownMethods, prototypesOf } from './prototypes';
import type { Method } from './prototypes';
import type { Call } from './Tracer';

const keywords =
  /\b(?:case|const|else|false|for|if|let|new|of|override|private|protected|return|super|switch|this|throw|true|while)\b/;
const tokens = new RegExp(`(//.*|/\\*[^]*?\\*/|'[^'\\n]*'|${keywords.source})`);

/** Shows the TypeScript of a method, which the build puts in sources.js. */
export class Sources {
  // Known by the function itself, so that one which was replaced from the
  // console is never shown with the text of the one before it.
  private readonly origins = new Map<Method, 'built' | 'guest'>();
  private state: 'unasked' | 'loading' | 'done' = 'unasked';
  private shown: Call | null = null;

  constructor(
    builtClasses: { prototype: object }[],
    private readonly guest: Guest,
  ) {
    this.note(guest.pieces, 'guest');
    this.note(builtClasses, 'built');
  }

  /** Fetches the texts, the first time. A script tag works from disk too. */
  load(): void {
    if (this.state !== 'unasked' || window.fallingClassesSources) return;
    this.state = 'loading';
    const script = document.createElement('script');
    script.src = 'sources.js';
    script.onload = script.onerror = () => {
      this.state = 'done';
      this.show(this.shown);
    };
    document.head.append(script);
  }

  show(call: Call | null): void {
    this.shown = call;
    const source = call && this.find(call);
    let place = 'Choose a call to read its method.';
    if (source) place = `${source.file}, line ${source.line}`;
    else if (this.state === 'loading') place = 'Loading…';
    else if (call)
      place = 'No TypeScript is at hand. This is what the browser runs.';
    const fallback =
      call && this.state !== 'loading' ? String(call.method) : '';
    $('#source-place').text(place);
    $('#source')
      .empty()
      .append(highlighted(source?.text ?? fallback));
  }

  private find({ holder, name, method }: Call): MethodSource | undefined {
    const key = `${className(holder)}.${name}`;
    const origin = this.origins.get(method);
    if (origin === 'guest') return this.guest.sources?.[key];
    return origin && window.fallingClassesSources?.[key];
  }

  private note(
    classes: { prototype: object }[],
    origin: 'built' | 'guest',
  ): void {
    for (const { prototype } of classes) {
      const methods = [prototype, ...prototypesOf(prototype)].flatMap(
        ownMethods,
      );
      for (const [, method] of methods) this.origins.set(method, origin);
    }
  }
}

function highlighted(text: string): JQuery[] {
  // Splitting on a group leaves the tokens at the odd places.
  return text.split(tokens).map((part, index) => {
    const style = { '/': 'comment', "'": 'string' }[part[0]] ?? 'keyword';
    return $('<span>')
      .addClass(index % 2 === 1 ? style : '')
      .text(part);
  });
}
