import {
  Catch,
  HttpException,
  Logger,
  type ArgumentsHost,
  type ExceptionFilter,
} from '@nestjs/common';
import type { Response } from 'express';
import { STATUS_CODES } from 'node:http';
import type { ErrorBody } from '../../../common/contracts/endpoint.js';
import { isErased } from '../erased-profile.js';
import { describeError } from '../logging.js';
import { ApiError } from './api-error.js';

/** Gives every failure the one error format. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  private readonly log = new Logger(ErrorFilter.name);

  catch(thrown: unknown, host: ArgumentsHost): void {
    const { status, code, message, details } = this.explain(thrown);
    const response = host.switchToHttp().getResponse<Response>();
    if (response.headersSent) return;
    if (details.retryAfterSeconds) response.set('Retry-After', String(details.retryAfterSeconds));
    response.status(status).json({ error: { code, message, ...details } } satisfies ErrorBody);
  }

  private explain(thrown: unknown): ApiError {
    if (thrown instanceof ApiError) return thrown;
    if (isErased(thrown))
      return new ApiError(410, 'account_deleted', 'This account has been deleted.');

    const status = statusOf(thrown);
    if (status < 500 && thrown instanceof Error) {
      const code = (STATUS_CODES[status] ?? 'refused').toLowerCase().replaceAll(' ', '_');
      const bytes = (thrown.cause as { limit?: number } | undefined)?.limit;
      const limit = bytes ? ` (the limit is ${bytes} bytes)` : '';
      return new ApiError(status, code, thrown.message + limit);
    }
    this.log.error({ error: describeError(thrown) }, 'A request failed');
    return new ApiError(500, 'internal_error', 'Something went wrong. Please try again.');
  }
}

/** Express's body parsers throw plain errors that have a status. */
function statusOf(thrown: unknown): number {
  if (thrown instanceof HttpException) return thrown.getStatus();
  const isFromExpress = thrown instanceof Error && 'expose' in thrown && 'status' in thrown;
  return isFromExpress ? Number(thrown.status) : 500;
}
