import { UserError } from '../../UserError';
import { withSandbox } from '../judge';
import { exerciseNamed, numbersText } from '../names';
import { SaveWatcher } from '../SaveWatcher';
import { say } from '../../terminal/say';
import { untilStopped } from '../../terminal/untilStopped';
import type { Workspace } from '../Workspace';
import { openBrowser } from './openBrowser';
import { piecesToPlay } from './pieces';
import { PlayServer } from './PlayServer';

export interface PlayOptions {
  port?: string;
  open: boolean;
}

export async function play(
  workspace: Workspace,
  name: string | undefined,
  { port, open }: PlayOptions,
): Promise<void> {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) {
    throw new UserError(`A port is a number up to 65535, not "${port}".`);
  }
  const only = name ? exerciseNamed(workspace.course, name) : undefined;
  if (only && !only.playable) {
    const others = workspace.exercises.filter((each) => each.playable);
    throw new UserError(
      `${only.id} makes no piece to play. ` +
        `These do: ${numbersText(others) || 'none in this workspace'}.`,
    );
  }

  await withSandbox(workspace, async (sandbox) => {
    const server = new PlayServer(workspace.kit, () =>
      piecesToPlay(workspace, sandbox, only),
    );
    const saves = new SaveWatcher(workspace, (exercise) => {
      saves.favourite = exercise;
      if (exercise.playable) void server.update();
    });
    try {
      const address = await server.start(port ? Number(port) : undefined);
      say(`Play at ${address}`);
      say(`With the inspector: ${address}?inspect`);
      say('The page reloads when you save a piece. Press Ctrl+C to stop.');
      if (open) openBrowser(address);
      await untilStopped();
    } finally {
      saves.close();
      server.close();
    }
  });
}
