import { useState } from "preact/hooks";

const key = "verifold.theme";

/** The style sheet follows the system's theme unless this attribute names one. */
export function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(key) ?? "system";
}

export function ThemePicker() {
  const [theme, setTheme] = useState(document.documentElement.dataset.theme);
  const choose = (chosen: string) => {
    localStorage.setItem(key, chosen);
    applyTheme();
    setTheme(chosen);
  };
  return (
    <select aria-label="Theme" value={theme} onChange={(event) => choose(event.currentTarget.value)}>
      <option value="system">System theme</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}
