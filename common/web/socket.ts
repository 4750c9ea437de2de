import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';

/** A WebSocket, or polling where a proxy refuses one. */
export function createSocket(
  namespace: string,
  options: Partial<ManagerOptions & SocketOptions>,
): Socket {
  return io(namespace, {
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    ...options,
  });
}
