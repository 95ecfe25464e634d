import "./shell.css";
import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { GamePage } from "../game/GamePage";
import { HomePage } from "../home/HomePage";
import { ListPage } from "../list/ListPage";
import { SetupPage } from "../setup/SetupPage";
import { Placeholder } from "../ui/states";
import { Header } from "./Header";
import { NotFound } from "./NotFound";

export function App() {
  return (
    <LocationProvider>
      <Header />
      <main tabIndex={-1}>
        <Safeguard>
          <Router onRouteChange={focusPage}>
            <Route path="/" component={HomePage} />
            <Route path="/play" component={SetupPage} />
            <Route path="/games" component={ListPage} />
            <Route path="/games/:id" component={GamePage} />
            <Route default component={NotFound} />
          </Router>
        </Safeguard>
      </main>
    </LocationProvider>
  );
}

/** The link that had the focus is gone, so a keyboard or screen reader starts at the new page. */
function focusPage() {
  document.querySelector("main")?.focus({ preventScroll: true });
}

function Safeguard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((cause) => reportError(cause));
  if (!error) return children;
  return (
    <Placeholder
      alone
      icon={TriangleAlert}
      title="Something went wrong"
      text="Your games are safe."
    >
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload the page
      </button>
    </Placeholder>
  );
}
