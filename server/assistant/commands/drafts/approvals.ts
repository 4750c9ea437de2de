import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { DraftKindName } from '../../../../common/contracts/drafts.js';
import { Dispatch } from '../../../integrations/drafts/dispatch.js';
import type { DraftKind } from '../../../integrations/drafts/draft-kind.js';
import type { Draft } from '../../../integrations/drafts/draft.entity.js';
import { DraftsService } from '../../../integrations/drafts/drafts.service.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import type { CommandContext, Undone, Using } from '../command.js';
import { reported, type Question, type ReplyPart } from '../reply-part.js';
import { aboutDraft, NO_DRAFT, showDraft, wordClosed } from './word-draft.js';

/** Null means their newest. */
export const draftId = z.uuid().nullable();

export interface ApprovalKind<Content extends object = object> extends DraftKind<Content> {
  /** Tells the user how to word a change, after one that the rules could not make. */
  editHint: string;
  /** Asked once it has gone. */
  offerAfter?(content: Content, speaker: Speaker): Question;
}

/** Something to say about a draft, or its new content. */
export type Edit<Content> = { content: Content; lead?: string } | { refusal: ReplyPart };

export interface DraftChange {
  draftId: string;
  /** Left out if the draft was new. */
  earlier?: object;
}

/**
 * The only way for anything to reach other people in a user's name. Register a kind, and return what
 * `propose` gives from a command: showing, SEND, DISCARD and the console's page then follow.
 */
@Injectable()
export class Approvals {
  private readonly kinds = new Map<DraftKindName, ApprovalKind>();

  constructor(
    private readonly drafts: DraftsService,
    private readonly dispatch: Dispatch,
  ) {}

  register<Content extends object>(kind: ApprovalKind<Content>): void {
    this.kinds.set(kind.name, kind);
    this.dispatch.register(kind);
  }

  kindOf({ kind }: Draft): ApprovalKind | undefined {
    return this.kinds.get(kind);
  }

  /** Stores a new draft and shows it, after `lead`. */
  async propose<Content extends object>(
    kind: ApprovalKind<Content>,
    content: Content,
    { locked, changed, speaker }: CommandContext,
    lead = '',
  ): Promise<ReplyPart> {
    const draft = await locked((profile) => this.drafts.create(profile, kind, content));
    changed({ draftId: draft.id } satisfies DraftChange);
    return showDraft(draft, lead, speaker);
  }

  /** `edit` runs under the user's lock. Any approval is void afterwards, even if it refuses. */
  revise<Content extends object>(
    kind: ApprovalKind<Content>,
    id: string | null,
    context: CommandContext,
    edit: (content: Content, draft: Draft) => Edit<Content> | Promise<Edit<Content>>,
  ): Promise<ReplyPart> {
    return this.withOpen(id, context, async (draft) => {
      if (draft.kind !== kind.name) return this.hold(draft);
      const edited = await edit(kind.schema.parse(draft.content), draft);
      if ('refusal' in edited) {
        await this.drafts.voidApproval(draft);
        return edited.refusal;
      }
      context.changed({ draftId: draft.id, earlier: draft.content } satisfies DraftChange);
      await this.drafts.revise(context.profile, draft, kind, edited.content);
      return showDraft(draft, edited.lead ?? '', context.speaker);
    });
  }

  /** Discards a new draft, or gives a revised one its earlier words. */
  async undo({ draftId: id, earlier }: DraftChange, context: CommandContext): Promise<Undone> {
    const { profile, speaker } = context;
    const undone = await this.withOpen(id, context, async (draft) => {
      const kind = this.kindOf(draft);
      if (kind && earlier) {
        await this.drafts.revise(profile, draft, kind, earlier);
        return { part: showDraft(draft, 'Undone.', speaker) };
      }
      await this.drafts.discard(draft);
      return { part: wordClosed(draft, 'discarded', speaker) };
    });
    return 'part' in undone ? undone.part : "That draft is no longer open, so I can't undo it.";
  }

  async hold(draft: Draft): Promise<ReplyPart> {
    await this.drafts.voidApproval(draft);
    const hint = this.kindOf(draft)?.editHint ?? '';
    return aboutDraft(draft, `Not sent, and not changed. ${hint} Or reply SHOW or DISCARD.`);
  }

  /** Runs `work` under the user's lock if the draft is open, and otherwise says what became of it. */
  withOpen<Result>(
    id: string | null,
    { locked, speaker }: CommandContext,
    work: (draft: Draft) => Promise<Result>,
  ): Promise<Result | ReplyPart> {
    return locked(async (profile) => {
      const [draft] = id
        ? [await this.drafts.find(profile.id, id)]
        : await this.drafts.newest(profile.id, 1);
      if (!draft) return reported(NO_DRAFT, { isFinal: true });
      const status = this.drafts.statusOf(draft);
      return status === 'open' ? work(draft) : wordClosed(draft, status, speaker);
    });
  }
}

export function undoDraftChange(
  change: DraftChange,
  context: Using<{ approvals: typeof Approvals }>,
): Promise<Undone> {
  return context.approvals.undo(change, context);
}
