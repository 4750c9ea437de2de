import { userText } from './endpoint.js';

/** For all of a user's lists together. */
export const MAX_LIST_ITEMS = 1000;
const MAX_LIST_NAME_LENGTH = 40;

export const listNameSchema = userText
  .min(1, 'Give the list a name')
  .max(MAX_LIST_NAME_LENGTH, `Keep it under ${MAX_LIST_NAME_LENGTH} characters`);
