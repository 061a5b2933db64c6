import { gameTasks } from './gameTasks';
import { pieceTasks } from './pieceTasks';
import { plainTasks } from './plainTasks';

export const tasks = { ...pieceTasks, ...gameTasks, ...plainTasks };
