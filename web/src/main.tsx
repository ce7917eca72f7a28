import { signal } from "@preact/signals";
import { render } from "preact";
import { Account } from "./account";
import { Admin } from "./admin";
import { Agreement } from "./agreement";
import { afterLogin, call, has, needsLogin, user } from "./api";
import { Login, Welcome } from "./login";
import { attempt, Notice, notice } from "./parts";
import { ReviewPage } from "./review/page";
import { Studies } from "./studies";
import { SessionPage } from "./worklist/session";
import { Worklist } from "./worklist/worklist";
import "./styles/base.css";
import "./styles/review.css";

const readRoute = () => location.hash.split("/").slice(1).map(encodeURIComponent);
const route = signal(readRoute());
addEventListener("hashchange", () => ([route.value, notice.value] = [readRoute(), null]));

function Page() {
  const [page, id] = route.value;
  if (page === "review") return <ReviewPage key={id} sessionId={id} />;
  const pages = { session: <SessionPage key={id} sessionId={id} />, agreement: <Agreement />, account: <Account /> };
  const links = {
    "": "Worklist",
    agreement: "AI against signed",
    ...(has("researcher", "admin") && { studies: "Studies" }),
    ...(has("admin") && { admin: "Admin" }),
  };
  return (
    <>
      <nav class="bar">
        <strong>coregrade</strong>
        {Object.entries(links).map(([path, title]) => (
          <a href={`#/${path}`} aria-current={path === (page ?? "") ? "page" : undefined}>
            {title}
          </a>
        ))}
        <a href="/docs/">API</a>
        <span class="quiet push">For research use. Not a medical device.</span>
        <a href="#/account">{user.value!.full_name}</a>
        <button onClick={() => attempt(() => call("POST", "/logout").then(() => location.reload()))}>Log out</button>
      </nav>
      <main>{{ ...pages, admin: <Admin />, studies: <Studies /> }[page] ?? <Worklist />}</main>
    </>
  );
}

function App() {
  const [page, link, sessionId] = route.value;
  if (page === "welcome") return <Welcome link={link} sessionId={sessionId} />;
  return (
    <>
      <div class="page" hidden={needsLogin.value}>
        {user.value && <Page />}
      </div>
      {needsLogin.value && <Login />}
      <Notice />
    </>
  );
}

render(<App />, document.body);
if (route.value[0] !== "welcome") attempt(afterLogin);
