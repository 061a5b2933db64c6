// Bundled as the text that checker.js holds.
import { serve } from '../../checker/worker/serve';
import { workerServices } from '../../tutorial/workerServices';

const answer = serve(workerServices, (reply) => postMessage(reply));
addEventListener('message', ({ data }) => answer(data));
