import type { Thread, ThreadEvents } from '../../checker/worker/WorkerClient';
import { unpack } from '../../coursework/site/parts';
import { packedPart } from './parts';

let address: Promise<string> | undefined;

/** The checker's thread. Messages wait for it while its script loads. */
export function startWorker(events: ThreadEvents): Thread {
  const started = create(events);
  started.catch((error: Error) => events.died(error.message));
  const use = (action: (worker: Worker) => void): void => {
    started.then(action, () => {});
  };
  return {
    post: (request) => use((worker) => worker.postMessage(request)),
    terminate: () => use((worker) => worker.terminate()),
  };
}

/** A script that failed to load is asked for again. */
function scriptAddress(): Promise<string> {
  address ??= loadScript();
  address.catch(() => (address = undefined));
  return address;
}

async function loadScript(): Promise<string> {
  // Unpacking it would hold up the page's first frame by a fifth.
  if (!document.hidden) {
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  }
  const script = await unpack(await packedPart('checker.js')).blob();
  // From disk, a worker can be made of a Blob but not of a file.
  return URL.createObjectURL(script);
}

async function create(events: ThreadEvents): Promise<Worker> {
  const worker = new Worker(await scriptAddress());
  worker.onmessage = ({ data }) => events.reply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.died(event.message || 'this browser would not start it.');
  };
  return worker;
}
