import { ownExercisesView } from './authoring/ownExercises';
import type { Desk } from './Desk';
import { lessonsView } from './lessons/lessons';
import { tutorialView } from './tutorial/tutorial';
import { giveBackView } from './views/giveBack';
import { markView } from './views/mark/mark';
import { setWorkView } from './views/setWork';
import { takeInView } from './views/takeIn';
import { teachView } from './views/teach';

interface Section {
  /** Its address is `#id`. */
  id: string;
  title: string;
  /** Called once. `follow` keeps the view up to date. */
  view: (desk: Desk) => JQuery;
}

export const sections: Section[] = [
  { id: 'set', title: 'Set work', view: setWorkView },
  { id: 'take', title: 'Take it in', view: takeInView },
  { id: 'mark', title: 'Mark', view: markView },
  { id: 'give', title: 'Give it back', view: giveBackView },
  { id: 'teach', title: 'Teach again', view: teachView },
  { id: 'lessons', title: 'Lessons', view: lessonsView },
  { id: 'tutorial', title: 'Tutorial', view: tutorialView },
  { id: 'own', title: 'Your exercises', view: ownExercisesView },
];
