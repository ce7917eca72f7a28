import { useSignal } from "@preact/signals";
import { type Api, call, user } from "./api";
import { NewPassword } from "./login";
import { attempt, Field, Form, Heads, notice, useAnswer } from "./parts";
import { when } from "./words";

export function Account() {
  const [tokens, reload] = useAnswer(() => call<Api["Token"][]>("GET", "/tokens"));
  const secret = useSignal<string | null>(null);
  async function create(values: Record<string, string>) {
    secret.value = (await call<Api["Token"]>("POST", "/tokens", values)).secret;
    reload();
  }
  async function changePassword({ again, ...passwords }: Record<string, string>) {
    if (passwords.new !== again) throw new Error("The two new passwords differ.");
    await call("POST", "/me/password", passwords);
    notice.value = "Your password is changed, and your other logins have ended.";
  }
  return (
    <>
      <h1>{user.value!.full_name}</h1>
      <p class="quiet">Roles: {user.value!.roles.join(", ") || "none"}</p>
      <div class="columns">
        <section>
          <h2>API tokens</h2>
          <table>
            <Heads of={["Label", "Made", ""]} />
            {tokens?.map((token) => (
              <tr>
                <td>{token.label}</td>
                <td>{when(token.created_at)}</td>
                <td>
                  <button onClick={() => attempt(() => call("DELETE", `/tokens/${token.id}`).then(reload))}>
                    Revoke
                  </button>
                </td>
              </tr>
            ))}
          </table>
          {secret.value && (
            <p class="banner">
              Copy this now, since it isn't shown again: <code>{secret}</code>
            </p>
          )}
          <Form action="Make a token" onSubmit={create}>
            <Field label="What it is for" name="label" required />
          </Form>
        </section>
        <section>
          <h2>Password</h2>
          <Form action="Change password" onSubmit={changePassword}>
            <Field label="Present password" name="old" type="password" autocomplete="current-password" required />
            <NewPassword name="new" />
          </Form>
        </section>
      </div>
    </>
  );
}
