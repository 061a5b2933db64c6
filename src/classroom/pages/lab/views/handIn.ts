import $ from 'jquery/slim';
import { allWork } from '../handIns';
import type { Lab } from '../Lab';
import {
  askBeforeLeaving,
  button,
  openDialog,
  paragraph,
  showNews,
} from '../../shared/controls';
import { handInForm } from '../../shared/handInForm';
import { changeStudent } from './load';
import { results } from './progress';

/** Saving the hand-in, and then leaving a shared computer clean. */
export function offerHandIn(lab: Lab): void {
  const { notebook } = lab;
  const present = (): string => JSON.stringify(allWork(lab));
  let handedIn = '';

  $('#hand-in').on('click', () => {
    lab.followOtherTabs();
    lab.checkNow();
    const form = handInForm(
      notebook,
      () => ({ exercises: allWork(lab), paper: lab.sitting?.paper }),
      () => (handedIn = present()),
    );
    const about = paragraph(
      'One small file holds all your answers. Give it to your teacher, and ' +
        'keep a copy: Load brings it back on any computer.',
    );
    const clear = button('Clear my work from this computer…', askToClear);
    openDialog(
      'Hand in',
      [about, form, ...notMine(lab), results(lab)],
      [clear],
    );
  });

  askBeforeLeaving(() => notebook.hasUnsavedWork && handedIn !== present());

  function askToClear(): void {
    const warning =
      handedIn === present()
        ? paragraph('Make sure that you have your hand-in, somewhere safe.')
        : paragraph(
            'You have not just downloaded a hand-in of this work.',
            'bad',
          );
    const clear = button('Clear everything', () => {
      notebook.clear();
      // A new page, so that not even the editor's undo remembers.
      history.replaceState(null, '', location.href.split('#')[0]);
      location.reload();
    });
    const about = paragraph(
      'For a shared computer. This removes your answers, their earlier ' +
        'versions and your name from this browser, and cannot be undone. ' +
        'It does not remove a hand-in from the downloads folder, or work that was set aside.',
    );
    const buttons = [clear.addClass('danger')];
    openDialog('Clear your work?', [about, warning], buttons, 'Keep my work');
  }
}

/** For whoever sits down at another student's work. */
function notMine(lab: Lab): JQuery[] {
  const { name } = lab.notebook;
  if (!name || lab.sitting) return [];
  const afresh = button('Set their work aside', () => {
    if (!changeStudent(lab, '')) return;
    showNews(`${name}’s work is set aside. Load can bring it back.`);
  });
  return [paragraph(`Not ${name}? `, 'hint').append(afresh.addClass('link'))];
}
