import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { exportAll, importAll } from '../../../play/saves/transfer.ts';
import { EXPORT_LIMITS, MAX_EXPORT_BYTES } from '../../../records/export-file.ts';
import { fail } from '../../../rules/result.ts';
import { quote } from '../../../text/format.ts';
import * as messages from '../../../text/messages/transfer.ts';
import { tellExport, tellImport, type TransferNews } from '../../../text/page/statistics.ts';
import { describeSave } from '../../../text/saves.ts';
import { isPersistent } from '../../platform/log.ts';
import { platform } from '../../platform/platform.ts';
import { reloadSettings } from '../../platform/settings.ts';

const DOWNLOAD_PATIENCE_MS = 60_000;

async function download(): Promise<TransferNews> {
  const exported = await exportAll(platform);
  const file = `code-breaker-${platform.today()}.json`;
  if (exported.ok) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([exported.value.text], { type: 'application/json' }));
    link.download = file;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MS);
  }
  return tellExport(exported, file);
}

async function upload(file: File): Promise<TransferNews> {
  if (file.size > MAX_EXPORT_BYTES)
    return tellImport(fail({ code: 'too-large', limit: EXPORT_LIMITS.length }), file.name);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { text: messages.fileUnread({ file: quote(file.name) }) };
  const imported = await importAll(platform, legacyHookDecode(bytes));
  reloadSettings();
  return tellImport(imported, file.name);
}

export function Transfer({ onImported }: { onImported: () => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState<TransferNews | null>(null);

  useEffect(() => {
    if (!news) return;
    // The figures of an import arrive above, and push this down. It is followed until the player acts.
    const observer = new ResizeObserver(() => report.current?.scrollIntoView({ block: 'nearest' }));
    const stop = new AbortController();
    stop.signal.onabort = () => observer.disconnect();
    observer.observe(report.current!.closest('main')!);
    for (const type of ['pointerdown', 'wheel', 'keydown']) addEventListener(type, () => stop.abort(), stop);
    return () => stop.abort();
  }, [news]);

  async function run(work: Promise<TransferNews>): Promise<void> {
    setNews({ text: messages.working() });
    setNews(await work);
  }

  function pick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void run(upload(file).finally(onImported));
    // So that choosing the same file again is a change too.
    input.value = '';
  }

  return (
    <section class="card stack-of-fields">
      <h2>{messages.title()}</h2>
      <p class="note">{messages.introduction()}</p>
      {isPersistent.value !== null && (
        <p class="note">{isPersistent.value ? messages.storageKept() : messages.storageNotKept()}</p>
      )}
      <p class="actions">
        <button class="button" onClick={() => void run(download())}>
          {messages.exportButton()}
        </button>
        <button class="button" onClick={() => picker.current?.click()}>
          {messages.importButton()}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      </p>
      <div ref={report} class="transfer-news" role="status">
        {news && <p>{news.text}</p>}
        {news?.copies?.map(({ name, summary }) => (
          <p key={name}>
            <a href={`#/${name}`}>{describeSave(name, summary, { dated: true })}</a>
          </p>
        ))}
      </div>
    </section>
  );
}
