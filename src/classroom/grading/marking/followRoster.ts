// A roster's keys are ids in an export, and names in a list. When one roster
// takes another's place, what was decided must stay with the same students.
import { compareNames, likeness, parseName } from '../../coursework/names';
import type { Person } from '../roster/Roster';
import type { About, Decision } from './Decision';

/** `before` is the last roster, if it is known. Namesakes are not guessed. */
export function followRoster(
  decisions: Decision[],
  after: Person[],
  before: Person[] = [],
): Decision[] {
  const known = [...peopleNamedIn(decisions), ...before];
  const old = [...new Map(known.map((each) => [each.key, each])).values()];
  const gone = old.filter((person) => !hasKey(after, person.key));
  const arrived = after.filter((person) => !hasKey(old, person.key));
  const newKeys = new Map<unknown, string>();
  for (const person of gone) {
    const now = onlyLike(person, arrived);
    if (now && onlyLike(now, gone) === person) newKeys.set(person.key, now.key);
  }
  if (newKeys.size === 0) return decisions;

  return decisions.map((decision) => {
    const [topic, ...which] = decision.about;
    const about: About = [topic, ...which.map((it) => newKeys.get(it) ?? it)];
    const owner = topic === 'owner' ? newKeys.get(decision.value) : undefined;
    return { ...decision, about, value: owner ?? decision.value };
  });
}

/** A key that is an id gives no name, and so is like nobody's. */
function peopleNamedIn(decisions: Decision[]): Person[] {
  return decisions
    .map(({ about, value }) => `${about[0] === 'owner' ? value : about[1]}`)
    .filter((key) => key.startsWith('roster/'))
    .map((key) => {
      const [, words] = key.split('/');
      const isId = ['Canvas', 'Moodle'].includes(words);
      return { key, name: isId ? '' : words };
    });
}

function hasKey(people: Person[], key: string): boolean {
  return people.some((person) => person.key === key);
}

/** The one whose name is most like theirs, if there is just one. */
function onlyLike(person: Person, others: Person[]): Person | undefined {
  const ranks = others.map((other) => likenessOf(person, other));
  const best = Math.min(likeness.loose, ...ranks);
  const [only, another] = others.filter((_, at) => ranks[at] === best);
  return another ? undefined : only;
}

function likenessOf(a: Person, b: Person): number {
  const hasOtherId = a.platform && a.platform === b.platform && a.id !== b.id;
  const [first, second] = [parseName(a.name), parseName(b.name)];
  // Lina is not Li Na.
  const isRunTogether = first.words.length !== second.words.length;
  if (hasOtherId || isRunTogether) return likeness.none;
  return compareNames(first, second);
}
