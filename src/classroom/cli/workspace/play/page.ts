import { filesIn } from '../../disk';

/** All of the kit that `play` reads. */
export const gameFiles = ['game/index.html', 'game/sources.js'];

export function readGame(kit: string): { page: string; sources: string } {
  const [page, sources] = Object.values(filesIn(kit, gameFiles));
  return { page, sources };
}

/** The game page, with the student's code set up before it starts. */
export function hostPage(game: string): string {
  return game.replace('<script', '<script src="student.js"></script><script');
}

/** Gives the page the notices, and reloads when the version is another. */
export function hostScript(version: string, notices: string[]): string {
  return `
{
  const load = window.fallingClassesStudentCode;
  window.fallingClassesStudentCode = (library) => ({
    ...load(library),
    notices: ${JSON.stringify(notices)},
  });
}
new EventSource('version').onmessage = ({ data }) => {
  if (data !== ${JSON.stringify(version)}) location.reload();
};
`;
}
