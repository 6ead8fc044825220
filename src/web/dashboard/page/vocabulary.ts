import { isPlainMap, type PlainMap, valueAt } from '../../../scenario/read/plain-data.ts';
import { asList, asMap } from '../text/entry.ts';

/** What may be written at one place in a scenario. The numbers are other places in the vocabulary. */
export interface Place {
  about?: string;
  words?: string[];
  keys?: Record<string, number>;
  /** What an item holds, if this is a list. */
  item?: number | undefined;
  /** What a key of the author's own holds. */
  named?: number | undefined;
}

/** What completion needs of a JSON Schema, at a small part of its size. The first place is the whole scenario. */
export function vocabularyOf(root: PlainMap): Place[] {
  const places: Place[] = [];
  const known = new Map<string, number>();

  const formsOf = (schema: unknown): PlainMap[] => {
    if (!isPlainMap(schema)) return [];
    const referred = typeof schema.$ref === 'string' ? [valueAt(root, schema.$ref.split('/').slice(1))] : [];
    return [schema, ...[referred, schema.anyOf, schema.oneOf, schema.allOf].flatMap(asList).flatMap(formsOf)];
  };

  const placeOf = (schemas: unknown[]): number | undefined => {
    const [identity, forms] = [JSON.stringify(schemas), schemas.flatMap(formsOf)];
    if (forms.length === 0 || known.has(identity)) return known.get(identity);
    const place: Place = {};
    known.set(identity, places.push(place) - 1);
    const all = (key: string) => forms.flatMap((form) => asList(form[key]));
    const words = [
      ...all('enum'),
      ...all('examples'),
      ...all('const'),
      ...(all('type').includes('boolean') ? [true, false] : []),
    ];
    const names = all('properties').flatMap((properties) => Object.keys(asMap(properties)));
    const keys = names.map((name) => [name, placeOf(all('properties').flatMap((each) => asList(asMap(each)[name])))]);
    Object.assign(place, {
      about: all('description')[0],
      words: words.length > 0 ? [...new Set(words.map(String))] : undefined,
      keys: keys.length > 0 ? Object.fromEntries(keys.filter(([name]) => name !== '$schema')) : undefined,
      item: placeOf(all('items')),
      named: placeOf(all('additionalProperties')),
    });
    return known.get(identity);
  };

  placeOf([root]);
  return places;
}
