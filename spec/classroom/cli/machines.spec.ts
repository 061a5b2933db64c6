import * as fs from 'node:fs';
import { join } from 'node:path';
import { installed, node, scratch } from './support/cli';

describe('an option that npm kept for itself', () => {
  function throughNpm(words: string[], settings: object) {
    const npm = { npm_command: 'run-script', npm_lifecycle_event: 'course' };
    const env = { ...process.env, ...npm, ...settings };
    const cwd = scratch();
    return { ...node([installed, ...words], { cwd, env }), cwd };
  }

  test.each([
    ['lab x', { npm_config_solutions: '' }, '--no-solutions'],
    ['init x', { npm_config_solutions: 'false' }, '--no-solutions'],
    ['init x 1-7', { npm_config_exercises: 'true' }, '--exercises'],
    ['check', { npm_config_json: 'true' }, '--json'],
    ['grade a.zip', { npm_config_decimal_comma: 'true' }, '--decimal-comma'],
  ])('stops "%s"', (line, settings, flag) => {
    const { status, stderr, cwd } = throughNpm(line.split(' '), settings);
    expect(status).toBe(2);
    expect(stderr).toContain(`npm kept ${flag} for itself`);
    expect(stderr).toContain('npm.cmd run course --');
    expect(fs.readdirSync(cwd)).toEqual([]);
  });

  test("is not seen in npx's own --yes", () => {
    const npx = { npm_command: 'exec', npm_config_yes: 'true' };
    expect(throughNpm(['solution'], npx).stderr).toContain('no exercises');
  });
});

test.each([
  ['18.20.4', 2],
  ['20.11.1', 2],
  ['21.7.3', 2],
  ['20.19.0', 0],
  ['22.0.0', 0],
])('on Node %s the status is %i', (version, expected) => {
  const pretend = join(scratch(), 'pretend.js');
  fs.writeFileSync(
    pretend,
    `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
  );
  const { status, stderr } = node(['-r', pretend, installed, '--version']);
  expect(status).toBe(expected);
  expect(stderr.includes('This needs Node 20.19')).toBe(expected === 2);
});
