import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { toolSchema } from '../../common/contracts/integrations.js';
import { Catalogue } from '../../server/integrations/catalogue.js';
import { Connections } from '../../server/integrations/connections.service.js';
import { ApiError, parseInput } from '../../server/platform/http/api-error.js';
import { Public } from '../../server/platform/http/route.js';
import type { Profile } from '../../server/profiles/profile.entity.js';
import { ProfilesService } from '../../server/profiles/profiles.service.js';
import { ToolStandIns } from '../tool-stand-ins.js';
import { phone } from './phone-input.js';
import { ReadyMadeConnections } from './ready-made-connections.js';
import { TimeMachine } from './time-machine.js';
import type { ToolsScreen } from './tool-views-api.js';

const MOST_ROWS = 50;

/** What each provider's stand-in holds for a user, as they would see it on that provider's site. */
@Public()
@Controller('sandbox/api/tools')
export class ToolViewsController {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly catalogue: Catalogue,
    private readonly connections: Connections,
    private readonly readyMade: ReadyMadeConnections,
    private readonly standIns: ToolStandIns,
    private readonly machine: TimeMachine,
  ) {}

  @Get()
  async view(@Query() query: unknown): Promise<ToolsScreen> {
    return this.screenOf(await this.ownerOf(parseInput(z.object({ phone }), query).phone));
  }

  @Post()
  @HttpCode(200)
  async connect(@Body() body: unknown): Promise<ToolsScreen> {
    const input = parseInput(z.object({ phone, tool: toolSchema }), body);
    const owner = await this.ownerOf(input.phone);
    await this.readyMade.connect(owner.id, [input.tool]);
    await this.machine.settle();
    return this.screenOf(owner);
  }

  private async ownerOf(number: string): Promise<Profile> {
    const owner = await this.profiles.findByPhone(number);
    if (!owner) throw new ApiError(404, 'not_found', 'No user has that number.');
    return owner;
  }

  private async screenOf({ id, timezone }: Profile): Promise<ToolsScreen> {
    const connections = await this.connections.of(id);
    const tools = toolSchema.options
      .filter((tool) => this.catalogue.find(tool))
      .map((tool) => {
        const working = connections.find(
          (each) => each.tool === tool && this.connections.isWorking(each),
        );
        return { tool, account: working?.accountLabel ?? null };
      });
    const accounts = new Set(connections.map(({ accountLabel }) => accountLabel));
    const sections = [...accounts].flatMap((account) =>
      this.standIns.all
        .flatMap((standIn) => standIn.sectionsFor({ email: account, timezone }))
        .filter(({ rows }) => rows.length > 0)
        .map(({ title, rows }) => ({
          title,
          account,
          rows: rows.slice(0, MOST_ROWS),
          total: rows.length,
        })),
    );
    return { tools, sections };
  }
}
