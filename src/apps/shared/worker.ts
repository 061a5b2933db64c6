// Bundled as the text that checker.js holds.
import { serve } from '../../checker/serve';

const answer = serve((reply) => postMessage(reply));
addEventListener('message', ({ data }) => answer(data));
