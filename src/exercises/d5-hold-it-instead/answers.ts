import type { Edit, SampleAnswers } from 'falling-classes/checks';

/** Another PieceQueue, in place of the solution's. */
function queue(code: string): Edit {
  return [/export class PieceQueue[^]*\n\}/, code];
}

const subclass = `export class PieceQueue extends PieceList {
  join(piece: PieceClass): void {
    this.addLast(piece);
  }

  leave(): PieceClass {
    return this.removeFirst();
  }
`;
const pushesIn: Edit = [
  'queue.join(piece);\n    return',
  'queue.addFirst(piece);\n    return',
];

export default {
  wrong: [
    {
      name: 'leaves the field public',
      edits: [['private readonly waiting', 'readonly waiting']],
      says: 'Any caller can use these members of PieceQueue: waiting',
    },
    {
      name: 'hides the field with an underscore, as in Python',
      edits: [
        queue(`export class PieceQueue {
  _items = new PieceList();
  join(piece: PieceClass) { this._items.addLast(piece); }
  leave() { return this._items.removeFirst(); }
  size() { return this._items.size(); }
}`),
      ],
      says: 'unless private is in front of it',
    },
    {
      name: 'takes an empty array for false',
      edits: [
        queue(`export class PieceQueue {
  private items: PieceClass[] = [];
  join(piece: PieceClass) { this.items.push(piece); }
  leave() {
    if (!this.items) throw new Error('Empty.');
    return this.items.splice(0, 1)[0];
  }
  size() { return this.items.length; }
}`),
      ],
      says: 'even an empty list counts as true',
    },
    {
      name: 'hands the list out',
      edits: [
        [
          '  leave()',
          '  getList(): PieceList {\n    return this.waiting;\n  }\n\n  leave()',
        ],
      ],
      says: 'members of PieceQueue: getList',
    },
    {
      name: 'keeps a list that the caller may give it',
      edits: [
        [
          'private readonly waiting = new PieceList();',
          'constructor(private readonly waiting = new PieceList()) {}',
        ],
      ],
      says: 'A caller can hand PieceQueue a list',
    },
    {
      name: 'hands the list to the dealer',
      edits: [
        [
          '  leave()',
          '  getList() {\n    return this.waiting;\n  }\n\n  leave()',
        ],
        [
          'queue.join(piece);\n    return',
          'queue.getList().addLast(piece);\n    return',
        ],
      ],
      says: 'TurnDealer still reaches inside the queue, with getList',
    },
    {
      name: 'forgets size',
      edits: [[/size\(\): number \{\n.*waiting.*\n {2}\}/, '']],
      says: 'PieceQueue has no size() method',
    },
    {
      name: 'leaves from the back',
      edits: [['waiting.removeFirst', 'waiting.removeLast']],
      says: 'returned L, not T',
    },
    {
      name: 'shares one list between all queues',
      edits: [
        [
          'private readonly waiting = new PieceList();',
          'private readonly waiting = all;',
        ],
        ['/** First in', 'const all = new PieceList();\n\n/** First in'],
      ],
      says: 'size() giving',
    },
    {
      name: 'has not fixed the dealer',
      edits: [pushesIn],
      says: "Property 'addFirst' does not exist",
    },
    {
      name: 'fixes only the dealer',
      edits: [queue(`${subclass}}`)],
      says: 'PieceQueue extends PieceList',
    },
    {
      name: 'overrides the unwanted methods to throw',
      edits: [
        queue(`${subclass}
  override addFirst(): void {
    throw new Error('No pushing in.');
  }

  override removeLast(): PieceClass {
    throw new Error('Wait your turn.');
  }
}`),
      ],
      says: 'PieceQueue extends PieceList',
    },
    {
      name: 'passes addFirst on as well',
      edits: [
        [
          '  leave()',
          '  addFirst(piece: PieceClass): void {\n    this.waiting.addFirst(piece);\n  }\n\n  leave()',
        ],
      ],
      says: 'A caller can still break the rule, with addFirst()',
    },
  ],
  right: [
    {
      name: 'makes the list in a constructor',
      edits: [
        [
          'private readonly waiting = new PieceList();',
          `private waiting: PieceList;

  constructor() {
    this.waiting = new PieceList();
  }`,
        ],
      ],
    },
    {
      name: 'copies the pieces that it may start with',
      edits: [
        [
          '  leave()',
          `  constructor(first: PieceClass[] = []) {
    for (const piece of first) this.join(piece);
  }

  leave()`,
        ],
      ],
    },
    {
      name: 'holds an array in a # field',
      edits: [
        queue(`export class PieceQueue {
  #pieces: PieceClass[] = [];

  join(piece: PieceClass) {
    this.#pieces.push(piece);
  }

  leave() {
    if (this.size() === 0) throw new Error('Nobody is waiting.');
    return this.#pieces.splice(0, 1)[0];
  }

  size() {
    return this.#pieces.length;
  }
}`),
      ],
    },
    {
      name: 'gives out numbered tickets, behind an interface',
      edits: [
        queue(`interface Line {
  join(piece: PieceClass): void;
  leave(): PieceClass;
}

export class PieceQueue implements Line {
  private readonly byTicket = new Map<number, PieceClass>();
  private served = 0;

  join(piece: PieceClass): void {
    this.byTicket.set(this.served + this.size(), piece);
  }

  leave(): PieceClass {
    const piece = this.byTicket.get(this.served);
    if (!piece) throw new RangeError('Empty.');
    this.byTicket.delete(this.served++);
    return piece;
  }

  size(): number {
    return this.byTicket.size;
  }
}`),
      ],
    },
  ],
} satisfies SampleAnswers;
