import { gameTasks } from './gameTasks';
import { pieceTasks } from './pieceTasks';
import { plainTasks } from './plainTasks';
import { untidyTasks } from './untidyTasks';

export const tasks = {
  ...pieceTasks,
  ...gameTasks,
  ...plainTasks,
  ...untidyTasks,
};
