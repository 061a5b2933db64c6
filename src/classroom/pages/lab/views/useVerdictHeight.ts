import { useLayoutEffect } from 'preact/hooks';

/**
 * Until its splitter is moved, the verdict is as high as its first finding.
 * Folded, it is as high as its headline. `content` changes with its findings.
 */
export function useVerdictHeight(content: string, isFolded: boolean): void {
  useLayoutEffect(() => {
    // Not on a folded verdict: it would have the page laid out early.
    if (!isFolded) document.getElementById('findings')?.scrollTo(0, 0);
  }, [content]);

  useLayoutEffect(() => {
    const pane = document.getElementById('verdict');
    const findings = document.getElementById('findings');
    if (!pane || !findings) return;
    if (isFolded) return void pane.style.removeProperty('height');

    const fit = (): void => {
      const first =
        findings.querySelector('.problem, .wide:not(.notes)') ??
        findings.querySelector('.notes') ??
        findings.firstElementChild;
      pane.style.height = first ? `${heightTo(first, pane, findings)}px` : '';
    };
    fit();
    let frame = 0;
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(fit);
    });
    observer.observe(findings);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [content, isFolded]);
}

function heightTo(finding: Element, pane: Element, findings: Element): number {
  const { top } = pane.getBoundingClientRect();
  const { bottom } = finding.getBoundingClientRect();
  return Math.ceil(bottom + findings.scrollTop + 8 - top);
}
