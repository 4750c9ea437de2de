import {
  Injectable,
  Logger,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request } from 'express';
import { concatMap, type Observable } from 'rxjs';
import { Journal } from '../platform/journal/journal.js';
import { describeError } from '../platform/logging.js';
import type { SignedInRequest } from '../profiles/current-user.js';

/** Notes who has changed something on the web, since nothing outside the database would show it. */
@Injectable()
export class WebChangesInterceptor implements NestInterceptor {
  private readonly log = new Logger(WebChangesInterceptor.name);

  constructor(private readonly journal: Journal) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const { method, profile } = context
      .switchToHttp()
      .getRequest<Request & Partial<SignedInRequest>>();
    if (!profile || method === 'GET' || method === 'HEAD') return next.handle();
    return next.handle().pipe(
      concatMap(async (answer) => {
        // The change has been made, so the answer must say so.
        await this.journal.record(profile.id, 'change').catch((error: unknown) => {
          this.log.error({ error: describeError(error) }, 'A change is not in the journal');
        });
        return answer;
      }),
    );
  }
}
