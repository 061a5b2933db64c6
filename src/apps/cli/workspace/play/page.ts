/** All of the kit that `play` reads. */
export const gameFiles = ['game/index.html', 'game/sources.js'];

/** The game page, with the student's pieces set up before it starts. */
export function hostPage(game: string): string {
  return game.replace('<script', '<script src="guest.js"></script><script');
}

/** Shows the notices as text, and reloads when the version is another. */
export function hostScript(version: string, notices: string[]): string {
  return `
addEventListener('DOMContentLoaded', () => {
  for (const text of ${JSON.stringify(notices)}) {
    const notice = document.createElement('p');
    const words = notice.appendChild(document.createElement('span'));
    words.style.whiteSpace = 'pre-wrap';
    words.textContent = text;
    const button = notice.appendChild(document.createElement('button'));
    button.textContent = 'Dismiss';
    button.onclick = () => notice.remove();
    document.getElementById('notices').append(notice);
  }
});
new EventSource('version').onmessage = ({ data }) => {
  if (data !== ${JSON.stringify(version)}) location.reload();
};
`;
}
