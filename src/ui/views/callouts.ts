import $ from 'jquery/slim';
import { announce } from '../notices';
import type { Session } from '../session/Session';

/** Names what was just scored, beside the well and aloud. */
export function showCallouts(session: Session): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  session.onChange(({ locked, lines, levelUp }) => {
    if (!locked) return;
    const { game, modern } = session.match;
    const names = modern?.awards.map((award) => award.name) ?? [];
    if (!modern && lines > 0) {
      names.push(lines > 1 ? `${lines} lines` : '1 line');
    }
    if (levelUp) names.push(`Level ${game.level}`);
    if (names.length === 0) return;

    $('#callouts')
      .empty()
      .append(names.map((name) => $('<li>').text(name)));
    clearTimeout(timer);
    timer = setTimeout(() => $('#callouts').empty(), 2500);
    if (session.screen === 'playing') {
      announce(`${names.join(', ')}. Score ${game.score}.`);
    }
  });
}
