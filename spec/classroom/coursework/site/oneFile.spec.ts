import { runInNewContext } from 'node:vm';
import {
  noticesFile,
  oneFile,
} from '../../../../src/classroom/coursework/site/oneFile';

test('no text in a part can end its script, and the page comes first', () => {
  const text = "</ScRiPt><!-- <script> $& $' é </body>";
  const page = oneFile({
    'index.html':
      '<link rel="stylesheet" href="a.css" /><script defer src="a.js"></script><body></body>',
    'part.js': `window.part = ${JSON.stringify(text)};`,
    [noticesFile]: 'Copyright </script>',
    'a.js': 'window.first = !window.part;',
    'a.css': 'p{content:"$&"}',
  });
  const window = {};
  for (const [, script] of page.matchAll(/<script>([^]*?)<\/script/gi)) {
    runInNewContext(script, { window });
  }
  expect(window).toEqual({ first: true, part: text });
  expect(page).toContain('<style>p{content:"$&"}</style>');
  expect(page).not.toContain('<!--');
});
