// Zod tries `eval` as it loads, which breaches the content security policy, so each app imports this
// first. Calling `z.config` would put zod on the landing page: this sets what that call would.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
