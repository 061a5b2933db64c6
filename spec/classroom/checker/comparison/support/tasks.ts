import { gameTasks } from './gameTasks';
import { lessonTasks } from './lessonTasks';
import { limitTasks } from './limitTasks';
import { pieceTasks } from './pieceTasks';
import { plainTasks } from './plainTasks';
import { untidyTasks } from './untidyTasks';
import { valueTasks } from './valueTasks';

export const tasks = {
  ...pieceTasks,
  ...gameTasks,
  ...plainTasks,
  ...untidyTasks,
  ...valueTasks,
  ...limitTasks,
  ...lessonTasks,
};
