import type { JSX } from 'preact';
import { Button } from '../../shared/components/Button';
import type { LabScreen } from '../LabScreen';
import { panes } from '../panes/panes';

/** What stands beside the editor, under its row of tabs. */
export function SidePanes({ screen }: { screen: LabScreen }): JSX.Element {
  const shown = panes.filter(
    ({ id, isWanted }) =>
      id === screen.pane || (isWanted?.(screen.lab) ?? true),
  );
  const { View } = shown.find(({ id }) => id === screen.pane) ?? shown[0];

  function choose(id: string): void {
    screen.showPane(id);
    screen.update({ isFolded: true });
  }

  return (
    <div id="reading">
      <div id="tabs" class="tabs" role="group" aria-label="Show">
        {shown.map(({ id, label }) => (
          <Button
            key={id}
            id={`tab-${id}`}
            aria-pressed={id === screen.pane}
            onClick={() => choose(id)}
          >
            {label}
          </Button>
        ))}
      </div>
      <section
        key={`${screen.lab.exercise.id} ${screen.pane}`}
        id="side"
        aria-label="Task and help"
        tabIndex={0}
      >
        <View screen={screen} />
      </section>
    </div>
  );
}
