// The adapter's own `serveStatic` throws on a range such as `bytes=10-5`, sends no ETag, and leaves its file open if
// the client has gone before the first byte. The app's files are small, so each is read whole and closed at once.
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import type { MiddlewareHandler } from 'hono';
import { getMimeType } from 'hono/utils/mime';

interface FoundFile {
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly modified: Date;
}

/** The last is for a path with a zero byte. */
const NO_SUCH_FILE = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

async function findFile(path: string): Promise<FoundFile | null> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return await findFile(join(path, 'index.html'));
    return { path, bytes: await readFile(path), modified: stats.mtime };
  } catch (error) {
    if (NO_SUCH_FILE.includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

/** From `start` to just before `end`. HTTP lets a server answer several ranges, or another unit, with the whole file. */
function parseRange(header: string, size: number): { start: number; end: number } | 'whole' | 'unsatisfiable' {
  if (!/^bytes=[^,]*$/i.test(header)) return 'whole';
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header) ?? [];
  if (!first && !last) return 'unsatisfiable';
  // `bytes=-5` asks for the last five.
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, size) : size;
  return start < end ? { start, end } : 'unsatisfiable';
}

/** Files are looked up at each request, so that a rebuild does not break a running server. */
export function filesIn(folder: string): MiddlewareHandler {
  const root = resolve(folder) + sep;
  const assets = join(root, 'assets', sep);
  return async (context, next) => {
    const { req: request } = context;
    const path = join(root, request.path);
    const file = path.startsWith(root) && (await findFile(path));
    if (!file) return next();

    const size = file.bytes.length;
    const etag = `"${createHash('sha256').update(file.bytes).digest('base64url')}"`;
    // An asset's name has the hash of its content. For the rest the browser asks again, so an update arrives at once.
    context.header('cache-control', file.path.startsWith(assets) ? 'max-age=31536000, immutable' : 'no-cache');
    context.header('etag', etag);
    if (request.header('if-none-match')?.includes(etag)) return context.body(null, 304);

    // A download must not resume in the middle of a file that has changed since it began.
    const isSameFile = (request.header('if-range') ?? etag) === etag;
    const range = isSameFile ? parseRange(request.header('range') ?? '', size) : 'whole';
    if (range === 'unsatisfiable') return context.body(null, 416, { 'content-range': `bytes */${size}` });

    const bytes = range === 'whole' ? file.bytes : file.bytes.subarray(range.start, range.end);
    context.header('accept-ranges', 'bytes');
    context.header('content-length', String(bytes.length));
    context.header('content-type', getMimeType(file.path) ?? 'application/octet-stream');
    context.header('last-modified', file.modified.toUTCString());
    if (range === 'whole') return context.body(bytes);
    return context.body(bytes, 206, { 'content-range': `bytes ${range.start}-${range.end - 1}/${size}` });
  };
}
