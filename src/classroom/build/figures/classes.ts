import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import type { PieceClass } from '../../../pieces/Tetrimino';
import { root } from '../root';
import { box, path, svg, text } from './svg';

const width = 620;
const middle = width / 2;
const line = 20;

/** `abstract` and `protected` are gone at run time, so read the source. */
function membersOf(name: string): Record<string, string[]> {
  const file = join(root, 'src', 'pieces', `${name}.ts`);
  const code = readFileSync(file, 'utf8');
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true);
  const [{ members }] = source.statements.filter(ts.isClassDeclaration);
  const methods = (modifiers: ts.ModifierFlags): string[] =>
    members
      .filter(ts.isMethodDeclaration)
      .filter((method) => ts.getCombinedModifierFlags(method) === modifiers)
      .map((method) => `${method.name.getText()}()`);
  return {
    fields: members
      .filter(ts.isPropertyDeclaration)
      .map((field) => field.name.getText()),
    'abstract: a subclass must supply': methods(ts.ModifierFlags.Abstract),
    'public: a subclass gets for free': methods(ts.ModifierFlags.None),
    'protected: a subclass may use': methods(ts.ModifierFlags.Protected),
  };
}

export function classesFigure(pieces: readonly PieceClass[]): string {
  const parents = new Set(pieces.map((Piece) => Object.getPrototypeOf(Piece)));
  if (parents.size > 1) throw new Error('The diagram has room for one parent.');
  const [{ name }] = parents;

  const [left, inner] = [80, width - 160];
  const parts = [
    box('lit', left, 20, inner, 32),
    text('on-lit', middle, 41, `abstract class ${name}`),
  ];
  let y = 52;
  for (const [note, names] of Object.entries(membersOf(name))) {
    const columns = note === 'fields' ? 4 : 2;
    const height = (Math.ceil(names.length / columns) + 1) * line + 12;
    parts.push(
      box('line', left, y, inner, height),
      text('note', left + 12, y + line, note),
      ...names.map((member, index) =>
        text(
          'code',
          left + 12 + ((index % columns) * inner) / columns,
          y + (Math.floor(index / columns) + 2) * line,
          member,
        ),
      ),
    );
    y += height;
  }

  const xs = pieces.map(
    (_, index) => middle + (index - (pieces.length - 1) / 2) * 80,
  );
  parts.push(
    path('line', `M${middle} ${y}l10 16h-20ZM${middle} ${y + 16}v20`),
    path('line', `M${xs[0]} ${y + 36}H${xs.at(-1)}`),
    ...pieces.flatMap((Piece, index) => [
      path('line', `M${xs[index]} ${y + 36}v20`),
      box('plain', xs[index] - 30, y + 56, 60, 36),
      text('bold', xs[index], y + 79, Piece.name),
    ]),
  );
  return svg(`${name} and its subclasses`, width, y + 112, parts);
}
