// Gives each claim to a person, or else asks. Nobody is ever guessed.
import { groupBy } from '../../coursework/groupBy';
import { likeness } from '../../coursework/names';
import { listText } from '../text';
import type { Person } from '../roster/Roster';
import { titleOf } from '../Row';
import type { SubmissionGroup } from './SubmissionGroup';
import { byId, RosterIndex } from './RosterIndex';
import type { NameMatch } from './RosterIndex';

/** The teacher's answers: a choice's value, by the question's key. */
export type Decisions = Record<string, string>;

export interface NameQuestion {
  key: string;
  text: string;
  /** The likeliest first. The value '' keeps the row apart. */
  choices: { value: string; label: string }[];
  /** Set once it is decided. */
  answer?: string;
}

/** One row to be. It has no claim if the person sent nothing. */
export interface StudentMatch {
  person?: Person;
  claims: SubmissionGroup[];
  isGroup?: boolean;
  doubt?: string;
}

interface Seating {
  seats: StudentMatch[];
  questions: NameQuestion[];
}

type Fitted = NameMatch & { claim: SubmissionGroup };

export function matchByRoster(
  claims: SubmissionGroup[],
  register: RosterIndex,
  decisions: Decisions,
): Seating {
  const seats = register.people.map((person): StudentMatch => ({
    person,
    claims: [],
  }));
  const seating: Seating = { seats, questions: [] };
  const fits = claims.map((claim) => ({
    claim,
    ...register.fit(claim.submissions),
  }));
  const sure = fits.filter((fit) => isSure(fit, fits));
  const present = new Set(sure.flatMap(({ people }) => people));
  const absent = register.people.filter((person) => !present.has(person));
  const seatOf = new Map(seats.map((seat) => [seat.person, seat]));
  for (const fit of fits) {
    const { claim, people, isGroup } = fit;
    const offered = claim.sender?.isAnonymous ? [] : [...people, ...absent];
    const owners = ownersOf(
      fit,
      sure.includes(fit),
      offered,
      register,
      decisions,
      seating,
    );
    for (const seat of owners.flatMap((owner) => seatOf.get(owner) ?? [])) {
      seat.claims.push(claim);
      seat.isGroup ||= isGroup;
    }
  }
  return seating;
}

/** With no roster, each download is matched with the students before it. */
export function matchByName(
  claims: SubmissionGroup[],
  decisions: Decisions,
): Seating {
  const seating: Seating = { seats: [], questions: [] };
  const byDownload = groupBy(claims, ({ downloads }) => downloads[0]);
  const batches = [...byDownload.values()].flatMap((some) => [
    some.filter(({ sender }) => sender),
    some.filter(({ sender }) => !sender),
  ]);
  for (const batch of batches.filter(({ length }) => length > 0)) {
    const earlier = seating.seats.filter(
      ({ claims }) => !claims[0].sender?.isAnonymous,
    );
    const register = new RosterIndex(earlier.map(personAt));
    const fits = batch.map((claim) => fitAmong(claim, register));
    for (const fit of fits) {
      const { claim, people } = fit;
      const isPlain = people.length === 0 || isSure(fit, fits);
      const [owner] = ownersOf(
        fit,
        isPlain,
        people,
        register,
        decisions,
        seating,
      );
      earlier[register.people.indexOf(owner)]?.claims.push(claim);
    }
  }
  return seating;
}

function personAt({ claims }: StudentMatch): Person {
  const { key, name } = claims[0];
  const { platform, id } = claims.find(({ sender }) => sender)?.sender ?? {};
  return { key, name, platform, id };
}

/** The class is not known, so a looser name may be someone else's. */
function fitAmong(claim: SubmissionGroup, register: RosterIndex): Fitted {
  const { rank, people } = register.fit(claim.submissions);
  const isUnsure =
    rank !== likeness.exact ||
    (claim.downloads[0].hasOldNames && people[0].name !== claim.name);
  return {
    claim,
    rank: isUnsure ? likeness.near : rank,
    // Canvas's ids are the same in every assignment.
    people: people.filter(
      ({ platform }) =>
        platform !== 'Canvas' || claim.sender?.platform !== platform,
    ),
  };
}

/** A claim that gets no owner gets a seat of its own. */
function ownersOf(
  fit: Fitted,
  isPlain: boolean,
  offered: Person[],
  register: RosterIndex,
  decisions: Decisions,
  { seats, questions }: Seating,
): Person[] {
  const { claim, people } = fit;
  const decision = decisions[claim.key];
  const chosen = register.people.filter(({ key }) => key === decision);
  const isDecided = decision === '' || chosen.length > 0;
  const owners = isDecided ? chosen : isPlain ? people : [];
  const doubt = isDecided || isPlain ? undefined : doubtAbout(fit);
  if ((isDecided || !isPlain) && offered.length + chosen.length > 0) {
    const choices = [...new Set([...offered, ...chosen])].map((person) => ({
      value: person.key,
      label: titleOf(person),
    }));
    questions.push({
      key: claim.key,
      text: `Whose is ${claim.submissions[0].source}, from "${claim.name}"?`,
      choices: [...choices, { value: '', label: 'Someone else' }],
      answer: isDecided ? decision : undefined,
    });
  }
  if (owners.length === 0) seats.push({ claims: [claim], doubt });
  return owners;
}

function isSure(fit: Fitted, all: Fitted[]): boolean {
  const { people, rank, isGroup } = fit;
  if (isGroup) return true;
  if (people.length !== 1 || rank > likeness.loose) return false;
  return all.every(
    (other) =>
      other === fit ||
      other.rank > rank ||
      other.people.length !== 1 ||
      other.people[0] !== people[0] ||
      canShare(fit, other),
  );
}

/** Late work can join a student's. A second folder or id is someone else's. */
function canShare({ claim, rank }: Fitted, { claim: other }: Fitted): boolean {
  if (rank > likeness.plain) return false;
  if (!claim.sender !== !other.sender) return true;
  const isTogether = claim.downloads.some((d) => other.downloads.includes(d));
  const isOtherId =
    !!claim.sender?.id && claim.sender.platform === other.sender?.platform;
  return !isTogether && (rank === byId || !isOtherId);
}

function doubtAbout({ claim, people }: Fitted): string {
  if (people.length === 0 || claim.sender?.isAnonymous) {
    return 'Nobody on the roster fits.';
  }
  const names = listText(people.map((person) => `"${titleOf(person)}"`));
  const which = people.length > 1 ? 'one of ' : '';
  return `This may be the work of ${which}${names}. It is kept apart, and not guessed.`;
}
