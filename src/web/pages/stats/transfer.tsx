import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SaveCopy } from '../../../play/saves/merge-saves.ts';
import { exportAll, importAll } from '../../../play/saves/transfer.ts';
import { EXPORT_LIMITS, MAX_EXPORT_BYTES } from '../../../records/export-file.ts';
import type { RecordRefusal } from '../../../records/record.ts';
import { quote, sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/transfer.ts';
import { describeSave } from '../../../text/saves.ts';
import { explainRecord } from '../../../text/storage.ts';
import { describeImport, describeLeftOut, describeStoppedImport } from '../../../text/transfer.ts';
import { isPersistent } from '../../platform/log.ts';
import { platform } from '../../platform/platform.ts';
import { reloadSettings } from '../../platform/settings.ts';

const DOWNLOAD_PATIENCE_MS = 60_000;

interface News {
  readonly text: string;
  readonly copies?: readonly SaveCopy[];
}

async function download(): Promise<News> {
  const exported = await exportAll(platform);
  if (!exported.ok) {
    const { error } = exported;
    return { text: error.code === 'too-much' ? messages.tooMuchToExport(error) : messages.cannotExport() };
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([exported.value.text], { type: 'application/json' }));
  link.download = `code-breaker-${platform.today()}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MS);
  return { text: sentences(messages.exportedAs({ file: link.download }), describeLeftOut(exported.value.leftOut)) };
}

async function upload(chosen: File): Promise<News> {
  const file = quote(chosen.name);
  const refuse = (refusal: RecordRefusal): News => ({
    text: sentences(explainRecord(refusal, { subject: 'file', file }), messages.nothingChanged()),
  });
  if (chosen.size > MAX_EXPORT_BYTES) return refuse({ code: 'too-large', limit: EXPORT_LIMITS.length });
  const bytes = await chosen.arrayBuffer().catch(() => null);
  if (!bytes) return { text: messages.fileUnread({ file }) };

  const imported = await importAll(platform, legacyHookDecode(bytes));
  reloadSettings();
  if (imported.ok) return { text: describeImport(imported.value), copies: imported.value.copies };
  const { error } = imported;
  if (error.code === 'unavailable') return { text: messages.cannotImport() };
  if (error.code !== 'stopped') return refuse(error);
  return { text: sentences(messages.storageFull(), describeStoppedImport(error.added)), copies: error.added.copies };
}

export function Transfer({ onImported }: { onImported: () => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState<News | null>(null);

  useEffect(() => {
    // The figures of an import appear above, and push this down.
    if (news) report.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);

  async function run(work: Promise<News>): Promise<void> {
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
            <a href={`#/${name}`}>{describeSave(summary, { dated: true })}</a>
          </p>
        ))}
      </div>
    </section>
  );
}
