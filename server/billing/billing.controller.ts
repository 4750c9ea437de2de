import { Controller, Headers } from '@nestjs/common';
import {
  billingApi,
  type PayLinkView,
  type SubscriptionView,
} from '../../common/contracts/billing.js';
import type { InputOf, OutputOf } from '../../common/contracts/endpoint.js';
import { Input, Route } from '../platform/http/route.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { CurrentUser } from '../profiles/current-user.js';
import type { Profile } from '../profiles/profile.entity.js';
import { payLink, SUBSCRIPTION_TAB } from './access.js';
import { CheckoutsService } from './checkouts.service.js';
import { SubscriptionsService } from './subscriptions.service.js';

type StripePage = OutputOf<typeof billingApi.checkout>;
type Link = InputOf<typeof billingApi.payLink>;

@Controller()
export class BillingController {
  constructor(
    private readonly subscriptions: SubscriptionsService,
    private readonly checkouts: CheckoutsService,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  @Route(billingApi.subscription)
  subscription(@CurrentUser() profile: Profile): Promise<SubscriptionView> {
    return this.subscriptions.view(profile);
  }

  @Route(billingApi.refresh)
  refresh(@CurrentUser() profile: Profile): Promise<SubscriptionView> {
    return this.subscriptions.freshView(profile.id);
  }

  /** The sign-in guard has checked that the origin is ours. The user's cookie belongs to it. */
  @Route(billingApi.checkout)
  async checkout(
    @CurrentUser() profile: Profile,
    @Headers('origin') origin: string,
  ): Promise<StripePage> {
    return { url: await this.checkouts.openCheckout(profile, origin + SUBSCRIPTION_TAB) };
  }

  @Route(billingApi.portal)
  async portal(
    @CurrentUser() profile: Profile,
    @Headers('origin') origin: string,
  ): Promise<StripePage> {
    return { url: await this.checkouts.openPortal(profile, origin + SUBSCRIPTION_TAB) };
  }

  @Route(billingApi.payLink)
  async payLink(@Input() { code }: Link): Promise<PayLinkView> {
    const { id } = await this.checkouts.ownerOf(code);
    const { status, canCheckout } = await this.subscriptions.freshView(id);
    return { status, canCheckout };
  }

  @Route(billingApi.payLinkCheckout)
  async payLinkCheckout(@Input() { code }: Link): Promise<StripePage> {
    const owner = await this.checkouts.ownerOf(code);
    return {
      url: await this.checkouts.openCheckout(owner, payLink(this.settings.PUBLIC_URL, owner)),
    };
  }
}
