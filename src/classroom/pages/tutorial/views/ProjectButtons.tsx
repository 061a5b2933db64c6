import type { JSX } from 'preact';
import { InputError } from '../../../coursework/InputError';
import { writeZip } from '../../../coursework/zip';
import { withTouchKeys } from '../../../tutorial/touchKeys';
import { Button } from '../../shared/components/Button';
import { openDialog } from '../../shared/components/Dialog';
import { savedGame } from '../../../coursework/site/savedGame';
import { saveFile } from '../../shared/saveFile';
import { isEmbedded } from '../../shared/shell/downloadHandIn';
import { noteDownload } from '../../shared/shell/leaving';
import { VersionsDialog } from '../../shared/shell/VersionsDialog';
import type { Project } from '../Project';
import { quickJudge } from '../StepChecker';

/** For the header: the ways to take the project away, and back in time. */
export function ProjectButtons({ project }: { project: Project }): JSX.Element {
  return (
    <div id="project-buttons" class="buttons">
      <Button id="versions" class="link" onClick={() => showVersions(project)}>
        Earlier versions
      </Button>
      <Button id="download" class="link" onClick={() => download(project)}>
        Download
      </Button>
      <Button id="save-game" class="link" onClick={() => saveGame(project)}>
        Save my game
      </Button>
    </div>
  );
}

function showVersions(project: Project): void {
  openDialog(
    <VersionsDialog
      title="your project"
      versions={project.versions()}
      onBringBack={({ files }) => {
        project.replace(files, 'Before an earlier version was brought back');
        project.setNews('Brought back. What it replaced is kept too.');
      }}
    />,
  );
}

async function download(project: Project): Promise<void> {
  saveFile('my-game.zip', await writeZip(project.files));
  noteDownload();
  sayDownloaded(
    project,
    'Unpack my-game.zip, and run npm install and npm start in its folder.',
  );
}

async function saveGame(project: Project): Promise<void> {
  const { files } = project;
  const page = await (await quickJudge()).gamePage(files);
  if ('fault' in page) {
    throw new InputError(`Your game cannot be saved. ${page.fault}`);
  }
  const { title } = new DOMParser().parseFromString(page.html, 'text/html');
  saveFile('my-game.html', savedGame(withTouchKeys(page.html, files), title));
  sayDownloaded(project, 'my-game.html is among your downloads.');
}

function sayDownloaded(project: Project, news: string): void {
  if (!isEmbedded) return project.setNews(news);
  throw new InputError(
    'The site that shows this page may have blocked the download. ' +
      'Hand in has another way to take your work with you.',
  );
}
