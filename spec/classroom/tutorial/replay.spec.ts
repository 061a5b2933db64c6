import { replay } from '../../../src/classroom/tutorial/replay';

const fence = (kind, ...lines) => ['```' + kind, ...lines, '```'].join('\n');

const first = [
  '## Step 1: Begin',
  'Like so. Create `a.ts`:',
  fence('ts', 'one', 'two', '', 'one'),
];

function afterStep2(...blocks: string[]) {
  const text = [...first, '## Step 2: Go on', ...blocks].join('\n\n');
  return replay(text).steps[1].files;
}

test('Change applies each hunk, and an empty line is context', () => {
  const diff = fence('diff', '@@ a', '-two', '+2', '@@ b', '', ' one', '+3');
  expect(afterStep2('Change `a.ts`:', diff)).toEqual({
    'a.ts': 'one\n2\n\none\n3\n',
  });
});

test('Replace and Delete', () => {
  expect(afterStep2('Replace `a.ts`:', fence('ts', '$&'))).toEqual({
    'a.ts': '$&\n',
  });
  expect(afterStep2('Enough. Delete `a.ts`.')).toEqual({});
});

test('a folded listing counts, and other fences are only shown', () => {
  const files = afterStep2(
    '<details>',
    'Create `b/c.ts`:',
    fence('ts', 'c'),
    '</details>',
    fence('md', '## Step 9: No', '', 'Delete `a.ts`.'),
  );
  expect(Object.keys(files)).toEqual(['a.ts', 'b/c.ts']);
});

test('line ends make no difference', () => {
  const { steps } = replay(first.join('\n\n').replaceAll('\n', '\r\n'));
  expect(steps[0].files).toEqual({ 'a.ts': 'one\ntwo\n\none\n' });
});

test.each([
  ['Change `a.ts`:', fence('diff', '@@ x', '-one'), '"@@ x" fits 2 places'],
  ['Change `a.ts`:', fence('diff', '@@ x', '-on'), '"@@ x" fits no place'],
  ['Change `a.ts`:', fence('diff', '@@ x', '+new'), 'places'],
  ['Change `a.ts`:', fence('diff', '-two'), 'must begin with @@'],
  ['Change `a.ts`:', fence('diff', '@@', 'two'), 'does not begin with'],
  ['Change `a.ts`:', fence('ts', 'two'), 'takes a diff fence'],
  ['Change `b.ts`:', fence('diff', '@@', '-two'), 'no such file'],
  ['Create `a.ts`:', fence('ts'), 'exists already'],
  ['Create `b.ts`:', 'Some prose.', 'A fence must follow'],
  ['Create `../b.ts`:', fence('ts'), 'not a plain path'],
])('%s %j is refused, naming the step', (paragraph, block, reason) => {
  const attempt = () => afterStep2(paragraph, block);
  expect(attempt).toThrow('TUTORIAL.md:14: step 2, ');
  expect(attempt).toThrow(reason);
});

test('steps are numbered in order', () => {
  expect(() => afterStep2('## Step 4: Oops')).toThrow('begin "Step 3: "');
});
