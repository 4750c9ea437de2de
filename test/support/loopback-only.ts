import { BlockList, isIP } from 'node:net';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8, 'ipv4');
loopback.addAddress('::1', 'ipv6');

export function isLoopback(host: string) {
  const name = host.toLowerCase().replace(/^\[(.*)\]$/, '$1');
  const family = isIP(name);
  return family === 0 ? name === 'localhost' : loopback.check(name, `ipv${family}`);
}

/** The host in any form of `Socket#connect`'s arguments; none for a Unix socket or the default. */
export function hostToConnect(args) {
  // `net.connect` passes its arguments on as one array.
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  if (typeof first === 'object') return first.path ? undefined : first.host;
  return typeof second === 'string' ? second : undefined;
}

/** Wraps a network call so that it throws, before doing anything, unless its host is allowed. */
export function guarded(call, hostOf, isAllowed = isLoopback) {
  function guard(...args) {
    const host = hostOf(args);
    if (host && !isAllowed(host)) throw new Error(`Tests may reach loopback only, not ${host}.`);
    return call.apply(this, args);
  }
  // Keeps the marks by which `util.promisify` knows the shape of a result.
  return Object.defineProperties(guard, Object.getOwnPropertyDescriptors(call));
}

/** A proxy on loopback would carry a request to anywhere. */
export function clearProxyVariables(env: NodeJS.ProcessEnv) {
  for (const name of Object.keys(env)) {
    if (/^(npm_config_)?((https?|all|no)_)?proxy$/i.test(name)) delete env[name];
  }
}
