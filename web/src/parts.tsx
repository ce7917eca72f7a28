// Small pieces that every page uses.
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { pause, Refusal } from "./api";

export const notice = signal<string | null>(null);

/** Runs an action, and shows why it failed. */
export async function attempt(action: () => unknown) {
  try {
    await action();
  } catch (error) {
    notice.value = (error as Error).message;
  }
}

export function Notice() {
  if (!notice.value) return null;
  return (
    <div class="toast" role="alert">
      {notice.value} <button onClick={() => (notice.value = null)}>Dismiss</button>
    </div>
  );
}

/** The latest answer, asked for again every `everyMs` while the page is in view. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[] = [], everyMs = 0) {
  const answer = useSignal<T | null>(null);
  const round = useSignal(0);
  useEffect(() => {
    let wanted = true;
    (async () => {
      do {
        try {
          const value = document.hidden && answer.peek() ? answer.peek() : await ask();
          if (wanted) answer.value = value;
        } catch (error) {
          const isPassing = everyMs && error instanceof Refusal && error.isOutage;
          if (wanted && !isPassing) return (notice.value = (error as Error).message);
        }
        await pause(everyMs);
      } while (wanted && everyMs);
    })();
    return () => void (wanted = false);
  }, [...inputs, round.value]);
  return [answer.value, () => void round.value++] as const;
}

type DialogProps = { title: string; onClose?: () => void; wide?: boolean; children: ComponentChildren };

export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current!.showModal();
  }, []);
  const close = () => (onClose ? onClose() : element.current?.showModal());
  return (
    <dialog ref={element} class={wide ? "wide" : ""} aria-label={title} onClose={close}>
      <h2>{title}</h2>
      {children}
      {onClose && (
        <button class="close" aria-label="Close" onClick={onClose}>
          ×
        </button>
      )}
    </dialog>
  );
}

type FormProps = {
  action: string;
  onSubmit: (values: Record<string, string>) => unknown;
  disabled?: boolean;
  children?: ComponentChildren;
};

/** A form that shows its own error, and can't be sent twice at once. */
export function Form({ action, onSubmit, disabled, children }: FormProps) {
  const error = useSignal("");
  const busy = useSignal(false);
  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    [busy.value, error.value] = [true, ""];
    try {
      await onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>);
      form.reset();
    } catch (refusal) {
      error.value = (refusal as Error).message;
    }
    busy.value = false;
  }
  return (
    <form onSubmit={submit}>
      {children}
      {error.value && (
        <p class="problem" role="alert">
          {error}
        </p>
      )}
      <button class="primary" disabled={busy.value || disabled}>
        {action}
      </button>
    </form>
  );
}

export function Field({ label, ...input }: { label: string; [attribute: string]: unknown }) {
  return (
    <label class="field">
      {label}
      <input {...input} />
    </label>
  );
}

export function Group({ group, gleason }: { group: number; gleason?: string | null }) {
  return (
    <span class={`group group-${group}`}>
      {group ? `Group ${group}${gleason ? ` · ${gleason}` : ""}` : "No cancer"}
    </span>
  );
}

export function Options({ of }: { of: Record<string, string> }) {
  return (
    <>
      {Object.entries(of).map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </>
  );
}

export function Heads({ of }: { of: string[] }) {
  return (
    <thead>
      <tr>
        {of.map((title) => (
          <th>{title}</th>
        ))}
      </tr>
    </thead>
  );
}
