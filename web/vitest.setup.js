// Gives the tests' document the English catalogue, as the server does for the page.
import { cleanup } from "@testing-library/preact";
import { afterEach } from "vitest";
import { englishSource } from "./englishCatalog.js";

const template = document.createElement("template");
template.id = "messages";
template.content.append(englishSource());
document.body.append(template);
document.documentElement.lang = "en";

afterEach(cleanup);
