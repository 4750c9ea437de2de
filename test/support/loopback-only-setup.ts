import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import { clearProxyVariables, guarded, hostToConnect, isLoopback } from './loopback-only.js';

const DNS_QUERY = /^(lookup|resolve|reverse)/;

function isAllowed(host: string) {
  const given = process.env.TEST_DATABASE_URL ?? '';
  // Whoever runs the tests may name a database server on another machine.
  return isLoopback(host) || (URL.canParse(given) && new URL(given).hostname === host);
}

clearProxyVariables(process.env);

Socket.prototype.connect = guarded(Socket.prototype.connect, hostToConnect, isAllowed);

for (const api of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  for (const name of Object.getOwnPropertyNames(api).filter((key) => DNS_QUERY.test(key))) {
    api[name] = guarded(api[name], ([host]) => host, isAllowed);
  }
}
syncBuiltinESMExports();
