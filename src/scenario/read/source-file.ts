export interface SourceFile {
  /** The path to show in messages. */
  readonly name: string;
  readonly text: string;
}

/** How a host opens a file that another file names. Throws an InputError when it cannot. */
export type OpenFile = (path: string, namedIn: string) => SourceFile;
