/** One file of a report. A large table comes in pieces, so that it is never one string. */
export interface ReportFile {
  /** Within the report's folder, with forward slashes. It holds a user's text only as an id. */
  readonly path: string;
  readonly content: string | Uint8Array | Iterable<string>;
}
