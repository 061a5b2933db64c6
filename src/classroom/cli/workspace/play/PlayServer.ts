import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../../../coursework/InputError';
import { errorText } from '../../explain';
import { hostPage, hostScript, readGame } from './page';
import { noCode } from './codeToPlay';
import type { CodeToPlay } from './codeToPlay';

/** The same every day, because a browser keeps settings for each port. */
const usualPort = 4016;
const loopback = '127.0.0.1';

/** Serves three texts from memory. No request can name a file on disk. */
export class PlayServer {
  private readonly texts = new Map<string, string>();
  private readonly openPages = new Set<ServerResponse>();
  private readonly server = createServer((...both) => this.respond(...both));
  private version = '';
  private updating = Promise.resolve();

  constructor(
    kit: string,
    private readonly compile: () => Promise<CodeToPlay>,
  ) {
    const { page, sources } = readGame(kit);
    this.texts.set('/', hostPage(page)).set('/sources.js', sources);
  }

  /** Returns the address. Without a port, any free one will do. */
  async start(port?: number): Promise<string> {
    await this.update();
    try {
      await this.listen(port ?? usualPort);
    } catch {
      if (port === undefined) await this.listen(0);
      else throw new InputError(`Port ${port} is taken. Leave out --port.`);
    }
    return `http://${loopback}:${(this.server.address() as AddressInfo).port}/`;
  }

  /** Compiles the code again. Open pages reload if anything changed. */
  update(): Promise<void> {
    return (this.updating = this.updating.then(async () => {
      const { script, notices } = await this.compile().catch((error) =>
        noCode(errorText(error)),
      );
      const hash = createHash('sha256').update(script + notices.join());
      this.version = hash.digest('hex');
      this.texts.set('/student.js', script + hostScript(this.version, notices));
      this.openPages.forEach((page) => this.sendVersion(page));
    }));
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async listen(port: number): Promise<void> {
    await once(this.server.listen(port, loopback), 'listening');
  }

  private respond(request: IncomingMessage, response: ServerResponse): void {
    const head = (status: number, type: string): ServerResponse =>
      response.writeHead(status, {
        'Content-Type': `text/${type}; charset=utf-8`,
        'Cache-Control': 'no-store',
        'Cross-Origin-Resource-Policy': 'same-origin',
      });
    const path = (request.url ?? '').split('?')[0].replace('/index.html', '/');
    const text = this.texts.get(path);
    // Another site could point a name of its own at this computer.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) {
      head(403, 'plain').end('Use the address that "play" printed.');
    } else if (path === '/version') {
      this.openPages.add(head(200, 'event-stream'));
      response.on('close', () => this.openPages.delete(response));
      this.sendVersion(response);
    } else if (text === undefined) {
      head(404, 'plain').end('There is only the game here.');
    } else {
      head(200, path === '/' ? 'html' : 'javascript').end(text);
    }
  }

  private sendVersion(page: ServerResponse): void {
    page.write(`data: ${this.version}\n\n`);
  }
}
