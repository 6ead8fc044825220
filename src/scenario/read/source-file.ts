export interface SourceFile {
  /** The path to show in messages. */
  readonly name: string;
  readonly text: string;
}

/** How a host opens a file that another file names. Throws an InputError when it cannot. */
export type OpenFile = (path: string, namedIn: string) => SourceFile;

/** A file's name without its folder or ending, which names a scenario or rule set that gives no name of its own. */
export function stemOf({ name }: SourceFile): string {
  return name.replace(/^.*[/\\]|\.[^.]*$/g, '');
}
