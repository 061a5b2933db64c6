/** Gives a canvas exactly one pixel for each pixel of the screen. */
export function sizeCanvas(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  canvas.width = width;
  canvas.height = height;
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

/** Calls back when an element's size, the pixel ratio or the theme changes. */
export function onDisplayChange(element: Element, callback: () => void): void {
  new ResizeObserver(callback).observe(element);
  matchMedia('(prefers-color-scheme: dark)').addEventListener(
    'change',
    callback,
  );
  const watchRatio = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watchRatio();
        callback();
      },
      { once: true },
    );
  };
  watchRatio();
}
