import { InputError } from '../../../coursework/InputError';
import { withSandbox } from '../../sandbox/Sandbox';
import { exerciseNamed } from '../names';
import { SaveWatcher } from '../SaveWatcher';
import { printPlain } from '../../terminal/print';
import { untilStopped } from '../../terminal/untilStopped';
import type { Workspace } from '../Workspace';
import { openBrowser } from './openBrowser';
import { noCode, codeToPlay } from './codeToPlay';
import { PlayServer } from './PlayServer';
import { labelsText } from '../../../coursework/selection';

export interface PlayOptions {
  port?: string;
  open: boolean;
}

export async function playWorkspace(
  workspace: Workspace,
  name: string | undefined,
  options: PlayOptions,
): Promise<void> {
  const only = name ? exerciseNamed(workspace.course, name) : undefined;
  if (only && !only.playable) {
    const others = workspace.exercises.filter((each) => each.playable);
    throw new InputError(
      `${only.id} has nothing to play. ` +
        `These do: ${labelsText(others) || 'none in this workspace'}.`,
    );
  }

  await withSandbox(workspace, async (sandbox) => {
    const server = new PlayServer(workspace.kit, () =>
      codeToPlay(workspace, sandbox, only),
    );
    const saves = new SaveWatcher(workspace, (exercise) => {
      saves.favourite = exercise;
      if (exercise.playable) void server.update();
    });
    await serve(server, options, 'The page reloads when you save. ').finally(
      () => saves.close(),
    );
  });
}

/** The game as it comes, for someone who has no workspace. */
export function playAlone(kit: string, options: PlayOptions): Promise<void> {
  return serve(new PlayServer(kit, async () => noCode()), options);
}

async function serve(
  server: PlayServer,
  { port, open }: PlayOptions,
  advice = '',
): Promise<void> {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) {
    throw new InputError(`A port is a number up to 65535, not "${port}".`);
  }
  try {
    const address = await server.start(port ? Number(port) : undefined);
    printPlain(`Play at ${address}`);
    printPlain(`With the inspector: ${address}?inspect`);
    printPlain(`${advice}Press Ctrl+C to stop.`);
    if (open) openBrowser(address);
    await untilStopped();
  } finally {
    server.close();
  }
}
