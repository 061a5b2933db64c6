import $ from 'jquery/slim';
import { notify } from '../notices';
import type { WellView } from '../views/WellView';
import type { StudentCode, MethodSource } from './studentCode';
import type { Session } from './Session';

/** What the page shares with the inspector. */
export interface GamePage {
  session: Session;
  well: WellView;
  library: object;
  studentCode: StudentCode;
  /** The inspector's own copy of this would not know the player's layout. */
  keyName(code: string): string;
}

/** What the page asks of the inspector. */
export interface InspectorControls {
  toggle(): void;
  follow(address: URLSearchParams): void;
  /** Looks for classes and methods that the console has added. */
  watch(): void;
}

declare global {
  interface Window {
    // These two are set by sources.js, which a host may also run beforehand.
    fallingClassesSources?: Record<string, MethodSource>;
    fallingClassesInspector?: (require: (name: string) => object) => {
      Inspector: new (page: GamePage) => InspectorControls;
    };
  }
}

/** Fetches the inspector when it is first wanted. Players never pay for it. */
export class InspectorLoader {
  loaded?: InspectorControls;
  private waiting: ((inspector: InspectorControls) => void)[] = [];

  constructor(private readonly page: GamePage) {}

  use(job: (inspector: InspectorControls) => void): void {
    this.waiting.push(job);
    if (window.fallingClassesInspector) return this.finish();
    if (this.waiting.length > 1) return;
    // A script tag, because a page opened from disk may not import.
    const script = document.createElement('script');
    script.src = 'sources.js';
    script.onload = script.onerror = () => this.finish();
    document.head.append(script);
  }

  private finish(): void {
    const jobs = this.waiting.splice(0);
    const load = window.fallingClassesInspector;
    if (!load) {
      return notify(
        'The inspector could not be loaded. It needs the file sources.js ' +
          'beside this page.',
      );
    }
    // It must watch the page's own classes, and not copies of them.
    this.loaded ??= new (load((name) =>
      name === 'jquery/slim' ? $ : this.page.library,
    ).Inspector)(this.page);
    for (const job of jobs) job(this.loaded);
  }
}
