// Every address gets the same document. Each page is a script of its own, so a report never loads the editor.

import { render } from "preact";
import { applyTheme, ThemePicker } from "./theme";
import { ForgetTokenButton } from "./token";

function loadPage(path: string) {
  if (path.startsWith("/r/")) return import("./report/page");
  return path === "/search" ? import("./search") : import("./playground/page");
}

function NavigationLink({ href, children }: { href: string; children: string }) {
  return (
    <a href={href} aria-current={location.pathname === href ? "page" : undefined}>
      {children}
    </a>
  );
}

applyTheme();
const { Page } = await loadPage(location.pathname);
render(
  <>
    <a class="skip" href="#content">
      Skip to the content
    </a>
    <header class="bar">
      <strong>Verifold</strong>
      <nav class="bar">
        <NavigationLink href="/">Playground</NavigationLink>
        <NavigationLink href="/search">Counterexamples</NavigationLink>
      </nav>
      <ForgetTokenButton />
      <ThemePicker />
    </header>
    <main id="content" tabIndex={-1}>
      <Page />
    </main>
  </>,
  document.body.appendChild(document.createElement("div")),
);
