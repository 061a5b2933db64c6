import { readRubric } from '../../../../src/classroom/coursework/authoring/rubric';

const read = (text: string) =>
  readRubric(text, (problem) => new Error(problem));

test('each heading is a line, and the list under it gives its levels', () => {
  const text = `# Marking

## Design {#design .code}

What to look for.

- 1 class
- Several classes,
  each with one job

## Café au lait
0. None
1) Some
2. All
`;
  expect(read(text)).toEqual([
    {
      key: 'design',
      name: 'Design',
      levels: ['1 class', 'Several classes, each with one job'],
      isAboutCode: true,
    },
    {
      key: '## Café au lait',
      name: 'Café au lait',
      levels: ['None', 'Some', 'All'],
      isAboutCode: false,
    },
  ]);
});

test.each([
  ['Mark it well.', 'heading'],
  ['## Design\n- Good', 'two or more levels under "Design"'],
  ['## A\n2. Good\n1. Fair\n0. None', '"A" 0, 1, 2'],
  ['## A\n1. Fair\n2. Good', '"A" 0, 1, 2'],
  ['## A\n0. None\n5. Good', '"A" 0, 1, 2'],
  ['## A\n- **2 marks:** Good\n- **0 marks:** None', '"A" 0, 1, 2'],
  ['## A\n- No\n- Yes\n## A\n- No\n- Yes', 'twice'],
  ['## A {#why}\n- No\n- Yes', 'twice'],
])('%j is refused with its reason', (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});
