import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import type { OpenSourceTask, Team } from '../../../integrations/capabilities/task-source.js';
import { Connections } from '../../../integrations/connections.service.js';
import { ToolError } from '../../../integrations/tool-error.js';
import { Toolbox, type Opened } from '../../../integrations/toolbox.js';
import { Imports } from '../../../integrations/task-sync/imports.js';
import { DAYS_AHEAD } from '../../../integrations/task-sync/reconcile.js';
import { dateIn, instantAt } from '../../../platform/local-time.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { byUrgency } from '../../../tasks/transitions.js';
import type { Outcome } from '../../outcome.js';
import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import type { Question } from '../../wording/replies/reply-part.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatDay, formatMoment } from '../../../language/wording/times.js';
import { shorten } from '../../../language/wording/titles.js';
import { reported } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import {
  ADD_OUTSIDE_TASK,
  LIST_OUTSIDE_TASKS,
  type AddOutsideTask,
  type TaskTool,
  type Topic,
} from './outside-tasks.types.js';
import { teamsNamed } from './teams.js';

const MOST_TEAMS_SHOWN = 12;
const TEAM_NAME_LENGTH = 40;

@Injectable()
export class OutsideTaskErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly toolbox: Toolbox,
    private readonly connections: Connections,
    private readonly imports: Imports,
    private readonly tasks: TasksService,
  ) {}

  onModuleInit(): void {
    this.errands.handle(ADD_OUTSIDE_TASK, async (errand, context) => [
      await this.add(errand, context),
    ]);
    this.errands.handle(LIST_OUTSIDE_TASKS, async ({ tool }, context) => [
      await this.list(tool, context),
    ]);
  }

  private async open(tool: TaskTool, { profile }: ErrandContext): Promise<Opened<'tasks'>> {
    const all = await this.toolbox.openAll(profile.id, 'tasks');
    const opened = all.find(({ connection }) => connection.tool === tool);
    if (!opened) throw new ToolError(tool, 'not_connected');
    return opened;
  }

  private async list(tool: TaskTool, context: ErrandContext): Promise<Outcome> {
    const { connection, api } = await this.open(tool, context);
    await this.imports.sync(connection, api);
    const open = await this.tasks.openFor(context.profile.id);
    const tasks = open.filter(({ source }) => source === tool).sort(byUrgency);
    if (tasks.length > 0) return { type: 'listed', tasks, about: null, on: null };
    return reported(
      `Nothing from ${TOOL_NAMES[tool]} is on your list. I bring in what's overdue or due within ${DAYS_AHEAD} days.`,
    );
  }

  private async add(errand: AddOutsideTask, context: ErrandContext): Promise<Outcome> {
    const { tool, title, date: dueOn, time } = errand;
    const { speaker } = context;
    const { connection, api } = await this.open(tool, context);
    const teams = (await api.teams?.()) ?? null;
    const team = teams && pickTeam(teams, errand.team, connection.options.teamId);
    if (teams && !team) return askForTeam(errand, teams);

    const dueAt = dueOn && time ? instantAt(dueOn, time, speaker.zone) : null;
    const made = await api.add({ title, dueOn, dueAt, teamId: team?.id ?? null }, speaker.zone);
    const task = await context.locked(async (profile) => {
      if (team && !connection.options.teamId) {
        await this.connections.choose(profile, connection, { teamId: team.id });
      }
      return this.imports.adopt(profile, connection, made);
    });
    const hasChoice = team !== null && teams !== null && teams.length > 1;
    const where = hasChoice ? ` (${shorten(team.name, TEAM_NAME_LENGTH)})` : '';
    const says = paragraph(
      sentence(`Added to ${TOOL_NAMES[tool]}${where}: ${title}${wordDue(made, speaker)}`),
      !task &&
        `It joins your check-ins ${made.dueOn ? 'nearer the day' : 'once it has a due date'}.`,
    );
    return reported(says, {
      about: task ? [task] : [],
      question: keeping({ is: 'added', tool }),
      quotesOutsideText: hasChoice,
    });
  }
}

/** The one they name, or else the one they first used, or else their only one. */
function pickTeam(teams: Team[], named: string | null, usualId: unknown): Team | null {
  const usual = teams.filter(({ id }) => id === usualId);
  const [team, another] = named ? teamsNamed(named, teams) : usual.length > 0 ? usual : teams;
  return team && !another ? team : null;
}

function askForTeam(errand: AddOutsideTask, all: Team[]): Outcome {
  const name = TOOL_NAMES[errand.tool];
  if (all.length === 0) return reported(`Join a team in ${name} first: an issue needs one.`);
  const teams = all.map((team) => ({ key: team.key, name: shorten(team.name, TEAM_NAME_LENGTH) }));
  const lines = teams.slice(0, MOST_TEAMS_SHOWN).map((team, index) => `${index + 1}. ${team.name}`);
  return reported([`Your teams in ${name}:`, ...lines, ''].join('\n'), {
    question: keeping({ is: 'which_team', errand, teams }, 'Which one is it for?'),
    quotesOutsideText: true,
    isFinal: true,
  });
}

/** With no `text`, nothing is asked, and the topic is only kept. */
function keeping(outsideTask: Topic, text = ''): Question {
  return { text, ask: 'errand', pending: { outsideTask } };
}

function wordDue({ dueOn, dueAt }: OpenSourceTask, { zone, now }: Speaker): string {
  if (dueAt) return `, due ${formatMoment(dueAt, zone, now)}`;
  return dueOn ? `, due ${formatDay(dueOn, dateIn(now, zone))}` : '';
}
