// The browser's entry point. It loads the shared styles, and renders the app into index.html.
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/App";
import { keepFocus } from "./shell/keepFocus";
import { ignoreSecondTaps } from "./ui/doubleTaps";

const root = document.getElementById("app") as HTMLElement;
keepFocus(root);
ignoreSecondTaps();
render(<App />, root);
