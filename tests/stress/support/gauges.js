// What a server's process holds, read from outside.
import { readdirSync, readFileSync } from 'node:fs';

/** A field of /proc/PID/status, such as `RssAnon`. */
export function megabytes(server, field) {
  const status = readFileSync(`/proc/${server.pid}/status`, 'utf8');
  const [, kibibytes] = new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(status);
  return Math.round(kibibytes * 1.024 / 100) / 10;
}

export const descriptors = (server) => readdirSync(`/proc/${server.pid}/fd`).length;

/** The sum of the scraped samples whose name and labels match. */
export const total = (samples, pattern) =>
  Object.entries(samples).reduce((sum, [name, value]) => sum + (pattern.test(name) ? value : 0), 0);
