import { isPlainMap } from '../../scenario/read/plain-data.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import type { Formulas } from './formulas.ts';

/** An active effect's modes, in the order of Foundry's numbers for them. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'] as const;

interface Change {
  mode: (typeof MODES)[number];
  value: string;
  priority: number;
}

/** The fields of an actor or an item as its sheet shows them: what is stored, changed by the effects upon it. */
export class Fields {
  readonly stored: unknown;
  private readonly formulas: Formulas;
  private readonly changes = new Map<string, Change[]>();

  constructor(stored: unknown, effects: readonly unknown[], formulas: Formulas) {
    this.stored = stored;
    this.formulas = formulas;
    for (const change of effects.flatMap(changesOf)) {
      const key = textAt(change, 'key').replace(/^(system|data)\./, '');
      const mode = MODES[numberAt(change, 'mode') ?? -1] ?? MODES.find((name) => name === textAt(change, 'type'));
      const value = textAt(change, 'value').replace(/^"(.*)"$/, '$1');
      if (mode === undefined || value === '') continue;
      const others = this.changes.get(key) ?? [];
      others.push({ mode, value, priority: numberAt(change, 'priority') ?? MODES.indexOf(mode) * 10 });
      this.changes.set(key, others);
    }
    for (const changes of this.changes.values()) changes.sort((one, other) => one.priority - other.priority);
  }

  get changedKeys(): string[] {
    return [...this.changes.keys()];
  }

  number(key: string, what: string, base = numberAt(this.stored, key) ?? 0): number {
    return this.changesTo(key).reduce((value, { mode, value: formula }) => {
      const by = this.formulas.number(formula, what);
      if (by === undefined) return value;
      const results = { multiply: value * by, downgrade: Math.min(value, by), upgrade: Math.max(value, by) };
      return { ...results, add: value + by, custom: value + by, override: by }[mode];
    }, base);
  }

  /** The formulas that add up to a bonus. */
  terms(key: string, base = textAt(this.stored, key)): string[] {
    const changes = this.changesTo(key).filter(({ mode }) => mode !== 'multiply' && mode !== 'downgrade');
    const replacedAt = changes.findLastIndex(({ mode }) => mode === 'override');
    const values = changes.map(({ value }) => value);
    return (replacedAt < 0 ? [base, ...values] : values.slice(replacedAt)).filter(Boolean);
  }

  bonus(key: string, what: string): number {
    return this.formulas.total(this.terms(key), what);
  }

  text(key: string, base = textAt(this.stored, key)): string {
    return this.changesTo(key).at(-1)?.value ?? base;
  }

  flag(key: string, base = textAt(this.stored, key)): boolean {
    return ['true', '1'].includes(this.text(key, base));
  }

  /** A set of words. Before 3.0 a weapon's properties were a map to true or false. */
  words(key: string): Set<string> {
    const stored = anyAt(this.stored, key);
    const words = new Set(
      isPlainMap(stored)
        ? Object.keys(stored).filter((word) => flagAt(stored, word))
        : listAt(this.stored, key).filter((word) => typeof word === 'string'),
    );
    for (const { value } of this.changesTo(key)) {
      if (value.startsWith('-')) words.delete(value.slice(1));
      else words.add(value);
    }
    return words;
  }

  private changesTo(key: string): Change[] {
    return this.changes.get(key) ?? [];
  }
}

export function changesOf(effect: unknown): unknown[] {
  const changes = listAt(effect, 'changes');
  return changes.length > 0 ? changes : listAt(effect, 'system.changes');
}
