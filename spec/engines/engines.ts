// Playwright can drive neither of Debian's builds, so each has its own way.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { launch } from 'puppeteer-core';

export interface Tab {
  open(address: string): Promise<unknown>;
  /** Answers with the value of the expression, once that has settled. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses real keys, one for each letter. */
  type(letters: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Asks again until the answer is truthy. A failure is only a "not yet". */
async function eventually(ask: () => Promise<unknown>, what: string) {
  let last;
  for (let tries = 0; tries < 300; tries++) {
    const answer = await ask().catch((error) => void (last = error));
    if (answer) return answer;
    await setTimeout(100);
  }
  throw new Error(`Waited in vain for ${what}. ${last ?? ''}`);
}

/** Waits until the expression is truthy. A failure shows what the page says. */
export function holds(tab: Tab, expression: string) {
  return eventually(() => tab.evaluate(expression), expression).catch(
    async (error) => {
      const text = String(await tab.evaluate('document.body.innerText'));
      const ends = `${text.slice(0, 300)} … ${text.slice(-500)}`;
      throw new Error(`${error.message}\n${ends}`);
    },
  );
}

export async function firefox(): Promise<Tab> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1366, height: 650 },
    // Puppeteer would let all files share one storage, as Firefox does not.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    type: (letters) => page.keyboard.type(letters),
    close: () => browser.close(),
  };
}

export async function webKit(): Promise<Tab> {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  await once(driver, 'spawn');
  const stop = () => process.kill(-driver.pid!);
  const send = async (method: string, path: string, body?: object) => {
    const address = `http://127.0.0.1:${port}${path}`;
    const reply = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session: string;
  try {
    await eventually(() => send('GET', '/status'), 'WebKitWebDriver');
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    session = `/session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const post = (path: string, body: object) =>
    send('POST', session + path, body);
  return {
    open: (url) => post('/url', { url }),
    evaluate: (expression) =>
      post('/execute/sync', { script: `return (${expression})`, args: [] }),
    type(letters) {
      const actions = [...letters.replaceAll('\n', '\ue006')].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return post('/actions', {
        actions: [{ type: 'key', id: 'keys', actions }],
      });
    },
    close: () => send('DELETE', session).finally(stop),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
