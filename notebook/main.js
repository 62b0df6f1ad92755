// Where the notebook starts.

import { setPhrases } from "../templates/modules/words.js";
import { element } from "./controls.js";
import { ask } from "./http-host.js";
import { Notebook } from "./shell/notebook.js";
import { setWords } from "./words.js";

const started = await ask("start", { languages: navigator.languages });
document.documentElement.lang = started.lang;
document.head.append(element("style", {}, started.style));
setWords(started.lang, started.words);
setPhrases(started.playerWords);
await new Notebook(ask, started.courseId).start();
