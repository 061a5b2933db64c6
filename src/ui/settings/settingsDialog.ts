import $ from 'jquery/slim';
import { writeAddress } from '../session/address';
import { focusWell } from '../input/focus';
import { editKeys } from './keyEditor';
import type { Session } from '../session/Session';
import { defaultSettings, isInRange, numberSettings, ranges } from './settings';
import { play } from '../views/sounds';

const field = (name: string): JQuery<HTMLInputElement> =>
  $<HTMLInputElement>(`#settings [name=${name}]`);

const say = (message: string): void =>
  void $('#settings-message').text(message);

/** Every change is saved as it is made. */
export function offerSettings(session: Session): void {
  const { settings, scores } = session;
  const dialog = $<HTMLDialogElement>('#settings');
  const drawKeys = editKeys(settings, say);

  function draw(): void {
    for (const name of numberSettings) field(name).val(settings.value[name]);
    field('ghost').prop('checked', settings.value.ghost);
    field('sound').prop('checked', settings.value.sound);
    const damaged = [settings, scores].some((s) => s.problem === 'damaged');
    $('#set-aside').prop('hidden', !damaged);
    drawKeys();
  }

  for (const name of numberSettings) {
    const [min, max] = ranges[name];
    field(name)
      .attr({ min, max })
      .on('change', ({ target }) => {
        const value = target.valueAsNumber;
        if (isInRange(name, value)) {
          settings.update(() => ({ [name]: value }));
          say('');
        } else {
          const label = $(target).prev().text();
          say(`${label} must be a whole number from ${min} to ${max}.`);
          field(name).val(settings.value[name]);
        }
      });
  }
  field('level').on('change', () => {
    session.setUp.level = undefined;
    writeAddress({ level: null });
  });
  for (const name of ['ghost', 'sound']) {
    field(name).on('change', ({ target: { checked } }) => {
      settings.update(() => ({ [name]: checked }));
      if (name === 'sound' && checked) play([440, 659]);
    });
  }

  $('#defaults').on('click', () => {
    settings.update(() => defaultSettings);
    draw();
    say('The settings are back to their defaults.');
  });
  $('#set-aside').on('click', () => {
    settings.setDamageAside();
    scores.setDamageAside();
    draw();
  });
  $('#open-settings').on('click', () => {
    if (!session.isStepping) session.pause();
    draw();
    say('');
    dialog[0].showModal();
  });
  $('#close-settings').on('click', () => dialog[0].close());
  dialog.on('close', () => {
    // A game that has not begun takes the new starting level.
    if (session.screen === 'start') session.reset();
    else session.run();
    focusWell();
  });
}
