// All that an exercise's checks.ts may import, as 'falling-classes/checks'.
export { Dice } from '../../../game/Dice';
export { behavesAsSolution, restAsSolution } from '../comparison/compared';
export * from '../../../contract/checkPiece';
export * from '../../../contract/draw';
export * from '../../../contract/Examiner';
export * from '../../../contract/rules';
export * from '../../../contract/Pose';
export * from '../../../contract/Trial';
export * from '../count';
export * from '../../../contract/Failure';
export type { Scene, SceneCall } from '../../../contract/Scene';
export * from './directionChecks';
export * from './expect';
export * from './looking';
export * from './paperChecks';
export * from './predictions';
export * from './show';
export * from './Work';
