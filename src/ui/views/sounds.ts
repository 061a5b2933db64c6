import type { Changes } from '../session/changes';
import type { Session } from '../session/Session';

const noteLength = 0.07;

let audio: AudioContext | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

export function playSounds(session: Session): void {
  session.onChange((changes) => {
    if (!session.settings.value.sound) return;
    const isOver = changes.locked && session.screen === 'over';
    playNotes(isOver ? [330, 262, 196, 131] : notesFor(changes));
  });
}

function notesFor({ move, locked, lines, levelUp }: Changes): number[] {
  if (levelUp) return [523, 659, 784, 1047, 1319];
  if (lines > 0) return [440, 554, 659, 880, 1109].slice(0, lines + 1);
  if (locked) return [131];
  if (move === 'left' || move === 'right') return [262];
  if (move === 'clockwise' || move === 'anticlockwise') return [392];
  return move === 'hold' ? [330, 392] : [];
}

/** Plays pitches, in hertz, one after another. */
export function playNotes(notes: number[]): void {
  if (notes.length === 0 || typeof AudioContext === 'undefined') return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * noteLength;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * noteLength);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * noteLength);
  });
  // A running audio context works even while it is silent.
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend(), 3000);
}
