const FORMAT = 1;
const PREFIX = 'longrest.scenario.';

export interface Saved {
  readonly id: string;
  readonly name: string;
  /** When it was last changed, or 0 if that cannot be read. */
  readonly time: number;
  /** The scenario, or the stored text as it is when `trouble` is given. */
  readonly text: string;
  readonly trouble?: 'newer' | 'damaged';
}

function decode(id: string, stored: string): Saved {
  try {
    const { format, name, time, text } = JSON.parse(stored);
    if (format > FORMAT)
      return { id, name: 'Saved by a newer Longrest', time: Number(time) || 0, text: stored, trouble: 'newer' };
    if (format === FORMAT && typeof text === 'string') return { id, name: String(name), time: Number(time) || 0, text };
  } catch {
    // It is not JSON, which is one way to be damaged.
  }
  return { id, name: 'Damaged', time: 0, text: stored, trouble: 'damaged' };
}

/** All the work in this browser, the latest first. There is none where storage is forbidden. */
export function allSaved(): Saved[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => decode(key.slice(PREFIX.length), localStorage.getItem(key) ?? ''))
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function forget({ id }: Saved): void {
  localStorage.removeItem(PREFIX + id);
}

/**
 * Where one scenario is saved. Each has a key of its own, taken at its first change, so opening one never touches
 * another. A key is written only while it still holds what this tab last saw there.
 */
export class Draft {
  id: string | undefined;
  private known: string;

  constructor(text: string, id?: string) {
    this.known = text;
    this.id = id;
  }

  /** `copied` means that another tab has changed it, so this tab's version now has a key of its own. */
  save(text: string, name: string): 'saved' | 'copied' | 'failed' {
    if (text === this.known && this.id !== undefined) return 'saved';
    try {
      const stored = this.id === undefined ? null : localStorage.getItem(PREFIX + this.id);
      const isTaken = stored !== null && decode('', stored).text !== this.known;
      const id = (isTaken ? undefined : this.id) ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
      localStorage.setItem(PREFIX + id, JSON.stringify({ format: FORMAT, name, time: Date.now(), text }));
      [this.id, this.known] = [id, text];
      return isTaken ? 'copied' : 'saved';
    } catch {
      return 'failed';
    }
  }
}
