import { afterLogin, call, user } from "./api";
import { Dialog, Field, Form } from "./parts";

export function Login() {
  return (
    <Dialog title="Log in to coregrade">
      {user.value && <p>Your login has ended. Your changes are kept, and are saved when you log in again.</p>}
      <Form action="Log in" onSubmit={(values) => call("POST", "/login", values).then(afterLogin)}>
        <Field label="Name" name="name" autocomplete="username" defaultValue={user.value?.name} required />
        <Field label="Password" name="password" type="password" autocomplete="current-password" required />
      </Form>
    </Dialog>
  );
}

/** A one-time link. One that names a session only logs in, and opens that. */
export function Welcome({ link, sessionId }: { link: string; sessionId?: string }) {
  async function enter({ password, again }: Record<string, string>) {
    if (password !== again) throw new Error("The two passwords differ.");
    await call("POST", "/welcome", { link, password });
    location.replace(sessionId ? `#/review/${sessionId}` : "#/");
    await afterLogin();
  }
  return (
    <Dialog title="Welcome to coregrade">
      <Form action={sessionId ? "Open the session" : "Set password"} onSubmit={enter}>
        {!sessionId && <NewPassword name="password" />}
      </Form>
    </Dialog>
  );
}

export function NewPassword({ name }: { name: string }) {
  const kind = { type: "password", autocomplete: "new-password", minLength: 12, required: true };
  return (
    <>
      <Field label="New password, of 12 characters or more" name={name} {...kind} />
      <Field label="The same again" name="again" {...kind} />
    </>
  );
}
