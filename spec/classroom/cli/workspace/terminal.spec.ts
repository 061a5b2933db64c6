import fc from 'fast-check';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { markdownText } from '../../../../src/classroom/cli/terminal/markdown';
import { wrap } from '../../../../src/classroom/cli/terminal/wrap';
import { FullScreen } from '../../../../src/classroom/cli/workspace/watch/FullScreen';

jest.mock('../../../../src/classroom/cli/terminal/colour', () => ({
  isFancy: false,
  paint: (_tone, text) => text,
}));

test('wrapping loses no letter and leaves no line too long', () => {
  const unit = fc.constantFrom('a', 'word', ' ', '  ', '\n', '\t', '日', '- ');
  const text = fc.string({ unit, maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(text, fc.integer({ min: 20, max: 80 }), (given, width) => {
      const lines = wrap(given, width);
      expect(Math.max(...lines.map(stringWidth))).toBeLessThanOrEqual(width);
      expect(lines.join('').replace(/\s/g, '')).toBe(given.replace(/\s/g, ''));
    }),
    { seed: 1 },
  );
});

test('a wrapped line keeps its margin, and colour takes no room', () => {
  expect(wrap('  - \x1b[1mone\x1b[0m two three', 11)).toEqual([
    '  - \x1b[1mone\x1b[0m two',
    '    three',
  ]);
});

test('Markdown becomes plain paragraphs, lists and pictures', () => {
  const markdown = '## Task\n\nA **b**\n`c<d>`.\n\n1. e\n2. f\n\n```\n. 1\n```';
  expect(markdownText(markdown)).toBe(
    'Task\n\nA b `c<d>`.\n\n1. e\n2. f\n\n  . 1',
  );
});

test('the keys stay on screen while a long verdict scrolls', () => {
  const size = { columns: process.stdout.columns, rows: process.stdout.rows };
  Object.assign(process.stdout, { columns: 80, rows: 24 });
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  const shown = () =>
    stripVTControlCharacters(`${write.mock.lastCall![0]}`).split('\r\n');
  const screen = new FullScreen();
  try {
    screen.show({
      title: 'title',
      status: 'failed',
      path: 'Kite.ts',
      body: `${'line\n'.repeat(40)}Your code printed\n  hi`,
      printed: 'hi',
      progress: 'bar',
      keys: 'r run again',
      isBusy: false,
    });
    expect(shown()).toHaveLength(24);
    expect(shown()[21]).toMatch(/↓ 23 more.*Printed: hi/);
    screen.scroll('end');
    expect(shown().slice(20)).toEqual([
      '  hi',
      '─'.repeat(80),
      'bar',
      'r run again',
    ]);
  } finally {
    screen.close();
    write.mockRestore();
    Object.assign(process.stdout, size);
  }
});
