const MOST_NOTES = 40;

/** What was assumed about one character, each thing said once. */
export class Notes {
  private readonly said = new Set<string>();

  add(note: string): undefined {
    if (this.said.size < MOST_NOTES) this.said.add(note);
    else if (!this.said.has(note)) this.said.add('More was left out than is listed here.');
  }

  about(name: string): string[] {
    return [...this.said].map((note) => `${name}: ${note}`);
  }
}
