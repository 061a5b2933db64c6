// What a workspace knows about itself. Grading reads it too.
import * as v from 'valibot';
import { readAssignment } from './Assignment';
import type { Assignment } from './Assignment';
import { authorIdShape } from './handIn';
import { jsonText, parseJson, readShape, refuseNewer } from './stored';

/** The workspace's own copy of the command, with the files that it needs. */
export const dotFolder = '.falling-classes';
export const settingsFile = 'workspace.json';
export const settingsPath = `${dotFolder}/${settingsFile}`;
const workspaceFormat = 1;

export interface WorkspaceSettings {
  exercises: string[];
  solutions: boolean;
  /** What `init` set last. */
  assignment?: Assignment;
  /** Made by the first hand-in, so that a teacher's copy has none to pass on. */
  authorId?: string;
}

const settingsShape = v.object({
  format: v.literal(workspaceFormat),
  exercises: v.array(v.string()),
  solutions: v.optional(v.boolean(), false),
  assignment: v.optional(v.unknown()),
  authorId: v.optional(authorIdShape),
});

/** Throws an InputError that says why, if it cannot be read. */
export function readWorkspaceSettings(text: string): WorkspaceSettings {
  const json = parseJson(text);
  refuseNewer('This workspace', Object(json).format, workspaceFormat);
  const stored = readShape(settingsFile, settingsShape, json);
  const { exercises, solutions, authorId } = stored;
  const assignment = stored.assignment
    ? readAssignment(stored.assignment)
    : undefined;
  return { exercises, solutions, assignment, authorId };
}

export function workspaceSettingsText(settings: WorkspaceSettings): string {
  return jsonText({ format: workspaceFormat, ...settings });
}
