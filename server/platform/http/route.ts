import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
  type CustomDecorator,
  type ExecutionContext,
} from '@nestjs/common';
import type { Request } from 'express';
import type { Endpoint } from '../../../common/contracts/endpoint.js';
import { parseInput } from './api-error.js';

const ENDPOINT = Symbol('endpoint');
export const IS_PUBLIC = Symbol('public');

/** Routes need a sign-in unless they say otherwise. */
export const Public = (): CustomDecorator<symbol> => SetMetadata(IS_PUBLIC, true);

/** Binds a controller method to its contract, which gives its method, path, access and input. */
export function Route(endpoint: Endpoint): MethodDecorator {
  return applyDecorators(
    RequestMapping({ path: endpoint.path, method: RequestMethod[endpoint.method] }),
    HttpCode(200),
    SetMetadata(ENDPOINT, endpoint),
    SetMetadata(IS_PUBLIC, endpoint.isPublic ?? false),
  );
}

export function endpointOf(context: ExecutionContext): Endpoint | undefined {
  return Reflect.getMetadata(ENDPOINT, context.getHandler()) as Endpoint | undefined;
}

/** The path's parameters with the query (on a GET) or the body, checked against the contract. */
export const Input = createParamDecorator((_: undefined, context: ExecutionContext): unknown => {
  const endpoint = endpointOf(context);
  if (!endpoint) throw new Error('@Input() needs @Route() on its method.');
  const request = context.switchToHttp().getRequest<Request<object, unknown, object | undefined>>();
  const fields = endpoint.method === 'GET' ? request.query : request.body;
  return parseInput(endpoint.input, { ...fields, ...request.params });
});
