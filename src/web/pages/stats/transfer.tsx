import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { exportAll, importAll } from '../../../play/transfer.ts';
import { decodeText } from '../../../records/decode-text.ts';
import { MAX_EXPORT_LENGTH } from '../../../records/export-file.ts';
import { describeImport } from '../../../text/transfer.ts';
import { explainRecord } from '../../../text/storage.ts';
import { quote } from '../../../text/format.ts';
import { platform } from '../../platform/platform.ts';
import { reloadSettings } from '../../platform/settings.ts';

const STORAGE_FAILED = 'Storage is full or forbidden, so that could not be finished. Nothing was lost.';
const DOWNLOAD_PATIENCE_MS = 60_000;

async function download(): Promise<string> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([await exportAll(platform)], { type: 'application/json' }));
  link.download = `code-breaker-${platform.today()}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MS);
  return `Exported as ${link.download}.`;
}

async function upload(file: File): Promise<string> {
  // UTF-16 takes two bytes for a character.
  const imported =
    file.size > 2 * MAX_EXPORT_LENGTH
      ? ({ ok: false, error: { code: 'too-large', limit: MAX_EXPORT_LENGTH } } as const)
      : await importAll(platform, decodeText(new Uint8Array(await file.arrayBuffer())));
  reloadSettings();
  return imported.ok
    ? describeImport(imported.value)
    : `${quote(file.name)} ${explainRecord(imported.error)}. Nothing was changed.`;
}

export function Transfer({ onImported }: { onImported: () => Promise<void> }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const report = useRef<HTMLParagraphElement>(null);
  const [news, setNews] = useState('');

  useEffect(() => {
    // The figures of an import appear above, and push this down.
    if (news) report.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);

  async function run(work: Promise<string>): Promise<void> {
    setNews('Working.');
    setNews(await work.catch(() => STORAGE_FAILED));
  }

  function pick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void run(upload(file).finally(onImported));
    // So that choosing the same file again is a change too.
    input.value = '';
  }

  return (
    <section class="card stack-of-fields">
      <h2>Move your games</h2>
      <p class="note">
        One file holds your history, games under way and settings, for another browser or for the terminal. Importing
        adds to what is here.
      </p>
      <p class="actions">
        <button class="button" onClick={() => void run(download())}>
          Export
        </button>
        <button class="button" onClick={() => picker.current?.click()}>
          Import
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      </p>
      <p ref={report} class="transfer-news" role="status">
        {news}
      </p>
    </section>
  );
}
