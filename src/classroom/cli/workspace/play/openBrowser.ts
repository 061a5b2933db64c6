import { spawn } from 'node:child_process';

/** A convenience only: the address is always shown as well. */
export function openBrowser(address: string): void {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const openers: Record<string, string> = { win32: 'explorer', darwin: 'open' };
  const opener =
    openers[process.platform] ?? ((DISPLAY || WAYLAND_DISPLAY) && 'xdg-open');
  if (!opener || !process.stdout.isTTY) return;
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
