import { useSignal } from "@preact/signals";
import { afterLogin, type Api, call } from "./api";
import { attempt, Field, Form, Heads, useAnswer } from "./parts";
import { when } from "./words";

const ROLES: Api["Role"][] = ["submitter", "pathologist", "researcher", "admin"];

export function Admin() {
  const [users, reload] = useAnswer(() => call<Api["User"][]>("GET", "/users"));
  const [trail] = useAnswer(() => call<Api["Entry"][]>("GET", "/audit?limit=50"), [users]);
  const invitation = useSignal<{ name: string; link: string } | null>(null);

  async function invite({ id, name }: Api["User"]) {
    invitation.value = { name, link: location.origin + (await call<Api["Link"]>("POST", `/users/${id}/link`)).link };
    reload();
  }
  async function add({ name, full_name, ...roles }: Record<string, string>) {
    await invite(await call<Api["User"]>("POST", "/users", { name, full_name, roles: Object.keys(roles) }));
  }
  const change = (id: string, values: Api["UserChange"]) =>
    attempt(() => call("PATCH", `/users/${id}`, values).then(afterLogin)).then(reload);
  const toggled = (roles: Api["Role"][], role: Api["Role"]) =>
    roles.includes(role) ? roles.filter((other) => other !== role) : [...roles, role];

  return (
    <>
      <h1>Accounts</h1>
      <table>
        <Heads of={["Name", "Signs as", ...ROLES.map((role) => role[0].toUpperCase() + role.slice(1)), "Active", ""]} />
        {users?.map((one) => (
          <tr key={one.id}>
            <td>{one.name}</td>
            <td>
              <input
                aria-label={`${one.name} signs as`}
                defaultValue={one.full_name}
                onChange={(event) => change(one.id, { full_name: event.currentTarget.value })}
              />
            </td>
            {ROLES.map((role) => (
              <td>
                <input
                  type="checkbox"
                  aria-label={`${one.name} is ${role}`}
                  checked={one.roles.includes(role)}
                  onChange={() => change(one.id, { roles: toggled(one.roles, role) })}
                />
              </td>
            ))}
            <td>
              <input
                type="checkbox"
                aria-label={`${one.name} is active`}
                checked={one.active}
                onChange={() => change(one.id, { active: !one.active })}
              />
            </td>
            <td>
              <button onClick={() => attempt(() => invite(one))}>Password link</button>
            </td>
          </tr>
        ))}
      </table>
      {invitation.value && (
        <p class="banner">
          Give {invitation.value.name} this link. It works once, within three days: <code>{invitation.value.link}</code>
        </p>
      )}
      <div class="columns">
        <section>
          <h2>Add an account</h2>
          <Form action="Add" onSubmit={add}>
            <Field label="Name to log in with" name="name" required />
            <Field label="Full name, for signing" name="full_name" required />
            <p class="row">
              {ROLES.map((role) => (
                <label>
                  <input type="checkbox" name={role} /> {role}
                </label>
              ))}
            </p>
          </Form>
        </section>
        <section>
          <h2>Latest in the audit trail</h2>
          <table>
            {trail?.map((entry) => (
              <tr>
                <td class="quiet">{when(entry.created_at)}</td>
                <td>{users?.find((one) => one.id === entry.actor_id)?.name ?? "the service"}</td>
                <td>
                  {entry.session_id ? <a href={`#/session/${entry.session_id}`}>{entry.action}</a> : entry.action}
                </td>
              </tr>
            ))}
          </table>
        </section>
      </div>
    </>
  );
}
