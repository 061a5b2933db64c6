// Bundled into the kit as checker-worker.js.
import { parentPort } from 'node:worker_threads';
import { serve } from '../../checker/worker/serve';
import { workerServices } from '../../tutorial/workerServices';

parentPort?.on(
  'message',
  serve(workerServices, (reply) => parentPort?.postMessage(reply)),
);
