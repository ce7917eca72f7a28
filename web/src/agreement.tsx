import { useSignal } from "@preact/signals";
import { type Api, call } from "./api";
import { Heads, useAnswer } from "./parts";

const PARTS = { ai_lower: "AI lower", same: "Same", ai_higher: "AI higher" } as const;

export function Agreement() {
  const [periods] = useAnswer(() => call<Api["Agreement"][]>("GET", "/agreement"));
  const chosen = useSignal(0);
  if (!periods) return null;
  const title = (period: string) => (period === "all" ? "All time" : period);
  const { counts, period, sessions } = periods[chosen.value];
  const parts = Object.keys(PARTS) as (keyof typeof PARTS)[];
  return (
    <>
      <h1>AI against signed grades</h1>
      <p class="quiet">
        The highest grade group of each signed session that the AI graded. The signer saw the AI's grade, so this
        flatters the AI: it shows drift, and is not a validation.
      </p>
      {sessions === 0 ? (
        <p class="empty">No such session has been signed yet.</p>
      ) : (
        <div class="columns">
          <section>
            <h2>By month of signing</h2>
            <table>
              <Heads of={["Period", "Sessions", "Same", "", "Missed cancers", "Quadratic kappa"]} />
              {periods.map((one, index) => (
                <tr>
                  <td>
                    <button aria-pressed={index === chosen.value} onClick={() => (chosen.value = index)}>
                      {title(one.period)}
                    </button>
                  </td>
                  <td>{one.sessions}</td>
                  <td>{Math.round((100 * one.same) / one.sessions)}%</td>
                  <td>
                    <div class="stack">
                      {parts.map((part) => (
                        <i class={part} style={{ flex: one[part] }} title={`${PARTS[part]}: ${one[part]}`} />
                      ))}
                    </div>
                  </td>
                  <td>{one.missed_cancers}</td>
                  <td>{one.quadratic_kappa?.toFixed(2) ?? "–"}</td>
                </tr>
              ))}
            </table>
            <p class="row quiet">
              {parts.map((part) => (
                <span>
                  <i class={`swatch ${part}`} /> {PARTS[part]}
                </span>
              ))}
            </p>
          </section>
          <section>
            <h2>{title(period)}</h2>
            <table class="matrix">
              <Heads of={["", ...counts.map((_, group) => `AI ${group}`)]} />
              {counts.map((row, signed) => (
                <tr>
                  <th>Signed {signed}</th>
                  {row.map((count, ai) => (
                    <td class={count ? parts[Math.sign(ai - signed) + 1] : "quiet"}>{count}</td>
                  ))}
                </tr>
              ))}
            </table>
          </section>
        </div>
      )}
    </>
  );
}
