import { session, type Session } from "electron";
import { proxyConfig } from "./proxy.ts";

const sessions = new Map<string, Promise<Session>>();

/** A session for the web. Its cookies and cache live in memory, apart from every other's, and end with the app. */
export function webSession(name: string): Promise<Session> {
  if (!sessions.has(name)) sessions.set(name, createSession(name));
  return sessions.get(name)!;
}

async function createSession(name: string): Promise<Session> {
  const created = session.fromPartition(name);
  created.protocol.handle("file", () => Response.error());
  await created.setProxy(proxyConfig(process.env));
  return created;
}
