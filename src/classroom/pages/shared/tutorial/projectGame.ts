import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import type { TutorialJudge } from '../../../tutorial/TutorialJudge';
import { withLentKeys } from '../../../tutorial/lentKeys';
import { paragraph } from '../controls';
import { guardedFrame } from '../frames';

/** Sends the frame's console to the page, and lends it a little storage. */
const prelude = `{
  let room = 200;
  const tell = (text) => room-- > 0 && parent.postMessage(String(text), '*');
  const show = (value) => {
    try {
      return Object(value) === value ? JSON.stringify(value) ?? value : value;
    } catch {
      return value;
    }
  };
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'table']) {
    console[name] = (...values) => tell(values.map(show).join(' '));
  }
  setInterval(() => (room = 200), 1000);
  addEventListener('error', (event) => {
    event.preventDefault();
    tell(event.error ?? event.message);
  });
  const items = new Map();
  Object.defineProperty(window, 'localStorage', { value: {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, String(value)),
    removeItem: (key) => items.delete(key),
  } });
}`;

const mostLines = 100;

/** A project's game in the guarded frame, with its console underneath. */
export async function projectGame(
  client: TutorialJudge,
  files: Files,
  query = '',
  takesKeys = true,
): Promise<JQuery> {
  const view = $('<div class="project-game">');
  const page = await client.gamePage(files, query);
  if ('fault' in page) {
    return view.append(paragraph(`It cannot start. ${page.fault}`, 'bad'));
  }
  const html = withLentKeys(page.html, files);
  const frame = guardedFrame('The game', html, [prelude], takesKeys);
  const log = $('<pre role="log" aria-label="Console" tabindex="0">');
  const hear = ({ source, data }: MessageEvent): void => {
    if (!view[0].isConnected) return removeEventListener('message', hear);
    if (source !== frame.prop('contentWindow')) return;
    const line = $('<div>').text(String(data).slice(0, 500));
    log.append(line).children().slice(0, -mostLines).remove();
    log[0].scrollTop = log[0].scrollHeight;
  };
  addEventListener('message', hear);
  return view.append(frame, log);
}
