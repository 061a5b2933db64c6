// Gives each group of submissions to a person, or else asks. It never guesses.
import { groupBy } from '../../coursework/groupBy';
import { isSameName, likeness } from '../../coursework/names';
import type { Person } from '../roster/Roster';
import { titleOf } from '../Row';
import { listText } from '../text';
import { byId, RosterIndex } from './RosterIndex';
import type { NameMatch } from './RosterIndex';
import type { SubmissionGroup } from './SubmissionGroup';

/** The teacher's answers: a choice's value, by the question's key. */
export type Decisions = Record<string, string>;

export interface NameQuestion {
  key: string;
  text: string;
  /** The likeliest first. The value '' leaves things as they are. */
  choices: { value: string; label: string }[];
  /** Set once it is decided. */
  answer?: string;
}

/** One row to be. It has no groups if the person sent nothing. */
export interface StudentMatch {
  person?: Person;
  groups: SubmissionGroup[];
  /** Is the work a team's, and so in its other members' rows too? */
  isTeamwork?: boolean;
  isUnclaimed?: boolean;
  doubt?: string;
}

interface Matching {
  matches: StudentMatch[];
  questions: NameQuestion[];
}

type Candidate = NameMatch & { group: SubmissionGroup };

export function matchWithRoster(
  groups: SubmissionGroup[],
  roster: RosterIndex,
  decisions: Decisions,
): Matching {
  const everyone = roster.people;
  const matches: StudentMatch[] = everyone.map((person) => ({
    person,
    groups: [],
  }));
  const questions: NameQuestion[] = [];
  const candidates = groups.map((group) => ({
    group,
    ...roster.match(group.submissions),
  }));
  const sure = candidates.filter((each) => isSure(each, candidates));
  const present = new Set(sure.flatMap(({ people }) => people));
  const absent = everyone.filter((person) => !present.has(person));

  for (const candidate of candidates) {
    const { group, people, isGroup } = candidate;
    const decision = decisionOn(group, decisions);
    const chosen = everyone.filter(({ key }) => key === decision);
    const isDecided = decision === '' || chosen.length > 0;
    const isClear = sure.includes(candidate);
    const isAnonymous = group.sender?.isAnonymous;
    if ((isDecided || !isClear) && !isAnonymous) {
      const possibleOwners = [...new Set([...people, ...absent, ...everyone])];
      const answer = isDecided ? decision : undefined;
      questions.push(question(group, possibleOwners, decisions, answer));
    }
    const owners = isDecided ? chosen : isClear ? people : [];
    for (const owner of owners) {
      const match = matches[everyone.indexOf(owner)];
      match.groups.push(group);
      match.isTeamwork ||= isGroup;
    }
    if (owners.length > 0) continue;
    const doubt = isDecided ? undefined : doubtAbout(isAnonymous ? [] : people);
    const isUnclaimed = !isDecided && !isAnonymous;
    matches.push({ groups: [group], doubt, isUnclaimed });
  }
  return { matches, questions };
}

/** With no roster, rows of like names stay apart until the teacher joins them. */
export function matchWithoutRoster(
  groups: SubmissionGroup[],
  decisions: Decisions,
): Matching {
  const matches: StudentMatch[] = [];
  const questions: NameQuestion[] = [];
  for (const together of groupBy(groups, (g) => g.downloads[0]).values()) {
    const before = new RosterIndex(matches.map(personIn));
    together.sort((a, b) => Number(!a.sender) - Number(!b.sender));
    for (const group of together) {
      const possible = matches.filter((match) => mayShareRow(match, group));
      const alike = before.match(group.submissions).people.map((p) => p.key);
      const likely = possible.filter(({ groups: [first] }) =>
        first.downloads[0] === group.downloads[0]
          ? !(first.hasOwnPlace && group.hasOwnPlace) &&
            isSameName(first.name, group.name)
          : alike.includes(first.keys[0]),
      );
      const decision = decisionOn(group, decisions);
      const chosen = possible.find(({ groups }) =>
        groups.some(({ keys }) => keys.includes(decision ?? '')),
      );
      const keptApart = decision === '' ? '' : undefined;
      const answer = chosen ? personIn(chosen).key : keptApart;
      if (likely.length > 0 || answer !== undefined) {
        const possibleOwners = [...new Set([...likely, ...possible])];
        questions.push(
          question(group, possibleOwners.map(personIn), decisions, answer),
        );
      }
      const isOpen = likely.length > 0 && answer === undefined;
      const doubt = isOpen ? doubtAbout(likely.map(personIn)) : undefined;
      if (chosen) chosen.groups.push(group);
      else matches.push({ groups: [group], doubt });
    }
  }
  return { matches, questions };
}

function personIn({ groups }: StudentMatch): Person {
  const { keys, name } = groups[0];
  const { platform, id } = groups.find(({ sender }) => sender)?.sender ?? {};
  return { key: keys[0], name, platform, id };
}

/** Two ids on one platform are two people, but Moodle's last for one task. */
function mayShareRow(
  { groups }: StudentMatch,
  group: SubmissionGroup,
): boolean {
  const { sender } = group;
  return groups.every(
    ({ sender: other }) =>
      !sender?.isAnonymous &&
      !other?.isAnonymous &&
      (!sender?.id ||
        sender.platform === 'Moodle' ||
        sender.platform !== other?.platform),
  );
}

function decisionOn(
  { keys }: SubmissionGroup,
  decisions: Decisions,
): string | undefined {
  return keys.map((key) => decisions[key]).find((each) => each !== undefined);
}

function question(
  { keys, name, submissions }: SubmissionGroup,
  possibleOwners: Person[],
  decisions: Decisions,
  answer?: string,
): NameQuestion {
  const choices = possibleOwners.map((person) => ({
    value: person.key,
    label: labelAmong(possibleOwners, person),
  }));
  return {
    // So that a decision under an earlier key can be taken back.
    key: keys.find((key) => key in decisions) ?? keys[0],
    text: `Whose is ${submissions[0].source}, from "${name}"?`,
    choices: [...choices, { value: '', label: 'Someone else' }],
    answer,
  };
}

function isSure(candidate: Candidate, all: Candidate[]): boolean {
  const { people, rank, isGroup } = candidate;
  if (isGroup) return true;
  if (people.length !== 1 || rank > likeness.loose) return false;
  return all.every(
    (other) =>
      other === candidate ||
      other.rank > rank ||
      other.people.length !== 1 ||
      other.people[0] !== people[0] ||
      canShare(candidate, other.group),
  );
}

/**
 * Two groups fit one person on the roster. Are both theirs? Work sent late, by
 * email or in a later download, is. A second folder in one download, or a
 * second id on one platform, may be a namesake's.
 */
function canShare({ group, rank }: Candidate, other: SubmissionGroup): boolean {
  const areLoose = !group.hasOwnPlace && !other.hasOwnPlace;
  if (areLoose && isSameName(group.name, other.name)) return true;
  if (rank > likeness.plain) return false;
  if (!group.sender !== !other.sender) return true;
  const isTogether = group.downloads.some((d) => other.downloads.includes(d));
  const isOtherId =
    !!group.sender?.id && group.sender.platform === other.sender?.platform;
  return !isTogether && (rank === byId || !isOtherId);
}

function doubtAbout(people: Person[]): string {
  if (people.length === 0) return 'Nobody on the roster fits.';
  const names = listText(
    people.map((person) => `"${labelAmong(people, person)}"`),
  );
  const which = people.length > 1 ? 'one of ' : '';
  return `This may be the work of ${which}${names}. It is kept apart, and not guessed.`;
}

/** The teacher must be able to tell two people of one name apart. */
function labelAmong(people: Person[], person: Person): string {
  const { name, id, account } = person;
  const namesakes = people.filter((each) => each.name === name);
  if (id || namesakes.length === 1) return titleOf(person);
  const place = `${namesakes.indexOf(person) + 1} of ${namesakes.length}`;
  return `${name} (${account || `${place} on the roster`})`;
}
