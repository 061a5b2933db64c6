import ts from 'typescript';
import { nodesIn } from '../compiler/syntax';
import type { Files } from '../Course';
import { lineAt } from '../lines';
import type { StarterInfo } from './StarterInfo';
import { splice } from './Proposal';
import type { Proposal } from './Proposal';
import { nearest, spellingWords } from './spelling';
import { wordsIn } from './tokens';

/** A type error, with what is needed to look for a typo behind it. */
export class ErrorSite {
  readonly checker: ts.TypeChecker;
  readonly text: string;
  readonly nodes: ts.Node[];
  /** The smallest node that holds the error's first character. */
  readonly node: ts.Node;

  /** `errors` are all those of the file, and `error` is one of them. */
  constructor(
    readonly program: ts.Program,
    readonly files: Files,
    readonly file: string,
    readonly error: ts.DiagnosticWithLocation,
    readonly errors: ts.DiagnosticWithLocation[],
    readonly starterInfo: StarterInfo,
  ) {
    this.checker = program.getTypeChecker();
    this.text = files[file];
    this.nodes = nodesIn(error.file);
    const holders = this.nodes.filter(
      ({ pos, end }) => pos <= error.start && error.start < end,
    );
    this.node = holders.at(-1) ?? error.file;
  }

  nodesOnLine(): ts.Node[] {
    const line = lineAt(this.text, this.error.start);
    const lineOf = (node: ts.Node): number =>
      this.error.file.getLineAndCharacterOfPosition(node.getStart()).line;
    return this.nodes.filter((node) => lineOf(node) === line);
  }

  /** This name, wherever it is complained of. One edit fixes them all. */
  namesakes(name: ts.Identifier): ts.Node[] {
    return this.nodes.filter(
      (node) =>
        node === name ||
        (ts.isIdentifier(node) &&
          node.text === name.text &&
          this.errors.some(
            ({ start, code }) =>
              start === node.getStart() && code === this.error.code,
          )),
    );
  }

  /** The nodes must be in the order of the text. */
  replace(nodes: ts.Node[], by: string, words: string, kind = words): Proposal {
    const text = nodes.reduceRight(
      (sofar, node) => splice(sofar, node.getStart(), node.end, by),
      this.text,
    );
    return { text, words, kind };
  }

  respell(nodes: ts.Node[], right: string): Proposal {
    return this.replace(nodes, right, spellingWords(nodes[0].getText(), right));
  }

  /**
   * The typo may be where a name is declared, and not where it is used. Of
   * two near spellings, the rarer gives way.
   */
  *respellDeclared(used: string, symbols: ts.Symbol[]): Generator<Proposal> {
    const all = [...this.starterInfo.starterWords, ...wordsIn(this.text)];
    const times = (word: string): number =>
      all.filter((each) => each === word).length;
    const names = symbols
      .flatMap(({ declarations = [] }) =>
        declarations.map(ts.getNameOfDeclaration),
      )
      .flatMap((name) =>
        name?.getSourceFile() === this.error.file ? [name] : [],
      )
      .filter((name) => !ts.isImportSpecifier(name.parent));
    const near = nearest(
      used,
      names.map((name) => name.getText()),
    );
    for (const name of names.filter((each) => near.includes(each.getText()))) {
      const isCapital =
        ts.isParameter(name.parent) && /^[A-Z]/.test(name.getText());
      if (isCapital || times(name.getText()) < times(used))
        yield this.respell([name], used);
    }
  }

  membersOf(type: ts.Type): string[] {
    const apparent = this.checker.getApparentType(type.getNonNullableType());
    return apparent.getProperties().map(({ name }) => name);
  }
}
