import { drawClasses } from '../../../diagram/drawClasses';
import type { PieceClass } from '../../../pieces/Tetrimino';
import { readClasses } from '../../checker/classes/readClasses';
import { Compiler } from '../../checker/compiler/Compiler';
import { standardTypes } from '../kit/courseTypes';
import { readFolders } from '../tutorial/source';
import { palette } from './svg';

/** Tetrimino with its members, and these subclasses by name alone. */
export function classesFigure(pieces: readonly PieceClass[]): string {
  const names = ['Tetrimino', ...pieces.map(({ name }) => name)];
  const files = readFolders(
    ['src/pieces'],
    new RegExp(`^(${names.join('|')})\\.ts$`),
  );
  const compiler = new Compiler({
    standardTypes: standardTypes(),
    library: { types: '' },
  });
  const model = readClasses(compiler, files);
  for (const each of model.classes) {
    if (each.kind === 'class') each.members = [];
  }
  const css = `${palette()} svg { background: var(--card) }`;
  return `${drawClasses(model, { css })}\n`;
}
