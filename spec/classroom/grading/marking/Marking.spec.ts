import fc from 'fast-check';
import { InputError } from '../../../../src/classroom/coursework/InputError';
import {
  Marking,
  valuesOf,
} from '../../../../src/classroom/grading/marking/Marking';
import type { About } from '../../../../src/classroom/grading/marking/Decision';

const mark: About = ['mark', 'ada', '05-leading-squares', 'code'];
const copyOf = (marking: Marking) => Marking.read(marking.text());
const values = (marking: Marking, about = mark) => valuesOf(marking.on(about));

function marked(value: number) {
  const marking = new Marking();
  marking.decide(mark, value, 'print');
  return marking;
}

test('a mark that was changed at home replaces the one at school', () => {
  const school = marked(0.5);
  const home = copyOf(school);
  home.decide(mark, 0);
  const old = copyOf(school);
  expect(school.merge(home)).toBe(true);
  expect(school.merge(old)).toBe(false);
  expect(values(school)).toEqual([0]);
});

test('two markers who differ are both kept, until one of them settles it', () => {
  const [mine, yours] = [marked(0.5), marked(1)];
  mine.merge(yours);
  expect([values(mine), mine.value(mark)]).toEqual([[0.5, 1], undefined]);
  mine.decide(mark, 1);
  yours.merge(mine);
  expect([values(mine), values(yours)]).toEqual([[1], [1]]);
});

test('a mark that was taken back does not return with an old file', () => {
  const marking = marked(1);
  const old = copyOf(marking);
  marking.decide(mark, null);
  marking.merge(old);
  expect(values(marking)).toEqual([]);
});

test('three markers end the same, in whatever order they edit and swap', () => {
  const who = fc.nat(2);
  const step = fc.tuple(who, who, fc.constantFrom(0, 0.5, 1, null, 'swap'));
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const all = [new Marking(), new Marking(), new Marking()];
    for (const [a, b, value] of steps) {
      if (value === 'swap') all[a].merge(copyOf(all[b]));
      else all[a].decide(mark, value);
    }
    const copies = all.map(copyOf);
    for (const each of all) copies.reverse().forEach((c) => each.merge(c));
    expect(all.map((each) => values(each))).toEqual(
      Array(3).fill(values(all[0])),
    );
    const last = steps.filter(([, , value]) => value !== 'swap').at(-1)?.[2];
    if (typeof last === 'number') expect(values(all[0])).toContain(last);
  });
  fc.assert(property, { seed: 13, numRuns: 300 });
});

test('format 1 is read as it was written', () => {
  const marking =
    Marking.read(`{"kind":"falling-classes-marking","format":1,"decisions":[
    {"about":["exercises"],"value":"05-b,02-a","edits":{"x":1}},
    {"about":["owner","__proto__"],"value":"","edits":{"x":2}}]}`);
  expect(marking.exerciseIds()).toEqual(['02-a', '05-b']);
  expect(Object.entries(marking.owners())).toEqual([['__proto__', '']]);
});

test.each([
  ['name,id\n', 'not a file that'],
  [marked(1).text().slice(0, -9), 'damaged'],
  [marked(1).text().replace('"format":2', '"format":3'), 'by a newer'],
  [marked(1).text().replace('"value":1', '"value":1.5'), 'damaged'],
  [marked(1).text().replace('"value":1', '"value":"1"'), 'damaged'],
  [marked(1).text().replace('"mark"', '"toString"'), 'damaged'],
  [marked(1).text().replace('[\n', '[null,'), 'damaged'],
])('bad file %# is refused with its reason', (text, reason) => {
  expect(() => Marking.read(text)).toThrow(InputError);
  expect(() => Marking.read(text)).toThrow(reason);
});

test.each([-0.1, 1.01, NaN])('a share of %d is refused', (share) => {
  expect(() => marked(share)).toThrow(RangeError);
});
