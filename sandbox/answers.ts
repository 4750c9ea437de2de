import type { NextFunction, Request, RequestHandler, Response } from 'express';

/** Thrown anywhere in a tool stand-in's route, it becomes the answer. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: object,
    message = `HTTP ${status}`,
  ) {
    super(message);
  }
}

export function answerRefusal(
  error: unknown,
  _: Request,
  response: Response,
  next: NextFunction,
): void {
  if (error instanceof Refusal) response.status(error.status).json(error.body);
  else next(error);
}

/** A route that answers with what `work` returns, as JSON. */
export function answering(work: (request: Request) => object, status = 200): RequestHandler {
  return (request, response) => void response.status(status).json(work(request));
}
