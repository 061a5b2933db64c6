import type { Sender } from '../download/platformNames';
import type { Submission } from '../download/Submission';
import {
  compareNames,
  isNear,
  likeness,
  parseName,
  nameWords,
} from '../../coursework/names';
import type { Name } from '../../coursework/names';
import type { Person } from '../roster/Roster';

/** Whose some work may be. */
export interface NameMatch {
  people: Person[];
  /** `byId`, or a likeness of names. */
  rank: number;
  /** Then it is the work of them all. */
  isGroup?: boolean;
}

export const byId = -1;

interface Line {
  person: Person;
  name: Name;
  /** As Canvas would write it, if it is known which the surname is. */
  runTogether?: Name;
}

/** Looks people up by what a submission says about its owner. */
export class RosterIndex {
  private readonly lines: Line[];

  constructor(
    readonly people: Person[],
    private readonly hasGroups = false,
  ) {
    this.lines = people.map((person) => ({
      person,
      name: parseName(person.name),
      runTogether: person.sortable
        ? joined(nameWords(person.sortable))
        : undefined,
    }));
  }

  withId({ platform, id }: Sender): Person | undefined {
    return this.people.find(
      (each) => each.platform === platform && id && each.id === id,
    );
  }

  /** An id decides, and then the best likeness. */
  match(submissions: Submission[]): NameMatch {
    const { sender } = submissions[0];
    const members = sender?.platform === 'Moodle' ? this.group(sender) : [];
    if (members.length > 0)
      return { people: members, rank: byId, isGroup: true };
    const owners = [sender ?? [], sender?.others ?? []]
      .flat()
      .flatMap((reading) => this.withId(reading) ?? []);
    if (sender && owners.length > 0) {
      const rank = this.mayBeGroup(sender, owners[0]) ? likeness.near : byId;
      return { people: owners, rank };
    }
    if (sender?.isAnonymous) return { people: [], rank: likeness.none };

    const match = this.named(submissions);
    // Whoever has another id there is someone else, or in another assignment.
    const hasOtherId = ({ platform, id }: Person): boolean =>
      !!id && !!sender?.id && platform === sender.platform;
    if (match.people.some(hasOtherId)) return { ...match, rank: likeness.near };
    if (match.people.length > 0) return match;
    const names = submissions
      .flatMap((each) => [each.sender?.name || each.label, each.signature])
      .map(parseName);
    const people = this.lines
      .filter((line) => names.some((name) => isNear(name, line.name)))
      .map(({ person }) => person)
      .filter((person) => !hasOtherId(person));
    return { people, rank: people.length > 0 ? likeness.near : likeness.none };
  }

  /** Those who have the name, by the strictest test that anyone passes. */
  private named(submissions: Submission[]): NameMatch {
    const [{ sender, signature, label }] = submissions;
    if (sender?.platform === 'Canvas') {
      return this.canvasNamed(sender, submissions);
    }
    if (sender?.name) return this.like(sender.name);
    // A hand-in may bear the name of whoever had the computer before.
    const folder = label.replace(/^.*\/| \(\d+\)$/g, '');
    const typed = new Set([signature, ...submissions.map((s) => s.signature)]);
    const matches = [
      ...[...typed].map((name) => this.likeTyped(name)),
      this.like(folder),
    ];
    return {
      people: [...new Set(matches.flatMap(({ people }) => people))],
      rank: Math.min(...matches.map(({ rank }) => rank)),
    };
  }

  /** A folder's name may be run together, but Li Na does not type "Lina". */
  private likeTyped(text: string): NameMatch {
    const match = this.like(text);
    const { length } = parseName(text).words;
    const isRunTogether =
      match.rank === likeness.loose &&
      match.people.some(({ name }) => nameWords(name).length !== length);
    return isRunTogether ? { ...match, rank: likeness.near } : match;
  }

  private like(text: string): NameMatch {
    const name = parseName(text);
    const match = this.best((line) => compareNames(name, line.name));
    if (match.rank !== likeness.loose || name.words.length > 1) return match;
    // "Lina" may be Li Na run together, or else Lina Park.
    const others = this.lines
      .filter((line) => line.name.plain.includes(name.plain[0]))
      .map(({ person }) => person);
    return { ...match, people: [...new Set([...match.people, ...others])] };
  }

  /** "chenli" is Li Chen. Unless the roster has commas, a hand-in must agree. */
  private canvasNamed(sender: Sender, submissions: Submission[]): NameMatch {
    const sent = joined(nameWords(sender.name));
    const signed = submissions
      .map(({ signature }) => parseName(signature))
      .find(({ plain }) =>
        plain.some(
          (_, at) =>
            at > 0 &&
            [...plain.slice(at), ...plain.slice(0, at)].join('') ===
              sent.plain[0],
        ),
      );
    return this.best(({ name, runTogether }) => {
      const surest = runTogether
        ? compareNames(sent, runTogether)
        : compareNames(signed ?? parseName(''), name);
      // Lina is not Li Na, just because Canvas writes her name so.
      return Math.min(
        surest,
        Math.max(likeness.loose, compareNames(sent, name)),
      );
    });
  }

  private best(rankOf: (line: Line) => number): NameMatch {
    const ranks = this.lines.map((line) =>
      Math.max(rankOf(line), line.person.isUnordered ? likeness.loose : 0),
    );
    const rank = Math.min(likeness.none, ...ranks);
    const isBest = (_: Person, at: number): boolean =>
      rank < likeness.none && ranks[at] === rank;
    return { people: this.people.filter(isBest), rank };
  }

  /** Moodle leaves some characters out of a group's name. */
  private group({ name }: Sender): Person[] {
    const tests = [
      (cell: string) => cell.replaceAll('_', ' ').trim(),
      (cell: string) => cell.replace(/[_\s&<>"`|':\\/*?]+/g, ''),
    ];
    for (const plain of tests) {
      const isIt = (cell: string): boolean =>
        !!cell && plain(cell) === plain(name);
      const members = this.people.filter(({ groups }) => groups?.some(isIt));
      const names = new Set(members.map(({ groups }) => groups?.find(isIt)));
      if (names.size === 1) return members;
    }
    return [];
  }

  /** A group's number may happen to be a participant's. */
  private mayBeGroup({ name, isAnonymous }: Sender, person: Person): boolean {
    const [sent, own] = [name, person.name].map((text) =>
      parseName(text).plain.join(''),
    );
    return this.hasGroups && !isAnonymous && !sent.endsWith(own);
  }
}

function joined(words: string[]): Name {
  return parseName(words.join(''));
}
