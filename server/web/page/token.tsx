// The server's token lives in the browser's storage, and leaves it only in the Authorization header.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";

const key = "verifold.token";
const changed = "verifold-token";
let asking: Promise<boolean> | undefined;

export const storedToken = () => sessionStorage.getItem(key) ?? localStorage.getItem(key);

function forgetToken() {
  sessionStorage.removeItem(key);
  localStorage.removeItem(key);
}

function TokenForm({ refused, dialog }: { refused: boolean; dialog: HTMLDialogElement }) {
  const [token, setToken] = useState("");
  const [remember, setRemember] = useState(false);
  const save = () => {
    (remember ? localStorage : sessionStorage).setItem(key, token.trim());
    dispatchEvent(new Event(changed));
  };
  return (
    <form method="dialog" onSubmit={save}>
      <h2 id="token-title">This server needs its token</h2>
      {refused && (
        <p role="alert" class="problem">
          The server refused that token.
        </p>
      )}
      <label class="field">
        Token
        <input
          type="password"
          required
          pattern="[ -~]+"
          title="A token is printable ASCII"
          autocomplete="off"
          onInput={(event) => setToken(event.currentTarget.value)}
        />
      </label>
      <p class="quiet">It is the value of VERIFOLD_TOKEN where the server runs.</p>
      <label>
        <input type="checkbox" onChange={(event) => setRemember(event.currentTarget.checked)} /> Keep it after
        this tab closes
      </label>
      <div class="bar">
        <button type="submit" class="primary">
          Continue
        </button>
        <button type="button" onClick={() => dialog.close()}>
          Cancel
        </button>
      </div>
    </form>
  );
}

/** Resolves to whether a token was given. Calls that wait together share one dialog. */
export function askForToken(): Promise<boolean> {
  asking ??= new Promise((resolve) => {
    const refused = storedToken() !== null;
    forgetToken();
    dispatchEvent(new Event(changed));
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.setAttribute("aria-labelledby", "token-title");
    dialog.addEventListener("close", () => {
      render(null, dialog);
      dialog.remove();
      asking = undefined;
      resolve(storedToken() !== null);
    });
    render(<TokenForm refused={refused} dialog={dialog} />, dialog);
    dialog.showModal();
  });
  return asking;
}

export function ForgetTokenButton() {
  const [token, setToken] = useState(storedToken);
  useEffect(() => {
    const update = () => setToken(storedToken());
    addEventListener(changed, update);
    return () => removeEventListener(changed, update);
  }, []);
  const forget = () => {
    forgetToken();
    location.reload();
  };
  return token === null ? null : (
    <button type="button" onClick={forget}>
      Forget the token
    </button>
  );
}
