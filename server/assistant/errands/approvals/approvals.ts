import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { z } from 'zod';
import type { DraftKindName } from '../../../../common/contracts/drafts.js';
import { MessagesService } from '../../../conversations/messages.service.js';
import { Dispatch, OVER_THE_LIMIT } from '../../../integrations/drafts/dispatch.js';
import type { DraftKind } from '../../../integrations/drafts/draft-kind.js';
import type { Draft } from '../../../integrations/drafts/draft.entity.js';
import { DraftsService } from '../../../integrations/drafts/drafts.service.js';
import type { Question } from '../../wording/replies/reply-part.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { wordFault } from '../word-fault.js';
import { APPROVE_DRAFT, HANDLE_DRAFT } from './approvals.types.js';
import { judgeApproval, type Verdict } from './judge-approval.js';
import {
  aboutDraft,
  fitsInAText,
  HOW_TO_APPROVE,
  NO_DRAFT,
  showDraft,
  wordClosed,
  wordSent,
} from './word-draft.js';

const MESSAGES_SEARCHED = 60;

const WHY_NOT_SENT: Record<Exclude<Verdict, 'approved'>, string> = {
  unseen: 'I only send what you have just seen, so please check this first.',
  stale: "It's been a while, so please check this again first.",
  unclear: 'I want to be sure you mean this one, as it stands.',
};

export interface ApprovalKind<Content extends object = object> extends DraftKind<Content> {
  /** Tells the user how to word a change, after one that the rules could not make. */
  editHint: string;
  /** Asked once it has gone. */
  offerAfter?(content: Content, speaker: Speaker): Question;
}

/** Something to say about a draft, or its new content. */
export type Edit<Content> = { content: Content; lead?: string } | { refusal: ErrandOutcome };

/**
 * The only way for anything to reach other people in a user's name. Register a kind, and return the
 * outcome of `propose` from an errand: showing, SEND, DISCARD and the console's page then follow.
 */
@Injectable()
export class Approvals implements OnModuleInit {
  private readonly kinds = new Map<DraftKindName, ApprovalKind>();

  constructor(
    private readonly errands: Errands,
    private readonly drafts: DraftsService,
    private readonly dispatch: Dispatch,
    private readonly messages: MessagesService,
  ) {}

  onModuleInit(): void {
    this.errands.handle(APPROVE_DRAFT, async ({ draftId }, context) => [
      await this.approve(draftId, context),
    ]);
    this.errands.handle(HANDLE_DRAFT, async ({ draftId, how }, context) => [
      await this.withOpen(draftId, context, (draft) => this.handle(draft, how, context.speaker)),
    ]);
  }

  register<Content extends object>(kind: ApprovalKind<Content>): void {
    this.kinds.set(kind.name, kind);
    this.dispatch.register(kind);
  }

  /** Stores a new draft and shows it, after `lead`. */
  propose<Content extends object>(
    kind: ApprovalKind<Content>,
    content: Content,
    { locked, speaker }: ErrandContext,
    lead = '',
  ): Promise<ErrandOutcome> {
    return locked(async (profile) =>
      showDraft(await this.drafts.create(profile, kind, content), lead, speaker),
    );
  }

  /** `edit` runs under the user's lock. Any approval is void afterwards, even if it refuses. */
  revise<Content extends object>(
    kind: ApprovalKind<Content>,
    draftId: string | null,
    context: ErrandContext,
    edit: (content: Content, draft: Draft) => Promise<Edit<Content>>,
  ): Promise<ErrandOutcome> {
    return this.withOpen(draftId, context, async (draft) => {
      if (draft.kind !== kind.name) return this.handle(draft, 'hold', context.speaker);
      const edited = await edit(kind.schema.parse(draft.content), draft);
      if ('refusal' in edited) {
        await this.drafts.voidApproval(draft);
        return edited.refusal;
      }
      await this.drafts.revise(context.profile, draft, kind, edited.content);
      return showDraft(draft, edited.lead ?? '', context.speaker);
    });
  }

  private async approve(draftId: string | null, context: ErrandContext): Promise<ErrandOutcome> {
    const { profile, speaker } = context;
    const claimed = await this.withOpen(draftId, context, (draft) => this.claim(draft, context));
    if ('says' in claimed) return claimed;

    const result = await this.dispatch.send(profile, claimed);
    if (result.outcome === 'unknown') return wordClosed(claimed, 'unknown', speaker);
    if (result.outcome === 'failed') {
      return showDraft(claimed, wordFault(result.error, speaker), speaker);
    }
    const offer = this.kinds.get(claimed.kind)?.offerAfter?.(claimed.content, speaker);
    return wordSent(claimed, result.confirmation, offer);
  }

  private async claim(draft: Draft, context: ErrandContext): Promise<Draft | ErrandOutcome> {
    const { text, speaker } = context;
    const recent = await this.messages.page(text.profileId, Number(text.seq), MESSAGES_SEARCHED);
    const verdict = judgeApproval(text, draft, recent, speaker.now);
    if (verdict !== 'approved') {
      return showDraft(draft, fitsInAText(draft) ? WHY_NOT_SENT[verdict] : 'Not sent.', speaker);
    }
    const claim = await this.dispatch.claim(draft, draft.revision);
    if (claim === 'claimed') return draft;
    return claim === 'over_limit'
      ? aboutDraft(draft, OVER_THE_LIMIT)
      : wordClosed(draft, 'expired', speaker);
  }

  private async handle(
    draft: Draft,
    how: z.infer<typeof HANDLE_DRAFT.schema>['how'],
    speaker: Speaker,
  ): Promise<ErrandOutcome> {
    switch (how) {
      case 'show':
        return showDraft(draft, '', speaker);
      case 'remind':
        return fitsInAText(draft)
          ? aboutDraft(draft, `It hasn't gone yet. ${HOW_TO_APPROVE}`)
          : showDraft(draft, "It hasn't gone yet.", speaker);
      case 'discard':
        await this.drafts.discard(draft);
        return wordClosed(draft, 'discarded', speaker);
      case 'hold': {
        await this.drafts.voidApproval(draft);
        const hint = this.kinds.get(draft.kind)?.editHint ?? '';
        return aboutDraft(draft, `Not sent, and not changed. ${hint} Or reply SHOW or DISCARD.`);
      }
    }
  }

  /** Runs `work` under the user's lock if the draft is open, and otherwise says what became of it. */
  private withOpen<Result>(
    draftId: string | null,
    { locked, speaker }: ErrandContext,
    work: (draft: Draft) => Promise<Result>,
  ): Promise<Result | ErrandOutcome> {
    return locked(async ({ id }) => {
      const [draft] = draftId
        ? [await this.drafts.find(id, draftId)]
        : await this.drafts.newest(id, 1);
      if (!draft) return reported(NO_DRAFT, { isFinal: true });
      const status = this.drafts.statusOf(draft);
      return status === 'open' ? work(draft) : wordClosed(draft, status, speaker);
    });
  }
}
