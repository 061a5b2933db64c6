import { follows, isAllowed, markingText, readDecisions } from './Decision';
import type { Decision, Topic, Value } from './Decision';
import type { Assignment } from '../../coursework/Assignment';

export type About = Decision['about'];

/**
 * All that a teacher has decided about a class. Two markings merge in any
 * order to the same result, whether they come from two tabs or two markers:
 * a decision replaces those that its maker had seen, and stands beside the
 * others until someone settles it.
 */
export class Marking {
  /** What its file says that it is for. Format 1 does not say. */
  assignment?: Assignment;
  private readonly decisions = new Map<string, Decision[]>();
  /** Each exercise's parts that have a mark. Dropped at any change. */
  private markedParts?: Set<string>;
  /** Tells this sitting's edits from all others. It names nobody. */
  private readonly marker = Math.random().toString(36).slice(2, 10);

  /** Throws an InputError that says why, if this is not a marking. */
  static read(text: string): Marking {
    const marking = new Marking();
    for (const decision of readDecisions(text)) marking.add(decision);
    return marking;
  }

  text(): string {
    return markingText([...this.decisions.values()].flat());
  }

  /** Answers whether the other marking had anything new. */
  merge(other: Marking): boolean {
    const theirs = [...other.decisions.values()].flat();
    return theirs.filter((decision) => this.add(decision)).length > 0;
  }

  /** None if it is undecided, and several if markers differ. */
  on(about: About): Decision[] {
    const all = this.decisions.get(keyOf(about)) ?? [];
    return all.filter(({ value }) => value !== null);
  }

  /** The value, unless it is undecided or markers differ. */
  value<Kind extends Value>(about: About): Kind | undefined {
    const values = valuesOf(this.on(about));
    return values.length === 1 ? (values[0] as Kind) : undefined;
  }

  private all(topic: Topic): Decision[] {
    return [...this.decisions.values()]
      .flat()
      .filter(({ about, value }) => about[0] === topic && value !== null);
  }

  decide(about: About, value: Value, answer?: string): void {
    if (!isAllowed(about[0], value)) {
      throw new RangeError(`${value} is no ${about[0]}.`);
    }
    const edits: Decision['edits'] = {};
    for (const earlier of this.decisions.get(keyOf(about)) ?? []) {
      for (const [who, times] of Object.entries(earlier.edits)) {
        edits[who] = Math.max(edits[who] ?? 0, times);
      }
    }
    edits[this.marker] = (edits[this.marker] ?? 0) + 1;
    this.add({ about, value, answer, edits });
  }

  /** The teacher's answers to "whose is this?", by question. */
  owners(): Record<string, string> {
    const answers = this.all('owner').flatMap(({ about }) => {
      const owner = this.value<string>(about);
      return owner === undefined ? [] : [[about[1], owner]];
    });
    return Object.fromEntries(answers);
  }

  /** Has anybody been given a mark for this part of an exercise? */
  hasMarked(id: string, part: string): boolean {
    this.markedParts ??= new Set(
      this.all('mark').map(({ about }) => about.slice(2).join('/')),
    );
    return this.markedParts.has(`${id}/${part}`);
  }

  /** Everyone who has been given a mark or a comment. */
  studentKeys(): string[] {
    const given = [...this.all('mark'), ...this.all('comment')];
    return [...new Set(given.map(({ about }) => about[1]))];
  }

  /** The exercises that were graded, by either marker if there were two. */
  exerciseIds(): string[] | undefined {
    const lists = valuesOf(this.on(['exercises']));
    if (lists.length === 0) return;
    return [...new Set(lists.join().split(','))].sort();
  }

  private add(decision: Decision): boolean {
    const key = keyOf(decision.about);
    const known = this.decisions.get(key) ?? [];
    if (known.some((each) => follows(each, decision))) return false;
    const rivals = known.filter((each) => !follows(decision, each));
    this.decisions.set(key, [...rivals, decision]);
    this.markedParts = undefined;
    return true;
  }
}

/** The different values among some decisions. */
export function valuesOf(decisions: Decision[]): Value[] {
  return [...new Set(decisions.map(({ value }) => value))].sort();
}

function keyOf(about: About): string {
  return about.join('\0');
}
