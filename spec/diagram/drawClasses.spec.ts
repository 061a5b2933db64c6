import fc from 'fast-check';
import type { ClassModel } from '../../src/diagram/ClassModel';
import { drawClasses } from '../../src/diagram/drawClasses';
import { layOut } from '../../src/diagram/layOut';

const texts = (svg) => svg.match(/(?<=<text [^>]*>)[^<]*/g);

const member = (name, more = {}) => ({
  name,
  visibility: 'public' as const,
  isStatic: false,
  isAbstract: false,
  type: 'number',
  ...more,
});

const model: ClassModel = {
  classes: [
    {
      name: 'Mixed',
      kind: 'class',
      place: { file: 'Mixed.ts', line: 3 },
      members: [
        member('score', { parameters: ['a', 'b'], visibility: 'protected' }),
        member('rules', { visibility: 'private', type: 'Rule[]' }),
        member('made', { isStatic: true }),
      ],
    },
    { name: 'Game', kind: 'class', members: [] },
    { name: 'Rule', kind: 'interface', members: [] },
  ],
  links: [
    { from: 0, kind: 'extends', to: 1 },
    { from: 0, kind: 'holds many', to: 2 },
  ],
};

it('writes a class as UML does: its name, its fields, its methods', () => {
  const svg = drawClasses(model);
  expect(texts(svg)).toEqual([
    '*',
    'Mixed',
    '- rules: Rule[]',
    '+ made: number',
    '# score(a, b): number',
    'Game',
    '«interface»',
    'Rule',
  ]);
  expect(svg).toMatch(/class="static"[^>]*>\+ made/);
});

it('describes each class, and makes a button of one that has a place', () => {
  const svg = drawClasses(model, { isPressable: true });
  const roles = svg.match(/(?<=data-class="\d" role=")\w+/g);
  expect(roles).toEqual(['button', 'img', 'img']);
  expect(svg).toContain(
    'Mixed is a class. It extends Game. It holds many Rule. It has protected ' +
      'score(a, b): number; private rules: Rule[]; public static made: number.',
  );
  expect(drawClasses(model)).not.toContain('role="button"');
});

it('keeps names as text', () => {
  const name = '"><script>&amp;</text>';
  const members = [member(name, { type: 'Map<A, "b">' })];
  const svg = drawClasses({
    classes: [{ name, kind: 'class', members }],
    links: [],
  });
  const safe = '&#34;&#62;&#60;script&#62;&#38;amp;&#60;/text&#62;';
  expect(svg).not.toContain('<script');
  expect(texts(svg)).toEqual([safe, `+ ${safe}: Map&#60;A, &#34;b&#34;&#62;`]);
});

it('lays out any classes apart, with parents above and every line joined', () => {
  const size = fc.record({
    width: fc.integer({ min: 25, max: 400 }),
    height: fc.integer({ min: 30, max: 300 }),
  });
  const kind = fc.constantFrom('extends', 'implements', 'holds', 'holds many');
  const link = fc.tuple(fc.nat(), kind, fc.nat());
  const sizes = fc.array(size, { minLength: 1, maxLength: 8 });
  const isTidy = fc.property(sizes, fc.array(link), (sizes, picks) => {
    const links = picks
      .map(([a, kind, b]) => ({
        from: a % sizes.length,
        kind,
        to: b % sizes.length,
      }))
      .filter(({ from, kind, to }) => kind.startsWith('holds') || from > to);
    const { boxes, lines, bounds } = layOut(sizes, links, 36);
    const isIn = (box, { x, y }) =>
      Math.abs(x - box.x) <= box.width / 2 + 0.01 &&
      Math.abs(y - box.y) <= box.height / 2 + 0.01;
    const overlap = (a, b) =>
      isIn({ ...a, width: a.width + b.width, height: a.height + b.height }, b);

    expect(boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b)))).toBe(
      false,
    );
    expect(lines.flat().every((point) => isIn(bounds, point))).toBe(true);
    links.forEach(({ from, kind, to }, index) => {
      expect(isIn(boxes[from], lines[index][0])).toBe(true);
      expect(isIn(boxes[to], lines[index].at(-1)!)).toBe(true);
      if (kind.startsWith('holds')) return;
      expect(boxes[to].y).toBeLessThan(boxes[from].y);
    });
  });
  fc.assert(isTidy, { seed: 26, numRuns: 60 });
});
