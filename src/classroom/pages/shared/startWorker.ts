import type { Thread, ThreadEvents } from '../../checker/worker/WorkerClient';
import { unpack } from '../../coursework/site/parts';
import { packedPart } from './parts';

let address: string | undefined;

/** The checker's thread. Messages wait for `turn`, and for its script. */
export function startWorker(
  events: ThreadEvents,
  turn = Promise.resolve(),
): Thread {
  const started = turn.then(() => create(events));
  started.catch((error: Error) => events.died(error.message));
  const use = (action: (worker: Worker) => void): void => {
    started.then(action, () => {});
  };
  return {
    post: (request) => use((worker) => worker.postMessage(request)),
    terminate: () => use((worker) => worker.terminate()),
  };
}

async function create(events: ThreadEvents): Promise<Worker> {
  // From disk, a worker can be made of a Blob but not of a file.
  address ??= URL.createObjectURL(
    await unpack(await packedPart('checker.js')).blob(),
  );
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => events.reply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.died(event.message || 'this browser would not start it.');
  };
  return worker;
}
