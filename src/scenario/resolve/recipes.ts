import type { Spot } from '../read/spot.ts';
import type { Scenario } from '../scenario.ts';
import { recipeSchema } from '../schema/recipe.ts';
import { Shelf } from './shelf.ts';
import type { Shelves } from './shelves.ts';

export function resolveRecipes(written: unknown, shelves: Shelves, spot: Spot): Scenario['recipes'] {
  const recipes = new Shelf('recipe', recipeSchema, 'recipes').stock(written, spot);
  return recipes.ids.flatMap((id) => {
    const recipe = recipes.find(id, spot);
    if (!recipe) return [];
    if ((recipe.meal === undefined) === (recipe.makes === undefined)) {
      spot.at(id).reportOnce('A recipe has either "meal" or "makes".');
    }
    if (recipe.makes !== undefined) shelves.items.find(recipe.makes, spot.at(id, 'makes'));
    for (const item of recipe.uses) shelves.items.find(item, spot.at(id, 'uses'));
    return [{ ...recipe, id }];
  });
}
