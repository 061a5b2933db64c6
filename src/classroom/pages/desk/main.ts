import $ from 'jquery/slim';
import type { Course, Exercise } from '../../checker/Course';
import { viewStyle } from '../../grading/report/style';
import { askBeforeLeaving, attempt, showNews } from '../shared/controls';
import { acceptDrops } from '../shared/files';
import { loadPart } from '../shared/parts';
import { ClassFolder } from './ClassFolder';
import { Desk } from './Desk';
import { sections } from './sections';
import { isSaved, loadValue, whenOtherTabsWrite } from './storage';
import { takeFiles } from './takeFiles';
import { showClassBar } from './views/classBar';

async function start(course: Course): Promise<void> {
  const desk = new Desk(course, (await loadValue<Exercise[]>('added')) ?? []);
  const covers = await ClassFolder.covers();
  const cover = covers.find(({ id }) => id === history.state?.classId);
  const folder = new ClassFolder(cover ?? covers[0]);
  await folder.refresh();
  desk.folder = folder;

  for (const { id, title, view } of sections) {
    $('#sections').append($('<a>', { href: `#${id}` }).text(title));
    const heading = $('<h2 class="unseen">').text(title);
    $('<section hidden>')
      .attr('data-id', id)
      .append(heading, view(desk))
      .appendTo('main');
  }
  showClassBar(desk);

  function followAddress(): void {
    const wanted = location.hash.slice(1).replace(/^student-.*/, 'mark');
    const { id } = sections.find((each) => each.id === wanted) ?? {
      id: 'take',
    };
    $('main > section')
      .prop('hidden', true)
      .filter(`[data-id="${id}"]`)
      .prop('hidden', false);
    $('#sections a')
      .removeAttr('aria-current')
      .filter(`[href="#${id}"]`)
      .attr('aria-current', 'page');
    $('body').toggleClass('is-marking', id === 'mark');
    // A worker gets ready while the teacher looks for the files.
    if (id === 'take') desk.checkers[0].warmUp().catch(() => {});
    showNews('');
    desk.tell();
  }

  addEventListener('hashchange', followAddress);
  askBeforeLeaving(() => !isSaved());
  whenOtherTabsWrite(() => attempt(() => desk.followOtherTabs()));
  // A section with a use of its own for dropped files hears of them first.
  for (const place of $('header, main > section').not('[data-id="own"]')) {
    acceptDrops(place, (files) => {
      location.hash = 'take';
      return takeFiles(desk, files);
    });
  }
  $('#loading').remove();
  $('header').prop('hidden', false);
  desk.grade();
  followAddress();
}

$('<style>').text(viewStyle).prependTo('head');
attempt(async () => {
  const { course } = await loadPart<{ course: Course }>('course.js');
  await start(course);
});
