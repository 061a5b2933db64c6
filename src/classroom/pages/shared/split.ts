import $ from 'jquery/slim';

const steps: Record<string, number> = {
  ArrowLeft: -5,
  ArrowUp: -5,
  ArrowRight: 5,
  ArrowDown: 5,
};

type Kind = 'columns' | 'rows';

/**
 * Puts a splitter between an element's two children. The first child's part
 * is the CSS variable `--share`, which a page's styles may set.
 */
export function split(parent: JQuery, kind: Kind, label: string): void {
  const bar = splitter(parent, kind, label, '--share');
  parent.addClass(`split ${kind}`).children().first().after(bar);
}

/**
 * A bar to drag, or to move by the arrow keys. It sets a CSS variable of its
 * parent to its place there. A narrow screen has one column and no bars.
 */
export function splitter(
  parent: JQuery,
  kind: Kind,
  label: string,
  variable: string,
): HTMLElement {
  const isRows = kind === 'rows';
  const bar = $('<div class="splitter" role="separator" tabindex="0">').attr({
    'aria-label': label,
    'aria-orientation': isRows ? 'horizontal' : 'vertical',
    'aria-valuenow': 50,
  })[0];

  const shareAt = ({ x, y }: { x: number; y: number }): number => {
    const { left, top, width, height } = parent[0].getBoundingClientRect();
    return 100 * (isRows ? (y - top) / height : (x - left) / width);
  };
  const present = (): number => shareAt(bar.getBoundingClientRect());
  const tell = (): void =>
    bar.setAttribute('aria-valuenow', present().toFixed());
  const resize = (share: number): void => {
    parent.css(variable, `${Math.max(15, Math.min(share, 85))}%`);
    tell();
  };

  bar.onfocus = tell;
  bar.onpointerdown = ({ pointerId }) => bar.setPointerCapture(pointerId);
  bar.onpointermove = (event) => {
    if (bar.hasPointerCapture(event.pointerId)) resize(shareAt(event));
  };
  bar.ondblclick = () => parent.css(variable, '');
  bar.onkeydown = (event) => {
    if (!(event.key in steps) || event.altKey) return;
    event.preventDefault();
    resize(present() + steps[event.key]);
  };
  return bar;
}
