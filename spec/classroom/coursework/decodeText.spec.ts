import { decodeText } from '../../../src/classroom/coursework/decodeText';

const text = '// Zoë’s €\r\nlet a;\r';
const utf16 = (value: string) => Buffer.from(value, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', utf16(`\ufeff${text}`)],
  ['UTF-16 with no BOM', utf16(text)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
  ['Windows-1252', Buffer.from('// Zo\xeb\x92s \x80\r\nlet a;\r', 'latin1')],
])('%s gives the same text', (_, bytes) => {
  expect(decodeText(bytes)).toBe('// Zoë’s €\nlet a;\n');
});

test('an empty file is an empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
