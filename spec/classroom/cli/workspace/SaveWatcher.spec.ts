import fs from 'node:fs';
import { SaveWatcher } from '../../../../src/classroom/cli/workspace/SaveWatcher';

const exercise = { starter: { 'Kite.ts': 'starter' } };
let onDisk, saved, watcher, fileEvent;

/** One step of an editor's save. */
function write(text) {
  onDisk = text;
  fileEvent();
}

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(fs, 'watch').mockImplementation((_, listener) => {
    fileEvent = listener;
    return { on: () => ({ close() {} }) };
  });
  onDisk = 'starter';
  saved = [];
  const workspace = {
    exercises: [exercise],
    folder: () => 'exercises/05-leading-squares',
    read: () => ({ files: { 'Kite.ts': onDisk } }),
  };
  watcher = new SaveWatcher(workspace, () => saved.push(onDisk));
});

afterEach(() => {
  watcher.close();
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('a save that empties the file first is reported once, as soon as it is whole', () => {
  write('');
  jest.advanceTimersByTime(50);
  expect(saved).toEqual([]);
  write('answer');
  jest.advanceTimersByTime(15);
  expect(saved).toEqual(['answer']);
  jest.advanceTimersByTime(1000);
  expect(saved).toEqual(['answer']);
});

test('a file that stays empty is reported in the end', () => {
  write('');
  jest.advanceTimersByTime(250);
  expect(saved).toEqual(['']);
});

test('a save that changes nothing is not news', () => {
  write('');
  write('starter');
  jest.advanceTimersByTime(1000);
  expect(saved).toEqual([]);
});

test('a save that sends no event is noticed', () => {
  onDisk = 'answer';
  jest.advanceTimersByTime(1000);
  expect(saved).toEqual(['answer']);
});
