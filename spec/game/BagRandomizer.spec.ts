import { sevenPieces } from '../../src/classroom/checker/sevenPieces';
import { BagRandomizer, EqualOddsRandomizer, I, O } from '../../src/index';

const deal = (randomizer, count) =>
  Array.from({ length: count }, () => randomizer.next().name).join('');

/** How far from a seventh, in points, any shape is in any position. */
function worstBias(bags: string[]) {
  const counts = new Map();
  for (const bag of bags) {
    [...bag].forEach((kind, position) => {
      counts.set(kind + position, (counts.get(kind + position) ?? 0) + 1);
    });
  }
  expect(counts.size).toBe(49);
  const shares = [...counts.values()].map((n) => (100 * n) / bags.length);
  return Math.max(...shares.map((share) => Math.abs(share - 100 / 7)));
}

describe('a bag', () => {
  it('deals each of any list once before it deals any again', () => {
    const bag = new BagRandomizer([I, O, O], 5);
    for (let round = 0; round < 20; round++) {
      expect([...deal(bag, 3)].sort().join('')).toBe('IOO');
    }
  });

  it('deals what its seed says, so that a shared link stays the same', () => {
    expect(deal(new BagRandomizer(sevenPieces, 3), 14)).toBe('ZJLOSITJOISTZL');
  });

  it('is fair over 70,000 bags', () => {
    const bag = new BagRandomizer(sevenPieces, 1);
    const bags = Array.from({ length: 70_000 }, () => deal(bag, 7));
    expect(worstBias(bags)).toBeLessThan(1);
  });

  it('is as fair in the first bags of seeds 0, 1, 2 and so on', () => {
    const bags = Array.from({ length: 70_000 }, (_, seed) =>
      deal(new BagRandomizer(sevenPieces, seed), 7),
    );
    expect(worstBias(bags)).toBeLessThan(1);
  });

  it('refuses to be empty', () => {
    expect(() => new BagRandomizer([])).toThrow('at least one piece');
  });
});

it('equal odds are fair too, but have droughts that a bag cannot have', () => {
  const drought = (kinds) =>
    Math.max(...kinds.split('I').map((gap) => gap.length));
  const equalOdds = deal(new EqualOddsRandomizer(sevenPieces, 1), 210_000);
  expect(worstBias(equalOdds.match(/.{7}/g) ?? [])).toBeLessThan(1);
  expect(drought(equalOdds)).toBeGreaterThan(40);
  expect(drought(deal(new BagRandomizer(sevenPieces, 1), 70_000))).toBe(12);
});
