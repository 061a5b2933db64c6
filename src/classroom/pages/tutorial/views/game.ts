import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import { attempt, messageOf, paragraph, showNews } from '../../shared/controls';
import { saveFile } from '../../shared/files';
import { projectGame } from '../../shared/tutorial/projectGame';
import type { Checkup } from '../Checkup';
import type { Project } from '../Project';
import { isHomework } from './address';

/** Plays the reader's game, or the step's, beside the text. */
export function offerGame(project: Project, checkup: Checkup): void {
  const stage = $('#stage');
  let playing: { files: Files; isYours: boolean } | undefined;

  function put(view: JQuery): void {
    stage.children().slice(1).remove();
    stage.append(view);
  }

  async function play(isYours: boolean, takesKeys = true): Promise<void> {
    const files = isYours ? project.files : (project.step?.files ?? {});
    const wanted = (playing = { files, isYours });
    if (stage.prop('hidden')) put(paragraph('Starting…'));
    stage.prop('hidden', false);
    $('main').addClass('playing');
    $('#playing').text(isYours ? 'Your game' : 'The tutorial’s game');
    const query = String($('#query').val());
    const view = await checkup
      .quick()
      .then((judge) => projectGame(judge, files, query, takesKeys))
      .catch((error) => paragraph(messageOf(error), 'bad'));
    if (playing === wanted) put(view);
  }

  function stop(): void {
    playing = undefined;
    put($());
    stage.prop('hidden', true);
    $('main').removeClass('playing');
  }

  async function save(): Promise<void> {
    const page = await (await checkup.quick()).gamePage(project.files);
    if ('fault' in page) return showNews(`It cannot be saved. ${page.fault}`);
    saveFile('my-game.html', page.html);
    showNews('my-game.html is among your downloads.');
  }

  $('#run').on('click', () => play(true));
  $('#stop').on('click', stop);
  $('#query').on('change', () => play(playing?.isYours ?? true));
  $('#save-game').on('click', () => attempt(save));
  $('article').on('click', '#play', (event) => {
    // A phone goes to a page that is ready made, and needs no compiler.
    if (!isHomework && matchMedia('(max-width: 899px)').matches) return;
    event.preventDefault();
    play(false);
  });

  project.on(['open'], () => {
    stop();
    const { step, steps } = project;
    const queries = step?.queries ?? [];
    $('#query')
      .empty()
      .append(
        new Option('As usual', ''),
        queries.map((q) => new Option(q)),
      )
      .prop('hidden', queries.length === 0);
    $('#save-game').prop('hidden', step !== steps.at(-1));
  });
  checkup.on(() => {
    const hasChanged = playing?.isYours && playing.files !== project.files;
    if (hasChanged && checkup.known.typeErrors) play(true, false);
  });
}
