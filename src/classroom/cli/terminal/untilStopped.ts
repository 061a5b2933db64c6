/** Waits for Ctrl+C or the like, so that the caller can tidy up. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.once(signal, () => resolve());
    }
    // Whoever was reading our output has gone.
    process.stdout.once('error', () => resolve());
  });
}
