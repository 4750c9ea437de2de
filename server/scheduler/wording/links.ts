import type { Tool } from '../../../common/contracts/integrations.js';
import { SUBSCRIPTION_TAB } from '../../billing/access.js';
import type { Speaker } from '../../language/wording/speaker.js';

export function subscriptionLink({ product }: Speaker): string {
  return product.url + SUBSCRIPTION_TAB;
}

export function tasksLink({ product }: Speaker): string {
  return `${product.url}/tasks`;
}

export function chatLink({ product }: Speaker): string {
  return `${product.url}/chat`;
}

export function connectLink({ product }: Speaker, tool: Tool): string {
  return `${product.url}/integrations?connect=${tool}`;
}

export function draftLink({ product }: Speaker, id: string): string {
  return `${product.url}/drafts/${id}`;
}
