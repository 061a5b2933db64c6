/** Runs in the report. It opens an answer, and steps through the class. */
export const script = `
const dialog = document.querySelector('dialog');
const cells = [...document.querySelectorAll('td a')];
let neighbours = {};

function show(hash) {
  const { content } = document.getElementById(hash.slice(1));
  document.getElementById('answer').replaceChildren(content.cloneNode(true));
  const cell = cells.find((link) => link.hash === hash);
  const column = cells.filter(
    (link) => link.parentNode.cellIndex === cell?.parentNode.cellIndex,
  );
  const at = column.indexOf(cell);
  dialog.classList.toggle('whole', !cell);
  neighbours = { previous: column[at - 1], next: column[at + 1] };
  for (const [id, link] of Object.entries(neighbours)) {
    document.getElementById(id).ariaDisabled = String(!link);
  }
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

document.addEventListener('click', (event) => {
  const { target } = event;
  const link = target.closest('a[href^="#student-"], a[href="#projector"]');
  if (link) event.preventDefault();
  const wanted = link ?? neighbours[target.id];
  if (wanted) show(wanted.hash);
  if (target.id === 'close') dialog.close();
  if (target.matches('a[href^="#note-"]')) {
    document.querySelector(target.hash).closest('details').open = true;
  }
});
`;
