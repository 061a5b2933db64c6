import type { SampleAnswers } from 'falling-classes/checks';

const body = /this\.dealt \+= 1;[^]*bag\.next\(\);/;
const fromBag = 'return this.bag.next();';

export default {
  wrong: [
    {
      name: 'deals the favourite every fourth time',
      edits: [['% 3', '% 4']],
      says: 'have no I',
    },
    {
      name: 'takes the favourite to be I',
      edits: [
        ['{ BagRandomizer,', '{ I, BagRandomizer,'],
        ['this.pieces[0]', 'I'],
      ],
      says: 'was I, which is not in the list',
    },
    {
      name: 'uses one counter for both jobs',
      edits: [
        [fromBag, 'return this.pieces[this.dealt % this.pieces.length];'],
      ],
      says: 'Deals 1 to 30 have no',
    },
    {
      name: 'runs off the end of the list',
      edits: [[fromBag, 'return this.pieces[this.dealt];']],
      says: 'Deal 7 was undefined',
    },
    {
      name: 'expects / to give a whole number',
      edits: [
        [fromBag, 'return this.pieces[(this.dealt / 2) % this.pieces.length];'],
      ],
      says: '7 / 2 is 3.5',
    },
    {
      name: 'trusts to luck for the other pieces',
      edits: [
        [
          fromBag,
          'return this.pieces[Math.floor(Math.random() * this.pieces.length)];',
        ],
      ],
      says: 'have no',
    },
    {
      name: 'keeps one count for all dealers',
      edits: [
        ['private dealt', 'static dealt'],
        ['this.dealt +=', 'KindDealer.dealt +='],
        ['this.dealt %', 'KindDealer.dealt %'],
      ],
      says: 'Another dealer was in use too',
    },
    {
      name: 'does not say that it implements Randomizer',
      edits: [[' implements Randomizer', '']],
      says: 'does not say that it implements Randomizer',
    },
    {
      name: 'extends the bag',
      edits: [
        [
          /export class[^]*\n\}/,
          `export class KindDealer extends BagRandomizer {
  private dealt = 0;

  constructor(private list: readonly PieceClass[], seed: number) {
    super(list, seed);
  }

  override next(): PieceClass {
    this.dealt += 1;
    return this.dealt % 3 === 0 ? this.list[0] : super.next();
  }
}`,
        ],
      ],
      says: 'KindDealer extends BagRandomizer',
    },
  ],
  right: [
    {
      name: 'goes through the list in order, with no chance at all',
      edits: [
        ['private dealt = 0;', 'dealt = 0;\n  place = 0;'],
        [
          body,
          `this.dealt++;
    if (this.dealt % 2 == 1) {
      return this.pieces[0];
    }
    this.place++;
    if (this.place == this.pieces.length) {
      this.place = 1;
    }
    return this.pieces[this.place];`,
        ],
      ],
    },
    {
      name: 'steps in only when the favourite is late',
      edits: [
        [
          body,
          `const piece = this.dealt === 2 ? this.pieces[0] : this.bag.next();
    this.dealt = piece === this.pieces[0] ? 0 : this.dealt + 1;
    return piece;`,
        ],
      ],
    },
    {
      name: 'draws from a bag of its own, with Math.random',
      edits: [
        [
          'private dealt = 0;',
          'private dealt = 0;\n  left: PieceClass[] = [];',
        ],
        [
          fromBag,
          `if (this.left.length === 0) this.left = this.pieces.slice(1);
    const index = Math.floor(Math.random() * this.left.length);
    return this.left.splice(index, 1)[0];`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
