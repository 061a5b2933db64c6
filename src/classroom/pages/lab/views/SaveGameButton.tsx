import type { JSX } from 'preact';
import type { Files } from '../../../checker/Course';
import { savedProject } from '../../../coursework/site/savedGame';
import { Button } from '../../shared/components/Button';
import { loadPart } from '../../shared/parts';
import { saveFile } from '../../shared/saveFile';
import type { Lab } from '../Lab';

const fileName = 'my-game.html';

export function SaveGameButton({ lab }: { lab: Lab }): JSX.Element {
  async function save(): Promise<void> {
    const { checker, exercise, files } = lab;
    const game = await loadPart<Files>('game.js');
    saveFile(fileName, await savedProject(game, checker, exercise, files));
    lab.setNews(`Look for ${fileName} among your downloads.`);
  }
  return (
    <Button id="save-game" onClick={save}>
      Save my game
    </Button>
  );
}
