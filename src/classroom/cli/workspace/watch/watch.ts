import { emitKeypressEvents } from 'node:readline';
import type { Key } from 'node:readline';
import type { Exercise } from '../../../checker/Course';
import { withSandbox } from '../../sandbox/Sandbox';
import type { Sandbox } from '../../sandbox/Sandbox';
import { errorText } from '../../explain';
import { resumeAt, checkAll } from '../judge';
import { exerciseNamed } from '../names';
import { openBrowser } from '../play/openBrowser';
import { codeToPlay } from '../play/codeToPlay';
import { PlayServer } from '../play/PlayServer';
import { Bookmark } from '../Bookmark';
import { SaveWatcher } from '../SaveWatcher';
import { isFancy } from '../../terminal/colour';
import { printPlain, print } from '../../terminal/print';
import { untilStopped } from '../../terminal/untilStopped';
import { progressText } from '../words';
import type { Workspace } from '../Workspace';
import { FullScreen } from './FullScreen';
import { Shortcuts } from './Shortcuts';
import { WatchSession } from './WatchSession';
import { PlainScreen } from './PlainScreen';
import type { Display } from './Display';

export function watch(workspace: Workspace, name?: string): Promise<void> {
  const named = name ? exerciseNamed(workspace.course, name) : undefined;
  printPlain('Starting the checker…');
  return withSandbox(workspace, async (sandbox) => {
    const bookmark = new Bookmark(workspace.root);
    const statuses = await checkAll(workspace, sandbox);
    const first = named ?? resumeAt(statuses, bookmark.current);
    const screen = isFancy ? new FullScreen() : new PlainScreen();
    const session = new WatchSession(
      workspace,
      bookmark,
      sandbox,
      screen,
      statuses,
      first,
    );
    try {
      await runSession(session, screen, sandbox);
    } finally {
      session.close();
      screen.close();
    }
    print(`${progressText(statuses)}\nTo carry on later: node course`);
  });
}

/** Joins saves, keys and the game to the session, until the student quits. */
async function runSession(
  session: WatchSession,
  screen: Display,
  sandbox: Sandbox,
): Promise<void> {
  const { workspace, state } = session;
  let server: PlayServer | undefined;
  let address: Promise<string> | undefined;
  const updateGame = ({ playable }: Exercise): void => {
    if (playable) void server?.update();
  };
  const saves = new SaveWatcher(workspace, (exercise) => {
    session.check(exercise);
    saves.favourite = exercise;
    updateGame(exercise);
  });
  const keys = new Shortcuts(session, (exercise) => {
    saves.accept(exercise);
    updateGame(exercise);
  });

  async function play(): Promise<void> {
    server ??= new PlayServer(workspace.kit, () =>
      codeToPlay(workspace, sandbox),
    );
    const at = await (address ??= server.start());
    openBrowser(at);
    session.showView(state.view, `Play at ${at} (it reloads when you save).`);
  }

  async function press(key: string): Promise<void> {
    try {
      if (key === 'p') await play();
      else if (!keys.press(key)) screen.scroll(key);
      saves.favourite = state.exercise;
    } catch (error) {
      session.showView('verdict', errorText(error));
    }
  }

  process.stdout.on('resize', () => session.draw());
  saves.favourite = state.exercise;
  session.open(state.exercise);
  await Promise.race([untilQuit(press), untilStopped()]);
  if (process.stdin.isTTY) process.stdin.setRawMode(false);
  process.stdin.destroy();
  saves.close();
  await address?.catch(() => {});
  server?.close();
}

function untilQuit(press: (key: string) => void): Promise<void> {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  return new Promise((quit) => {
    stdin.on('keypress', (_, { name = '', ctrl }: Key) => {
      if (ctrl ? name === 'c' || name === 'd' : name === 'q') quit();
      else if (!ctrl) press(name);
    });
  });
}
