export { InputError as UserError } from '../../course/InputError';
export { explain } from './explain';
