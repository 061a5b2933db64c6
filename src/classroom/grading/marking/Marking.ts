import * as v from 'valibot';
import { readAssignment } from '../../coursework/Assignment';
import type { Assignment } from '../../coursework/Assignment';
import { InputError } from '../../coursework/InputError';
import { parseJson, readShape, refuseNewer } from '../../coursework/stored';
import { decisionShape, follows, isAllowed } from './Decision';
import type { About, Decision, MarkingChange, Topic, Value } from './Decision';

const kind = 'falling-classes-marking';
const format = 2;

const fileShape = v.object({
  format: v.picklist([1, format]),
  assignment: v.optional(v.unknown()),
  alsoFor: v.optional(v.array(v.string())),
  decisions: v.array(decisionShape),
});

/**
 * All that a teacher has decided about an assignment. Two markings merge in any
 * order to the same result, whether they come from two tabs or two markers:
 * a decision replaces those that its maker had seen, and stands beside the
 * others until someone settles it.
 */
export class Marking {
  /** What its file says that it is for. Format 1 does not say. */
  assignment?: Assignment;
  /** The ids of other assignments, whose hand-ins the teacher put with it. */
  alsoFor?: string[];
  private readonly decisions = new Map<string, Decision[]>();

  /** `marker` tells this sitting's edits from all others. It names nobody. */
  constructor(
    decisions: Decision[] = [],
    private readonly marker = Math.random().toString(36).slice(2, 10),
  ) {
    for (const decision of decisions) this.add(decision);
  }

  /** Throws an InputError that says why, if this is not a marking. */
  static read(text: string): Marking {
    if (!looksLikeMarking(text)) {
      throw new InputError('It is not a file that “Save my marking” wrote.');
    }
    const json = parseJson(text);
    refuseNewer('This marking', Object(json).format, format);
    const file = readShape('This marking', fileShape, json);
    const marking = new Marking(file.decisions);
    if (file.assignment) marking.assignment = readAssignment(file.assignment);
    marking.alsoFor = file.alsoFor;
    return marking;
  }

  text(): string {
    const { assignment, alsoFor } = this;
    const lines = this.list().map((each) => JSON.stringify(each));
    const head = JSON.stringify({ kind, format, assignment, alsoFor });
    return `${head.slice(0, -1)},"decisions":[\n${lines.join(',\n')}\n]}\n`;
  }

  list(): Decision[] {
    return [...this.decisions.values()].flat();
  }

  /** Returns whether the other marking had anything new. */
  merge(other: Marking): boolean {
    return other.list().filter((decision) => this.add(decision)).length > 0;
  }

  /** The decisions that only one of the two has. */
  differencesFrom(other: Marking): Decision[] {
    const [mine, theirs] = [new Set(this.list()), new Set(other.list())];
    return [...mine, ...theirs].filter((it) => mine.has(it) !== theirs.has(it));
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
    return this.list().filter(
      ({ about, value }) => about[0] === topic && value !== null,
    );
  }

  decide(about: About, value: Value, answer?: string): Decision {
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
    const decision = { about, value, answer, edits };
    this.add(decision);
    return decision;
  }

  /** Returns the decisions that it has made. */
  apply(changes: MarkingChange[]): Decision[] {
    return changes.map((each) =>
      this.decide(each.about, each.value, each.answer),
    );
  }

  /** The teacher's answers to "whose is this?", by question. */
  owners(): Record<string, string> {
    const answers = this.all('owner').flatMap(({ about }) => {
      const owner = this.value<string>(about);
      return owner === undefined ? [] : [[about[1], owner]];
    });
    return Object.fromEntries(answers);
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
    return true;
  }
}

/** A damaged file is still known by its beginning. */
export function looksLikeMarking(text: string): boolean {
  return text.slice(0, 200).includes(kind);
}

/** The different values among some decisions. */
export function valuesOf(decisions: Decision[]): Value[] {
  const values = decisions.map(({ value }) => value);
  return values.length > 1 ? [...new Set(values)].sort() : values;
}

function keyOf(about: About): string {
  return about.join('\0');
}
