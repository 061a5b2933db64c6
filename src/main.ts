import $ from 'jquery/slim';
import * as library from './index';
import { Inspector } from './inspector/Inspector';
import { readAddress } from './ui/session/address';
import { isBestScores } from './ui/session/bestScores';
import type { BestScores } from './ui/session/bestScores';
import { showCallouts } from './ui/views/callouts';
import { Controls } from './ui/input/Controls';
import { watchFocus } from './ui/input/focus';
import { welcomeGuest } from './ui/session/guest';
import { listenToKeyboard } from './ui/input/keyboard';
import { notify } from './ui/notices';
import { showPanels } from './ui/views/panels';
import { showScreens } from './ui/views/screens';
import { Session } from './ui/session/Session';
import { defaultSettings, isSettings } from './ui/settings/settings';
import { offerSettings } from './ui/settings/settingsDialog';
import { playSounds } from './ui/views/sounds';
import { Store } from './ui/storage/Store';
import { listenToTouch } from './ui/input/touch';
import { showWell } from './ui/views/well';

const guest = welcomeGuest(library, notify);
// A host may shut its guest out of storage on purpose. That is no news.
const isHosted = window.fallingClassesGuest !== undefined;
const aboutStorage = isHosted ? (): void => {} : notify;
const session = new Session(
  readAddress(location.search, notify),
  new Store('settings', defaultSettings, isSettings, aboutStorage),
  new Store<BestScores>('scores', {}, isBestScores, aboutStorage),
  guest.pieces,
);

showWell(session);
showPanels(session);
showScreens(session);
showCallouts(session);
playSounds(session);
offerSettings(session);
const inspector = new Inspector(session, library, guest);

const controls = new Controls(session);
listenToKeyboard(session, controls, () => inspector.toggle());
listenToTouch(controls);
watchFocus(session, controls);

// For the browser's console. Whoever asks for the game may be about to
// change it, so the page looks again when they are done.
Object.assign(window, { FallingClasses: library });
Object.defineProperty(window, 'game', {
  get() {
    session.beforeCall();
    queueMicrotask(() => session.run());
    return session.game;
  },
});

// Parcel refuses a link in the HTML to a page that it does not build. A host
// with a guest serves this page alone, so there is nothing to link to.
if (!isHosted) {
  $('#tutorial-link').attr('href', 'tutorial/index.html');
  $('#lab-link').attr('href', 'lab/index.html');
  $('#links').prop('hidden', false);
}

session.run();
inspector.followAddress();
