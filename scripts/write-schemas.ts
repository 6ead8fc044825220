import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../src/scenario/schema/json-schema.ts';

mkdirSync('schema', { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`schema/${name}.json`, `${JSON.stringify(schema, null, 1)}\n`);
}
