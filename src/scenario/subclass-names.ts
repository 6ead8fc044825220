/** The 2024 SRD renames a subclass. */
const OTHER_NAMES = new Map([['evocation', 'evoker']]);

/** Whether an id such as `life-domain` or `school-of-evocation` names a subclass. */
export function namesSubclass(id: string, subclass: string): boolean {
  return [subclass, OTHER_NAMES.get(subclass) ?? subclass].some((name) => `-${id}-`.includes(`-${name}-`));
}
