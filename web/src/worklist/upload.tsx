// Files from the user's disk, as resumable uploads. They go on while the user looks at other pages.
import { signal } from "@preact/signals";
import { type Api, call, pause, Refusal } from "../api";

export type Picked = { path: string; file: File };
export type Bundle = { name: string; files: Picked[] };

const CHUNK_BYTES = 32 * 2 ** 20;
const TRIES = 60;
const SIDE_FILE = /(^|\/)(\.|thumbs\.db$|desktop\.ini$|dicomdir$)|\.(txt|csv|xlsx|xml|json|geojson|pdf|log|qpdata)$/i;
const running = signal<Record<string, { done: number; error?: string }>>({});

addEventListener("beforeunload", (event) => {
  if (Object.values(running.value).some((one) => !one.error)) event.preventDefault();
});

export async function droppedFiles(transfer: DataTransfer): Promise<Picked[]> {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (entries.includes(null)) return chosenFiles(transfer.files);
  return (await Promise.all(entries.map((entry) => filesIn(entry!)))).flat();
}

export const chosenFiles = (files: FileList): Picked[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function filesIn(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  for (let some; (some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle))).length;) {
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
  return found;
}

/** The files that belong together: an MRXS and its folder, an OME-Zarr, or a folder of DICOM or VMS files. */
export function bundles(picked: Picked[]): Bundle[] {
  const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
  const paths = picked.map(({ path }) => path);
  const mirax = paths.filter((path) => /\.mrxs$/i.test(path));
  const together = new Set(paths.filter((path) => /\.(dcm|vms|vmu)$|(^|\/)[^./]+$/i.test(path)).map(folderOf));
  const found = new Map<string, Picked[]>();
  for (const one of new Map(picked.map((one) => [one.path, one])).values()) {
    const whole =
      mirax.find((slide) => one.path.startsWith(`${slide.slice(0, -5)}/`)) ?? one.path.match(/^.*?\.zarr(?=\/)/i)?.[0];
    if (!whole && SIDE_FILE.test(one.path)) continue;
    const name = whole ?? (together.has(folderOf(one.path)) ? folderOf(one.path).slice(0, -1) || "slide" : one.path);
    found.set(name, [...(found.get(name) ?? []), one]);
  }
  return [...found]
    .map(([name, files]) => ({ name, files }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** The session is open meanwhile, so that an upload that fails leaves it without a result. */
export async function sendSession(session: Api["Detail"], slides: [Bundle, Api["FinishForm"]][], isComplete: boolean) {
  const show = (state: { done: number; error?: string }) =>
    (running.value = { ...running.value, [session.accession]: state });
  const total = slides.flatMap(([bundle]) => bundle.files).reduce((sum, { file }) => sum + file.size, 1);
  let before = 0;
  try {
    show({ done: 0 });
    for (const [bundle, form] of slides) {
      await patiently(() => upload(session.id, bundle, form, (sent) => show({ done: (before + sent) / total })));
      before += bundle.files.reduce((sum, { file }) => sum + file.size, 0);
    }
    if (isComplete) await patiently(() => call("PATCH", `/sessions/${session.id}`, { confirmed: true }));
    forget(session.accession);
  } catch (error) {
    show({ done: 0, error: `${(error as Error).message} Submit it again to go on from there.` });
  }
}

async function upload(
  sessionId: string,
  { name, files }: Bundle,
  form: Api["FinishForm"],
  onSent: (bytes: number) => void,
) {
  const sizes = Object.fromEntries(files.map(({ path, file }) => [`slide/${path}`, file.size]));
  const newest = files.reduce((time, { file }) => Math.max(time, file.lastModified), 0);
  const key = `${name.slice(-150)} ${files.length} ${files[0].file.size} ${newest}`;
  const { id, received } = await call<Api["Upload"]>("POST", `/sessions/${sessionId}/uploads`, { key, files: sizes });
  let sent = received.reduce((sum, bytes) => sum + bytes, 0);
  for (const [index, { file }] of files.entries()) {
    for (let offset = received[index]; offset < file.size; offset += CHUNK_BYTES) {
      const chunk = file.slice(offset, offset + CHUNK_BYTES);
      await call("PUT", `/uploads/${id}/files/${index}?offset=${offset}`, chunk);
      onSent((sent += chunk.size));
    }
  }
  await call("POST", `/uploads/${id}/finish`, form);
}

async function patiently(action: () => Promise<unknown>) {
  for (let tries = 1; ; tries++) {
    try {
      return await action();
    } catch (error) {
      if (tries === TRIES || !(error instanceof Refusal && (error.isOutage || error.status === 409))) throw error;
      await pause(2000);
    }
  }
}

function forget(accession: string) {
  running.value = Object.fromEntries(Object.entries(running.value).filter(([name]) => name !== accession));
}

export function Uploads() {
  return (
    <>
      {Object.entries(running.value).map(([accession, { done, error }]) => (
        <p class="banner row" role="status">
          <strong>{accession}</strong>
          {error ?? "Uploading"}
          {error ? <button onClick={() => forget(accession)}>Dismiss</button> : <progress value={done} />}
        </p>
      ))}
    </>
  );
}
