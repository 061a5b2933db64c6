import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../checker/Course';

/** The two files of the kit that checking needs. */
export const courseFile = 'course.json';
export const workerFile = 'checker-worker.js';

export function readCourse(kit: string): Course {
  return JSON.parse(readFileSync(join(kit, courseFile), 'utf8'));
}

export const reportStyleFile = 'report.css';

export function readReportStyle(kit: string): string {
  return readFileSync(join(kit, reportStyleFile), 'utf8');
}
