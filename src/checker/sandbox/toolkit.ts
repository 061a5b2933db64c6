// All that an exercise's checks.ts may import, as 'falling-classes/checks'.
// Those in src/exercises import it by relative paths, to have its types.
export { Dice } from '../../game/Dice';
export { behavesAsSolution, restAsSolution } from '../behaviour/compared';
export * from '../checkPiece';
export * from '../contract/draw';
export * from '../contract/Examiner';
export * from '../contract/judge';
export * from '../contract/Pose';
export * from '../contract/Trial';
export * from '../count';
export * from '../Failure';
export * from './expect';
export * from './paperChecks';
export * from './predictions';
export * from './show';
export * from './Work';
