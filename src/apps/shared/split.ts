import $ from 'jquery/slim';

const steps: Record<string, number> = {
  ArrowLeft: -5,
  ArrowUp: -5,
  ArrowRight: 5,
  ArrowDown: 5,
};

/**
 * Puts a bar between an element's two children, to drag or to move by the
 * arrow keys. The first child's part is the CSS variable `--share`, which a
 * page's styles may set. A narrow screen has one column and no bars.
 */
export function split(
  parent: JQuery,
  kind: 'columns' | 'rows',
  label: string,
): void {
  const isRows = kind === 'rows';
  const bar = $('<div class="splitter" role="separator" tabindex="0">').attr({
    'aria-label': label,
    'aria-orientation': isRows ? 'horizontal' : 'vertical',
    'aria-valuenow': 50,
  })[0];
  parent.addClass(`split ${kind}`).children().first().after(bar);

  const shareAt = ({ x, y }: { x: number; y: number }): number => {
    const { left, top, width, height } = parent[0].getBoundingClientRect();
    return 100 * (isRows ? (y - top) / height : (x - left) / width);
  };
  const present = (): number => shareAt(bar.getBoundingClientRect());
  const tell = (): void =>
    bar.setAttribute('aria-valuenow', present().toFixed());
  const resize = (share: number): void => {
    parent.css('--share', `${Math.max(15, Math.min(share, 85))}%`);
    tell();
  };

  bar.onfocus = tell;
  bar.onpointerdown = ({ pointerId }) => bar.setPointerCapture(pointerId);
  bar.onpointermove = (event) => {
    if (bar.hasPointerCapture(event.pointerId)) resize(shareAt(event));
  };
  bar.ondblclick = () => parent.css('--share', '');
  bar.onkeydown = (event) => {
    if (!(event.key in steps) || event.altKey) return;
    event.preventDefault();
    resize(present() + steps[event.key]);
  };
}
