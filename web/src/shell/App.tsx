import "./shell.css";
import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso/router";
import { AnalysisPage } from "../analysis/AnalysisPage";
import { EditorPage } from "../analysis/EditorPage";
import { useLoaded } from "../api/useLoaded";
import { ClubPage } from "../club/ClubPage";
import { FriendsPage } from "../friends/FriendsPage";
import { OwnChallenges } from "../friends/OwnChallenges";
import { GamePage } from "../game/GamePage";
import { HomePage } from "../home/HomePage";
import { LearnPage } from "../learn/LearnPage";
import { LessonPage } from "../learn/LessonPage";
import { RuleBook } from "../learn/RuleBook";
import { t } from "../messages/translate";
import { MyGamesPage } from "../mygames/MyGamesPage";
import { MePage } from "../players/MePage";
import { loadMe, useMe } from "../players/me";
import { PlayerChanged } from "../players/PlayerChanged";
import { SignedOutNotice } from "../players/SignedOutNotice";
import { ProgressPage } from "../progress/ProgressPage";
import { PuzzlePage } from "../puzzles/PuzzlePage";
import { PuzzlesPage } from "../puzzles/PuzzlesPage";
import { StreakPage } from "../puzzles/StreakPage";
import { ReviewPage } from "../review/ReviewPage";
import { SetupPage } from "../setup/SetupPage";
import { SmallGamePage } from "../smallgames/SmallGamePage";
import { SmallGamesPage } from "../smallgames/SmallGamesPage";
import { NotFound } from "../ui/NotFound";
import { LoadingOrError, Placeholder } from "../ui/states";
import { useOnChange } from "../ui/useOnChange";
import { SetSection } from "../ui/useSection";
import { Header } from "./Header";

/** The whole app: the header, the page that the URL names, and the notices that follow every page. */
export function App() {
  const me = useMe();
  const [section, setSection] = useState<string>();
  return (
    <LocationProvider>
      <Header section={section} />
      <main tabIndex={-1}>
        <ErrorBoundary>
          <SetSection.Provider value={setSection}>
            <PagesOncePlayerIsKnown />
          </SetSection.Provider>
        </ErrorBoundary>
      </main>
      {me && <OwnChallenges key={me.id} />}
      <PlayerChanged />
    </LocationProvider>
  );
}

/** Shows no page until the player is known, because each request must name its player. */
function PagesOncePlayerIsKnown() {
  const me = useMe();
  // Another tab, or the owner, may have changed who is playing since the last page.
  const loadState = useLoaded(loadMe, useLocation().path);
  if (!me) return <LoadingOrError alone title={t("shell-not-shown")} {...loadState} />;
  return (
    <>
      <SignedOutNotice me={me} />
      <Pages />
    </>
  );
}

/** Reopens the game when its Join form changes the player, so that it is watched as the new one. */
function GamePageOfPlayer({ id }: { id: string }) {
  return <GamePage key={useMe()?.id} id={id} />;
}

function Pages() {
  return (
    <Router onRouteChange={focusPage}>
      <Route path="/" component={HomePage} />
      <Route path="/progress" component={ProgressPage} />
      <Route path="/play" component={SetupPage} />
      <Route path="/games" component={MyGamesPage} />
      <Route path="/games/:id" component={GamePageOfPlayer} />
      <Route path="/learn" component={LearnPage} />
      <Route path="/learn/:id/:step?" component={LessonPage} />
      <Route path="/rules/:id?" component={RuleBook} />
      <Route path="/games/:id/review" component={ReviewPage} />
      <Route path="/puzzles" component={PuzzlesPage} />
      <Route path="/puzzles/:id" component={PuzzlePage} />
      <Route path="/streak" component={StreakPage} />
      <Route path="/analysis" component={AnalysisPage} />
      <Route path="/analysis/setup" component={EditorPage} />
      <Route path="/small-games/:kind?" component={SmallGamesPage} />
      <Route path="/small-games/:kind/:id" component={SmallGamePage} />
      <Route path="/friends" component={FriendsPage} />
      <Route path="/me" component={MePage} />
      <Route path="/club" component={ClubPage} />
      <Route default component={NotFound} />
    </Router>
  );
}

/** Focuses the new page, since the link that had the focus is gone. */
function focusPage() {
  document.querySelector("main")?.focus({ preventScroll: true });
}

function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error, recover] = useErrorBoundary((cause) => reportError(cause));
  useOnChange(useLocation().url, recover);
  if (!error) return children;
  return (
    <Placeholder
      alone
      icon={TriangleAlert}
      title={t("shell-crash-title")}
      text={t("shell-crash-text")}
    >
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("shell-reload")}
      </button>
    </Placeholder>
  );
}
