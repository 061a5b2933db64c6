import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../shared/components/Button';
import { ProjectGame } from '../../shared/play/ProjectGame';
import { Splitter } from '../../shared/shell/Splitter';
import { quickJudge } from '../StepChecker';
import type { RunningGame, Workbench } from '../Workbench';
import { ProjectEditor } from './ProjectEditor';
import { StepVerdictPane } from './StepVerdictPane';

/** The editor over the verdict, and the game beside them while it runs. */
export function BenchPanes({ bench }: { bench: Workbench }): JSX.Element {
  const [top, setTop] = useState<string>();
  const desktop = useRef<HTMLDivElement>(null);

  // On a phone the editor is below the text, and may never be wanted.
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      bench.checker.checkNow();
    });
    if (desktop.current) observer.observe(desktop.current);
    return () => observer.disconnect();
  }, [bench]);

  return (
    <div id="bench">
      <div id="desktop" ref={desktop} style={{ '--top': top }}>
        <ProjectEditor bench={bench} />
        <Splitter
          between="rows"
          label="Between the editor and the verdict"
          onMove={setTop}
        />
        <StepVerdictPane bench={bench} />
      </div>
      {bench.game && <GamePane bench={bench} game={bench.game} />}
    </div>
  );
}

function GamePane(props: { bench: Workbench; game: RunningGame }): JSX.Element {
  const { bench, game } = props;
  const queries = bench.project.step?.queries ?? [];
  return (
    <section id="stage" aria-label="Game">
      <p class="buttons">
        <b id="playing">
          {game.isReaders ? 'Your game' : 'The tutorial’s game'}
        </b>
        {queries.length > 0 && (
          <select
            aria-label="Added to the address"
            value={game.query}
            onChange={({ currentTarget }) =>
              bench.play(game.isReaders, currentTarget.value)
            }
          >
            <option value="">As usual</option>
            {queries.map((query) => (
              <option value={query}>{query}</option>
            ))}
          </select>
        )}
        <Button id="stop" onClick={() => bench.stop()}>
          Stop
        </Button>
      </p>
      <ProjectGame
        client={quickJudge}
        files={game.files}
        query={game.query}
        takesKeys={game.takesKeys}
      />
    </section>
  );
}
