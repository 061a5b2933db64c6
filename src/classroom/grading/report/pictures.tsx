import type { VNode } from 'preact';
import type { Panel } from '../../../contract/Failure';
import { pictureHtml } from '../../coursework/pictures/pictureHtml';

export function BoardPictures({ panels }: { panels: Panel[] }): VNode {
  const __html = pictureHtml(panels, false);
  return <div dangerouslySetInnerHTML={{ __html }} />;
}
