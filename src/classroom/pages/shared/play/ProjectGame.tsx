import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Files } from '../../../checker/Course';
import { InputError } from '../../../coursework/InputError';
import type { TutorialJudge } from '../../../tutorial/TutorialJudge';
import { withTouchKeys } from '../../../tutorial/touchKeys';
import { useLoaded } from '../components/hooks';
import { GuardedFrame } from './GuardedFrame';
import { guardedPage } from '../../../coursework/site/guardedPage';
import {
  fakeStorage,
  forwardConsole,
} from '../../../coursework/site/projectScripts';

const mostLines = 100;

interface ProjectGameProps {
  client: () => Promise<Pick<TutorialJudge, 'gamePage'>>;
  /** The game starts again when these are other files. */
  files: Files;
  query?: string;
  takesKeys?: boolean;
}

/** A tutorial project's game, with its console underneath. */
export function ProjectGame(props: ProjectGameProps): JSX.Element {
  const { client, files, query = '', takesKeys } = props;
  const { value, problem } = useLoaded(async () => {
    const page = await (await client()).gamePage(files, query);
    if ('fault' in page) throw new InputError(page.fault);
    const html = withTouchKeys(page.html, files);
    return guardedPage(html, [forwardConsole, fakeStorage]);
  }, [files, query]);

  return (
    <div class="project-game">
      {value && <GameAndConsole page={value} takesKeys={takesKeys} />}
      {problem && <p class="bad">It cannot start. {problem}</p>}
      {!value && !problem && <p>Starting…</p>}
    </div>
  );
}

function GameAndConsole(props: {
  page: string;
  takesKeys?: boolean;
}): JSX.Element {
  const [lines, setLines] = useState<string[]>([]);
  const log = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);
  const print = (data: unknown): void =>
    setLines((old) => [...old, String(data).slice(0, 500)].slice(-mostLines));
  return (
    <>
      <GuardedFrame {...props} onMessage={print} />
      <pre role="log" aria-label="Console" tabIndex={0} ref={log}>
        {lines.map((line) => (
          <div>{line}</div>
        ))}
      </pre>
    </>
  );
}
