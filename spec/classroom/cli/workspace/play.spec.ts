import { get } from 'node:http';
import { installed, Running, scratch, Student } from '../support/cli';

test('play serves the game on loopback, and nothing else', async () => {
  const student = Student.with('5,16');
  const address = new URL(await student.start('play').address());
  expect(address.hostname).toBe('127.0.0.1');
  const { hostname, port } = address;
  const statusOf = (path, headers = {}) =>
    new Promise((resolve) =>
      get({ hostname, port, path, headers }, (response) =>
        resolve(response.resume().statusCode),
      ),
    );
  for (const path of ['/', '/?inspect', '/student.js', '/sources.js']) {
    expect(await statusOf(path)).toBe(200);
  }
  for (const path of ['/README.md', '/../course.json', '/%2e%2e/course.json']) {
    expect(await statusOf(path)).toBe(404);
  }
  expect(await statusOf('/', { Host: 'elsewhere.example' })).toBe(403);

  const again = student.run('play', '--port', port);
  expect([again.status, again.stderr]).toEqual([
    2,
    expect.stringMatching(/taken/),
  ]);
  expect(await student.start('play').address()).not.toBe(address.href);
});

test('with no workspace, the installed command plays the game', async () => {
  const running = new Running([installed, 'play', '--port', '0'], scratch());
  const page = await fetch(await running.address());
  expect((await page.text()).includes('well-canvas')).toBe(true);
});
