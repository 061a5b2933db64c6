// Runs inside the sandbox: loads a reader's project, and tests it or checks
// one goal. Each run begins from the memory as `brief` left it.
import type { Module } from '../../../checker/modules';
import { show } from '../../../checker/sandbox/show';
import { runChecks } from '../../goals/run/runChecks';
import { RunningProject } from '../../goals/run/RunningProject';
import type { Host } from '../../goals/run/RunningProject';
import { Unmet } from '../../goals/run/Unmet';
import type { ProjectJob, ProjectOutline, SendMessage } from './messages';

const mostPrinted = 100;

export interface ProjectSandbox {
  define(path: string, module: Module): void;
  brief(outline: string): void;
  run(job: string): void;
}

/** `makeJquery` is the real jQuery, still to be given its window. */
export function startProject(
  post: (json: string) => string,
  makeJquery: Host['makeJquery'],
): ProjectSandbox {
  const send: SendMessage = (message) => post(JSON.stringify(message));
  const modules = new Map<string, Module>();
  let outline: ProjectOutline;
  let printed = 0;
  const log = (...values: unknown[]): void => {
    if (++printed > mostPrinted) return;
    send({ type: 'print', text: values.map((each) => show(each)).join(' ') });
  };
  Object.assign(globalThis, { console: new Proxy({}, { get: () => log }) });

  function run(json: string): void {
    const job: ProjectJob = JSON.parse(json);
    const failingTests = job.task === 'goal' ? job.failingTests : [];
    const host = { modules, outline, failingTests, send, makeJquery };
    try {
      const project = new RunningProject(host);
      if (job.task === 'spec') runSpec(project, job.path);
      // Some goals are only about the source.
      if (job.task !== 'goal' || !runChecks[job.id]) return;
      project.showPage();
      runChecks[job.id](project);
    } catch (error) {
      if (!(error instanceof Unmet)) throw error;
      send({ type: 'unmet', failure: error });
    }
  }

  function runSpec(project: RunningProject, path: string): void {
    for (const { name, run } of project.testsIn(path)) {
      try {
        run();
        send({ type: 'test', name });
      } catch (error) {
        const stack = String(Object(error).stack);
        send({ type: 'test', name, thrown: { text: show(error), stack } });
      }
    }
  }

  return {
    define: (path, module) => void modules.set(path, module),
    brief: (json) => (outline = JSON.parse(json)),
    run,
  };
}
