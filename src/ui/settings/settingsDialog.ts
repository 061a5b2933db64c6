import $ from 'jquery/slim';
import { writeAddress } from '../session/address';
import { focusWell } from '../input/focus';
import { editKeys } from './keyEditor';
import type { Session } from '../session/Session';
import { defaultSettings, isInRange, numberSettings, ranges } from './settings';
import { playNotes } from '../views/sounds';

const field = (name: string): JQuery<HTMLInputElement> =>
  $<HTMLInputElement>(`#settings [name=${name}]`);

const showMessage = (message: string): void =>
  void $('#settings-message').text(message);

/** Every change is saved as it is made. */
export function bindSettings(session: Session): void {
  const { settings, scores } = session;
  const dialog = $<HTMLDialogElement>('#settings');
  const drawKeys = editKeys(settings, showMessage);

  function draw(): void {
    for (const name of numberSettings) field(name).val(settings.value[name]);
    field('ghost').prop('checked', settings.value.ghost);
    field('sound').prop('checked', settings.value.sound);
    const damaged = [settings, scores].some((s) => s.problem === 'damaged');
    $('#set-aside').prop('hidden', !damaged);
    drawKeys();
    flagBadNumber();
  }

  /** Points at the first number that cannot be saved, if there is one. */
  function flagBadNumber(): boolean {
    const name = numberSettings.find(
      (name) => !isInRange(name, field(name)[0].valueAsNumber),
    );
    dialog.find('[aria-invalid]').removeAttr('aria-invalid');
    if (!name) return false;
    const label = field(name).attr('aria-invalid', 'true').prev().text();
    const [min, max] = ranges[name];
    showMessage(`${label} must be a whole number from ${min} to ${max}.`);
    return true;
  }

  for (const name of numberSettings) {
    const [min, max] = ranges[name];
    field(name)
      .attr({ min, max })
      .on('change', ({ target: { valueAsNumber: value } }) => {
        if (!flagBadNumber()) showMessage('');
        if (!isInRange(name, value)) return;
        settings.update(() => ({ [name]: value }));
        if (name !== 'level') return;
        session.setUp.level = undefined;
        writeAddress({ level: null });
      });
  }
  for (const name of ['ghost', 'sound']) {
    field(name).on('change', ({ target: { checked } }) => {
      settings.update(() => ({ [name]: checked }));
      if (name === 'sound' && checked) playNotes([440, 659]);
    });
  }

  $('#defaults').on('click', () => {
    settings.update(() => defaultSettings);
    draw();
    showMessage('The settings are back to their defaults.');
  });
  $('#set-aside').on('click', () => {
    settings.setDamageAside();
    scores.setDamageAside();
    draw();
  });
  $('#open-settings').on('click', () => {
    if (session.hasGravity) session.pause();
    draw();
    showMessage('');
    dialog[0].showModal();
  });
  function close(event: JQuery.Event): void {
    event.preventDefault();
    if (flagBadNumber()) dialog.find('[aria-invalid]').trigger('focus');
    else dialog[0].close();
  }
  $('#close-settings').on('click', close);
  dialog.on('cancel', close);
  $(window).on('storage', () => {
    settings.refresh();
    scores.refresh();
    if (dialog[0].open) draw();
    session.run();
  });
  dialog.on('close', () => {
    // A game that has not begun takes the new starting level.
    if (session.screen === 'start') session.reset();
    else session.run();
    focusWell();
  });
}
