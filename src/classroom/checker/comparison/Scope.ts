// Runs inside the sandbox: finds an answer's classes, or the solution's, by
// the names that a run uses.
import type { Field, Vocabulary } from './Recording';

/** An answer, or the solution, whose files have run. */
export interface Loaded {
  get<Export>(file: string, name: string): Export;
  afresh(): Loaded;
}

export const examplesFile = 'examples.ts';

/** One statement of examples.ts. */
export interface Example {
  text: string;
  line: number;
  /** Set if it declares a variable. */
  variable?: string;
  /** Set if the variable is for a new object of this class. */
  type?: string;
  run(): unknown;
}

/** A teacher's examples, compiled. */
export type Examples = (
  find: (name: string) => unknown,
) => Generator<Example, void, unknown>;

/** What is there besides the answer. */
export interface Surroundings {
  library: object;
  examples?: Examples;
}

type Found = ReturnType<typeof Function>;

export class Scope {
  private readonly found: Record<string, Found> = Object.create(null);

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly loaded: Pick<Loaded, 'get'>,
    private readonly surroundings: Surroundings,
  ) {}

  /** The class or the function of this name. */
  find(name: string): Found {
    const file = this.vocabulary.files[name];
    return (this.found[name] ??= file
      ? this.loaded.get(file, name)
      : Reflect.get(this.surroundings.library, name));
  }

  /** Calls a function, or a static method such as `Counter.reset`. */
  call(path: string, given: unknown[]): unknown {
    const [name, method] = path.split('.');
    const found = this.find(name);
    return method
      ? Reflect.apply(Reflect.get(found, method), found, given)
      : Reflect.apply(found, undefined, given);
  }

  /** By a constructor, or by the static method that stands in for one. */
  make(name: string, given: unknown[]): object {
    return name.includes('.')
      ? Object(this.call(name, given))
      : Reflect.construct(this.find(name), given);
  }

  fieldsOf(type: string): Field[] {
    return this.vocabulary.fields[type] ?? [];
  }

  /** The nearest of its classes that the task knows of. */
  typeOf(object: object): string | undefined {
    const holder = Object.getPrototypeOf(object);
    if (!holder) return;
    const name = holder.constructor?.name;
    return Object.hasOwn(this.vocabulary.fields, name)
      ? name
      : this.typeOf(holder);
  }

  /** Its class and its message, as far as the task fixes them. */
  namedIn(error: unknown): { type?: string; message?: string } {
    const { errors, messages } = this.vocabulary;
    const { constructor, message } = Object(error);
    return {
      type: errors.find((name) => name === constructor?.name),
      message: messages.find((each) => each === message),
    };
  }

  examples(): ReturnType<Examples> {
    const { examples } = this.surroundings;
    if (!examples) throw new Error('The exercise has no examples.');
    return examples((name) => this.find(name));
  }
}
