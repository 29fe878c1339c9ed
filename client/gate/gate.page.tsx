// What a closed server shows at any address, until it has been given its passphrase.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { call, ignoring } from "../net/http.ts";
import logo from "../shell/logo.svg";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { Button } from "../ui/button.tsx";
import { Check, Field, Form } from "../ui/fields.tsx";
import "./gate.css";

function Page() {
  const [typed, isShown] = [useSignal(""), useSignal(false)];

  async function enter() {
    const headers = { "Multilife-Passphrase": encodeURIComponent(typed.value) };
    // It is not found if the server has been opened meanwhile.
    await call("POST", "/api/passphrase", { headers }).catch(ignoring("not_found"));
    await call("GET", "/api/keeping").catch(({ code }) => {
      if (code === "passphrase_needed")
        throw new Error(t`That is right, but this browser refuses the cookie that remembers it.`);
    });
    location.reload();
  }

  return (
    <Shell title={t`Passphrase`} layout="projector" class="gate">
      <Form class="card stack" action={enter}>
        <div class="row">
          <img src={logo} alt="" width="40" height="40" />
          <h1 translate={false}>Multilife</h1>
        </div>
        <p class="quiet">{t`This server is private. Whoever invited you has its passphrase, and this browser will remember it.`}</p>
        <div class="row">
          <Field
            class="grow"
            label={t`Passphrase`}
            type={(isShown.value ? "text" : "password") as "text"}
            autocapitalize="off"
            spellcheck={false}
            dir="auto"
            required
            autofocus
            onValue={(text) => (typed.value = text)}
          />
          <Button kind="primary" type="submit">{t`Enter`}</Button>
        </div>
        <Check checked={isShown.value} onValue={(on) => (isShown.value = on)}>{t`Show it`}</Check>
      </Form>
    </Shell>
  );
}

start(<Page />);
