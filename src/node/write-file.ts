// A file is replaced by writing a temporary one beside it and renaming that, so it is never seen cut short.
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The first group is the start of the target's name, and the second is the writer's process id. */
const TEMPORARY = /^(.*)\.codebreaker-(\d+)-[\da-f]{8}\.tmp$/s;
/** Version 0.1.0 added a 32-bit hash. The rare short ones are left, since `save.json.2` may be the player's copy. */
const OLD_TEMPORARY = /\.json(\.name)?\.(\d{9}|[1-4]\d{9})$/;
/** An old temporary does not name its writer, so it is judged by its age. */
const MAX_WRITE_MILLISECONDS = 60_000;
/** A name may have 255 bytes, and a character takes up to four. */
const MAX_STEM_LENGTH = 50;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
const stemOf = (path: string): string => [...basename(path)].slice(0, MAX_STEM_LENGTH).join('');

/** Renaming over a symbolic link would replace the link, and not the file that it points to. */
function followLinks(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : path;
}

/** For a step whose failure harms nothing, and must not hide the outcome of the write. */
function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // The caller goes on without it.
  }
}

/** Replaces a file with the whole of the text, or throws and leaves the file as it was. */
export function writeWholeFile(path: string, text: string, { flush = true } = {}): void {
  const target = followLinks(path);
  const old = fs.statSync(target, { throwIfNoEntry: false });
  const name = `${stemOf(target)}.codebreaker-${process.pid}-${randomBytes(4).toString('hex')}.tmp`;
  const temporary = join(dirname(target), name);
  try {
    fs.writeFileSync(temporary, text, { flag: 'wx', mode: old?.mode, flush });
    if (old) {
      // Only root may give a file away, and some file systems have no modes.
      attempt(() => fs.chownSync(temporary, old.uid, old.gid));
      attempt(() => fs.chmodSync(temporary, old.mode));
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    attempt(() => fs.unlinkSync(temporary));
    throw error;
  }
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** `stem` narrows it to the temporaries of one target. */
function isAbandoned(name: string, stem?: string): boolean {
  const match = TEMPORARY.exec(name);
  return match !== null && (stem === undefined || match[1] === stem) && !isRunning(Number(match[2]));
}

function removeWhere(folder: string, isUnwanted: (name: string) => boolean): void {
  attempt(() => {
    for (const name of fs.readdirSync(folder)) {
      attempt(() => {
        if (isUnwanted(name)) fs.unlinkSync(join(folder, name));
      });
    }
  });
}

/** Removes the temporary files that killed writers left in one of our data folders. It never throws. */
export function removeAbandonedFiles(folder: string): void {
  const isOld = (name: string): boolean =>
    Date.now() - fs.statSync(join(folder, name)).mtimeMs > MAX_WRITE_MILLISECONDS;
  removeWhere(folder, (name) => isAbandoned(name) || (OLD_TEMPORARY.test(name) && isOld(name)));
}

/** `writeWholeFile` for a path that the user named. It first removes what killed writers of that one file left. */
export function writeUserFile(path: string, text: string): void {
  // Renaming over a device or a pipe would replace it.
  if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) return fs.writeFileSync(path, text);
  const target = followLinks(path);
  removeWhere(dirname(target), (name) => isAbandoned(name, stemOf(target)));
  writeWholeFile(target, text);
}
