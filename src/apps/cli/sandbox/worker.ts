// Bundled into the kit as checker-worker.js.
import { parentPort } from 'node:worker_threads';
import { serve } from '../../../checker/serve';

parentPort?.on(
  'message',
  serve((reply) => parentPort?.postMessage(reply)),
);
