import { formatProblem, InputError, type Problem } from './problem.ts';

export type Path = readonly (string | number)[];

/** Finds the file and line where the value at a path was written. */
export type Locate = (path: Path) => Omit<Problem, 'message'>;

/** A place in an author's data, through which mistakes are reported. All spots of one load share one list. */
export class Spot {
  readonly path: Path;
  private readonly locate: Locate;
  private readonly found: { problem: Problem; locate: Locate; path: Path }[];

  constructor(locate: Locate, path: Path = [], found: Spot['found'] = []) {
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
    return this.elsewhere(() => ({ file: '' }));
  }

  get position(): Omit<Problem, 'message'> {
    return this.locate(this.path);
  }

  report(message: string): undefined {
    const problem = { ...this.position, message };
    this.found.push({ problem, locate: this.locate, path: this.path });
  }

  /** Reports unless a mistake inside this spot is already known, of which this one would be only an echo. */
  reportOnce(message: string): undefined {
    const known = this.found.some(({ locate, path, problem }) =>
      locate === this.locate
        ? this.path.every((step, at) => String(path[at]) === String(step))
        : problem.line !== undefined &&
          formatProblem({ ...problem, message }) === formatProblem({ ...this.position, message }),
    );
    if (!known) this.report(message);
  }

  /** Runs a step that reads another file, and keeps its problems with the rest. */
  attempt<Value>(step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) {
        if (problem.file) this.found.push({ problem, locate: this.locate, path: this.path });
        else this.report(problem.message);
      }
      return undefined;
    }
  }

  throwIfWrong(): void {
    if (this.found.length === 0) return;
    // One mistake in an anchor is met once for each alias of it.
    const problems = [...new Map(this.found.map(({ problem }) => [formatProblem(problem), problem])).values()];
    const files = [...new Set(problems.map(({ file }) => file))];
    problems.sort(
      (a, b) =>
        files.indexOf(a.file) - files.indexOf(b.file) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
    throw new InputError(problems);
  }
}
