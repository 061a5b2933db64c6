import { Emitter } from '../../../ui/Emitter';

/** What has just happened, for the corner of the page. '' takes it away. */
export const news = new Emitter<string>();
