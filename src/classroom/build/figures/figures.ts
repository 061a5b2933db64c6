import { I } from '../../../pieces/I';
import { T } from '../../../pieces/T';
import { sevenPieces } from '../../checker/sevenPieces';
import { classesFigure } from './classes';
import { directionsFigure, leadingFigure } from './pieces';

/** Each of the tutorial's pictures, under its name in assets/. */
export function figures(): Record<string, string> {
  return Object.fromEntries([
    ...sevenPieces.map((P) => [`piece-${P.name}.svg`, directionsFigure(P)]),
    ...[I, T].map((P) => [`leading-${P.name}.svg`, leadingFigure(P)]),
    ['classes.svg', classesFigure(sevenPieces)],
  ]);
}
