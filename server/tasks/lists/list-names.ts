import { whole } from '../../language/patterns/pattern.js';

const SHOPPING = whole`grocer(?:y|ies)|shopping|food shop(?:ping)?|supermarket|store`;

/** "My Grocery List" and "the shopping list" are both `groceries`. */
export function listNameFrom(words: string): string {
  const name = words
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:my|the|our|a) | list$/g, '');
  return SHOPPING.test(name) ? 'groceries' : name;
}
