import type { Panel } from '../../../contract/Failure';
import { pictureHtml } from '../../coursework/pictures/pictureHtml';
import { Markup } from './html';

export function pictureMarkup(panels: Panel[]): Markup {
  return new Markup(pictureHtml(panels, false));
}
