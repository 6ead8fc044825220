/** A typed value that cannot be read. The message is fit to show its author. */
export class ValueError extends Error {}
