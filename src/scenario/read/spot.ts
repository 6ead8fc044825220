import { isPlainMap, type PlainMap } from './plain-data.ts';
import { formatProblem, InputError, type Problem } from './problem.ts';

export type Path = readonly (string | number)[];
export type Position = Omit<Problem, 'message'>;

/**
 * Finds the file and line where the value at a path was written, or else the nearest part of the path that was.
 * `isWritten` says that it was the whole path, and so no default and nothing shipped or imported.
 */
export type Locate = (path: Path) => Position & { readonly isWritten?: boolean };

/** The end of a message. It may search every name that there is, so it is worked out only for mistakes that are read. */
export type Hint = () => string;

const MOST_HINTS = 100;

const IN_NO_FILE: Locate = () => ({ file: '' });

const positionText = (position: Position) => formatProblem({ ...position, message: '' });

/** All the mistakes of one load. */
class Mistakes {
  readonly all: { problem: Problem; hint: Hint | undefined }[] = [];
  /** For each file or merged data, the paths that have a mistake at or under them. */
  private readonly paths = new Map<Locate, Set<string>>();
  private readonly places = new Map<string, Set<Locate>>();

  add(problem: Problem, locate: Locate, path: Path, hint?: Hint): void {
    this.all.push({ problem, hint });
    const paths = this.paths.get(locate) ?? new Set();
    for (let depth = 0; depth <= path.length; depth++) paths.add(keyOf(path.slice(0, depth)));
    this.paths.set(locate, paths);
    if (problem.line === undefined) return;
    const place = positionText(problem);
    this.places.set(place, (this.places.get(place) ?? new Set()).add(locate));
  }

  /** Whether one lies under a path, or was reported at the same place by way of other data. */
  hasAt(locate: Locate, path: Path): boolean {
    if (this.paths.get(locate)?.has(keyOf(path))) return true;
    return [...(this.places.get(positionText(locate(path))) ?? [])].some((other) => other !== locate);
  }
}

const keyOf = (path: Path) => JSON.stringify(path.map(String));

/** A place in an author's data, through which mistakes are reported. All spots of one load share one list. */
export class Spot {
  readonly path: Path;
  private readonly locate: Locate;
  private readonly found: Mistakes;

  constructor(locate = IN_NO_FILE, path: Path = [], found = new Mistakes()) {
    this.locate = locate;
    this.path = path;
    this.found = found;
  }

  at(...steps: Path): Spot {
    return new Spot(this.locate, [...this.path, ...steps], this.found);
  }

  /** The root of another file, or of merged data, that reports to the same list. */
  elsewhere(locate: Locate): Spot {
    return new Spot(locate, [], this.found);
  }

  /** Stands for what was given as an option, and so is in no file. */
  get inOptions(): Spot {
    return this.elsewhere(IN_NO_FILE);
  }

  /** The same place, with a list of mistakes that nobody reads. */
  get unheard(): Spot {
    return new Spot(this.locate, this.path);
  }

  get position(): Position {
    const { isWritten: _isWritten, ...position } = this.locate(this.path);
    return position;
  }

  get isWritten(): boolean {
    return this.locate(this.path).isWritten === true;
  }

  report(message: string, hint?: Hint): undefined {
    this.found.add({ ...this.position, message }, this.locate, this.path, hint);
  }

  /** Reports unless a mistake inside this spot is already known, of which this one would be only an echo. */
  reportOnce(message: string, hint?: Hint): undefined {
    if (!this.found.hasAt(this.locate, this.path)) this.report(message, hint);
  }

  /** Runs a step that reads another file, and keeps its problems with the rest. */
  attempt<Value>(step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) {
        if (problem.file) this.found.add(problem, this.locate, this.path);
        else this.report(problem.message);
      }
      return undefined;
    }
  }

  throwIfWrong(): void {
    if (this.found.all.length === 0) return;
    const problems = inReadingOrder(this.found.all).map(({ problem, hint }, at) =>
      hint && at < MOST_HINTS ? { ...problem, message: problem.message + hint() } : problem,
    );
    throw new InputError(problems);
  }
}

/** By file and line, and each once: what is wrong in an anchor is met again for each alias of it. */
export function inReadingOrder<Found extends { problem: Problem }>(found: readonly Found[]): Found[] {
  const distinct = [...new Map(found.map((each) => [formatProblem(each.problem), each])).values()];
  const files = new Map([...new Set(distinct.map(({ problem }) => problem.file))].map((file, at) => [file, at]));
  return distinct.sort(
    ({ problem: a }, { problem: b }) =>
      (files.get(a.file) ?? 0) - (files.get(b.file) ?? 0) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}

/** Calls back for every map in some data, however deep. */
export function eachMap(data: unknown, spot: Spot, visit: (map: PlainMap, spot: Spot) => void): void {
  if (isPlainMap(data)) visit(data, spot);
  for (const [key, inner] of Object.entries(data ?? {})) {
    if (typeof inner === 'object') eachMap(inner, spot.at(Array.isArray(data) ? Number(key) : key), visit);
  }
}
