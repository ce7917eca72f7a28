// Calls to the service. One that finds the login expired waits for a new login, and then goes on.
import { signal } from "@preact/signals";
import type { components } from "./schema";

export type Api = components["schemas"];

export const user = signal<Api["User"] | null>(null);
export const needsLogin = signal(false);
export const has = (...roles: Api["Role"][]) => roles.some((role) => user.value?.roles.includes(role));
export const canSubmit = () => has("submitter", "pathologist", "admin");

export class Refusal extends Error {
  constructor(
    message: string,
    /** 0 if the service was not reached. */
    readonly status: number,
    readonly place?: (string | number)[],
  ) {
    super(message);
  }

  get isOutage() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

const GIVE_PASSWORD = ["/login", "/welcome", "/me/password"];
let loggedIn = () => {};
let nextLogin: Promise<void> | null = null;

export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    headers: { "X-Requested-With": "page", "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal("The service can't be reached.", 0);
  });
  if (response.status === 401 && !GIVE_PASSWORD.includes(path)) {
    needsLogin.value = true;
    await (nextLogin ??= new Promise((resolve) => (loggedIn = resolve)));
    return send(method, path, body);
  }
  if (!response.ok) {
    const said = await response.json().catch(() => ({}));
    const fallback = response.status === 413 ? "That is too large." : `The service answered ${response.status}.`;
    throw new Refusal(said.detail ?? fallback, response.status, said.place);
  }
  return response;
}

export async function call<T = void>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await send(method, path, body);
  if (response.status === 204) return undefined as T;
  return response.json().catch(() => {
    throw new Refusal("The connection was lost.", 0);
  });
}

/** Another person's login starts the page afresh, so that nobody saves the last one's work as their own. */
export async function afterLogin() {
  const now = await call<Api["User"]>("GET", "/me");
  if (user.value && user.value.id !== now.id) return location.reload();
  user.value = now;
  needsLogin.value = false;
  nextLogin = null;
  loggedIn();
}

export const download = async (path: string, name: string) => save(await (await send("GET", path)).blob(), name);

export function save(content: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
