import { OpenAI } from 'openai';
import { z } from 'zod';
import { said } from '../../assistant/understanding/model/items.js';
import { readResponse } from '../../assistant/understanding/model/model-answer.js';
import { bodyOf } from '../../assistant/understanding/model/request-body.js';
import { functionTool } from '../../assistant/understanding/model/tools.js';
import type { Settings } from '../../platform/settings.js';
import { off, ok, problem, warning, whyFailed, type Finding } from './finding.js';

/** A turn in miniature, since a server can know a model and still refuse what we send it. */
const TRIAL = {
  profileId: 'doctor',
  instructions: 'Use a tool for whatever they ask.',
  input: [said('user', 'Hi'), said('assistant', 'Hello.'), said('user', 'Add milk to my list.')],
  tools: [functionTool('add', 'Add to their list.', z.object({ title: z.string().nullable() }))],
};

export async function checkModel(settings: Settings): Promise<Finding[]> {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL, OPENAI_MODEL: model } = settings;
  if (!apiKey) return [off('OPENAI_API_KEY is not set, so texts are read without a model.')];
  const openai = new OpenAI({ apiKey, baseURL, timeout: settings.MODEL_TIMEOUT_MS, maxRetries: 0 });
  try {
    const answer = readResponse(await openai.responses.create(bodyOf(TRIAL, settings)));
    if (!answer) return [problem(`${model} took a request, but gave no usable answer.`)];
    return answer.calls.length > 0
      ? [ok(`${model} answered a request, and called a tool.`)]
      : [warning(`${model} answered, but called no tool when asked to, so it may only talk.`)];
  } catch (error) {
    return [
      problem(`A call to the model failed. Check ${suspect(error, model)} (${whyFailed(error)}).`),
    ];
  }
}

function suspect(error: unknown, model: string): string {
  if (error instanceof OpenAI.APIConnectionTimeoutError) return 'MODEL_TIMEOUT_MS';
  if (error instanceof OpenAI.AuthenticationError) return 'OPENAI_API_KEY';
  if (error instanceof OpenAI.PermissionDeniedError) return 'what OPENAI_API_KEY may use';
  if (error instanceof OpenAI.NotFoundError) return `OPENAI_MODEL, ${model}, and OPENAI_BASE_URL`;
  if (error instanceof OpenAI.RateLimitError) return "the account's credit and limits";
  if (error instanceof OpenAI.BadRequestError) {
    return 'that it supports function tools and OPENAI_REASONING_EFFORT';
  }
  return 'OPENAI_BASE_URL';
}
