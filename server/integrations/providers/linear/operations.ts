import type { LinearDocument as Schema } from '@linear/sdk';
import { CALL_TIMEOUT } from '../../http.js';

/**
 * Our own GraphQL, typed from the SDK's schema. The SDK's ready-made calls would fetch each issue's
 * state and assignee in requests of their own.
 */
export type Operation<Variables, Data> = string & {
  /** Never set: it carries the types. */
  types?: (variables: Variables) => Data;
};

export type Issue = Pick<Schema.Issue, 'id' | 'title' | 'trashed' | 'archivedAt'> & {
  dueDate: string | null;
  state: Pick<Schema.WorkflowState, 'type'>;
  assignee: Pick<Schema.User, 'id'> | null;
};
interface IssuePage {
  nodes: Issue[];
  pageInfo: Pick<Schema.PageInfo, 'hasNextPage' | 'endCursor'>;
}
export type State = Pick<Schema.WorkflowState, 'id' | 'type' | 'position'>;
export type Team = Pick<Schema.Team, 'id' | 'key' | 'name'>;

const ISSUE = 'id title dueDate trashed archivedAt state { type } assignee { id }';

export const WHO_AM_I: Operation<object, { viewer: Pick<Schema.User, 'id' | 'email'> }> =
  'query WhoAmI { viewer { id email } }';

export const MY_TEAMS: Operation<object, { viewer: { teams: { nodes: Team[] } } }> =
  'query MyTeams { viewer { teams(first: 250) { nodes { id key name } } } }';

export const MY_ISSUES: Operation<
  Pick<Schema.UserAssignedIssuesArgs, 'filter' | 'first' | 'after'>,
  { viewer: { assignedIssues: IssuePage } }
> = `query MyIssues($filter: IssueFilter, $first: Int, $after: String) {
    viewer { assignedIssues(filter: $filter, first: $first, after: $after) {
      nodes { ${ISSUE} } pageInfo { hasNextPage endCursor } } } }`;

export const ISSUES: Operation<
  Pick<Schema.QueryIssuesArgs, 'filter' | 'first'>,
  { issues: { nodes: Issue[] } }
> = `query Issues($filter: IssueFilter, $first: Int) {
    issues(filter: $filter, first: $first, includeArchived: true) { nodes { ${ISSUE} } } }`;

export const TEAM_STATES: Operation<
  Schema.QueryIssueArgs,
  { issue: { team: { states: { nodes: State[] } } } }
> = `query TeamStates($id: String!) {
    issue(id: $id) { team { states(first: 250) { nodes { id type position } } } } }`;

export const CREATE_ISSUE: Operation<
  Schema.MutationIssueCreateArgs,
  { issueCreate: { issue: Issue | null } }
> = `mutation CreateIssue($input: IssueCreateInput!) {
    issueCreate(input: $input) { issue { ${ISSUE} } } }`;

export const UPDATE_ISSUE: Operation<
  Schema.MutationIssueUpdateArgs,
  { issueUpdate: Pick<Schema.IssuePayload, 'success'> }
> = `mutation UpdateIssue($id: String!, $input: IssueUpdateInput!) {
    issueUpdate(id: $id, input: $input) { success } }`;

/** The SDK's client never repeats a request. */
export async function callLinear<Variables extends object, Data>(
  baseUrl: string,
  accessToken: string,
  query: Operation<Variables, Data>,
  variables: Variables,
): Promise<Data> {
  const { LinearClient } = await import('@linear/sdk');
  const { client } = new LinearClient({
    accessToken,
    apiUrl: `${baseUrl}/graphql`,
    redirect: 'error',
    signal: AbortSignal.timeout(CALL_TIMEOUT),
  });
  const { data } = await client.rawRequest(query, variables as Record<string, unknown>);
  return data as Data;
}
