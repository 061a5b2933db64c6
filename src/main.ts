import $ from 'jquery/slim';
import * as library from './index';
import { focusWell, watchFocus } from './ui/input/focus';
import { HeldMoves } from './ui/input/HeldMoves';
import { listenToKeyboard } from './ui/input/keyboard';
import { keyName } from './ui/input/keyNames';
import { listenToTouch } from './ui/input/touch';
import { notify } from './ui/notices';
import { readAddress } from './ui/session/address';
import { bestScoresShape } from './ui/session/bestScores';
import { isHosted, loadStudentCode } from './ui/session/studentCode';
import { InspectorLoader } from './ui/session/InspectorLoader';
import { modes } from './ui/session/modes';
import { Session } from './ui/session/Session';
import { defaultSettings, settingsShape } from './ui/settings/settings';
import { bindSettings } from './ui/settings/settingsDialog';
import { StoredValue } from './ui/StoredValue';
import { showCallouts } from './ui/views/callouts';
import { showPanels } from './ui/views/panels';
import { showScreens } from './ui/views/screens';
import { playSounds } from './ui/views/sounds';
import { showWell } from './ui/views/well';

const address = window.fallingClassesAddress ?? location.search;
const studentCode = loadStudentCode(library, notify);
// A student's come first, and take the place of ours if they share a name.
const allModes = { ...studentCode.modes, ...modes, ...studentCode.modes };
const usualMode = studentCode.firstMode ?? 'classic';
// A host keeps a student's code out of storage on purpose.
const aboutStorage = isHosted() ? (): void => {} : notify;
const session = new Session(
  allModes,
  readAddress(address, Object.keys(allModes), usualMode, notify),
  new StoredValue('settings', defaultSettings, settingsShape, aboutStorage),
  new StoredValue('scores', {}, bestScoresShape, aboutStorage),
  studentCode,
  notify,
);

const well = showWell(session);
showPanels(session);
showScreens(session, studentCode);
showCallouts(session);
playSounds(session);
bindSettings(session);

const page = { session, well, library, studentCode, keyName };
const inspector = new InspectorLoader(page);
const toggleInspector = (): void => inspector.use((it) => it.toggle());
$('#inspect').on('click', toggleInspector);

const held = new HeldMoves(session);
listenToKeyboard(session, held, toggleInspector);
listenToTouch(session, held);
watchFocus(session, held);

// For the browser's console. Whoever asks for the game may be about to
// change it, so the page looks again when they are done.
Object.assign(window, { FallingClasses: library });
Object.defineProperty(window, 'game', {
  get() {
    inspector.loaded?.watch();
    queueMicrotask(() => session.run());
    return session.game;
  },
});

// Parcel refuses a link in the HTML to a page that it does not build. A host
// serves this page alone, so there is nothing to link to.
$('body').toggleClass('hosted', isHosted());
if (isHosted()) {
  // A frame cannot take the keys until it is laid out, which may be later.
  const takeKeys = (): void => {
    if (document.activeElement === document.body) focusWell();
  };
  $(window).on('load focus resize', () => document.hasFocus() && takeKeys());
  takeKeys();
} else {
  $('#tutorial-link').attr('href', 'tutorial/index.html');
  $('#lab-link').attr('href', 'lab/index.html');
  $('#desk-link').attr('href', 'teach/index.html');
  $('#links').prop('hidden', false);
}

session.run();
const query = new URLSearchParams(address);
if (['inspect', 'piece', 'key'].some((part) => query.has(part))) {
  inspector.use((it) => it.follow(query));
}
