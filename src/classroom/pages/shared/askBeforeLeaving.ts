/** Has the browser ask before it closes a page that holds unsaved work. */
export function askBeforeLeaving(isAtRisk: () => boolean): void {
  addEventListener('beforeunload', (event) => {
    if (!isAtRisk()) return;
    event.preventDefault();
    event.returnValue = true; // Chromium before 119 asks only if this is set.
  });
}
