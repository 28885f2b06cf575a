// The list. Each word is a radio button: the chosen one is what the next hint is about.

const LONG_PROMPT = 28; // characters, past which the list is set in rows and not as chips
const SIZES = [1.6, 1.4, 1.2, 1.1, 1, 0.9]; // in rem
const TICKS = {
  waiting: ["○", ""],
  found: ["✓", "found"],
  bonus: ["★", "bonus word"],
  missed: ["✗", "missed"],
};

class WordList {
  constructor({ items, directions }) {
    this.items = items;
    this.countOnly = items.every((item) => !item.prompt && item.picture === null);
    byId("words").classList.toggle("pictured", items.some((item) => item.picture !== null));
    byId("words").classList.toggle("clues", items.some((item) => item.prompt.length > LONG_PROMPT));
    byId("count").hidden = !this.countOnly;
    byId("total").textContent = items.length;
    byId("directions").hidden = directions.length === 0;
    for (const { arrow, phrase } of directions) {
      // The selector asks for the plain arrow: phones would draw some of them as emoji.
      byId("directions").append(element("span", { role: "img", "aria-label": phrase }, `${arrow}\ufe0e`));
    }
    window.addEventListener("resize", () => this.fit());
  }

  reset() {
    this.rows = this.items.map(wordRow);
    byId("words").replaceChildren(...this.rows);
  }

  // The largest type at which the whole list shows. Past the smallest, it scrolls.
  fit() {
    const panel = byId("panel");
    for (const size of SIZES) {
      byId("words").style.fontSize = `${size}rem`;
      if (panel.scrollHeight <= panel.clientHeight) return;
    }
  }

  get chosen() {
    const input = byId("words").querySelector(":checked");
    return input ? Number(input.value) : null;
  }

  choose(index) {
    const input = byId("words").querySelector(`[value="${index}"]:enabled`);
    if (!input) return;
    input.checked = true;
    input.parentElement.scrollIntoView({ block: "nearest" });
  }

  show(game) {
    const found = [...game.found.keys()].map((index) => game.answers.get(index));
    const settled = [...found.filter((answer) => !answer.bonus), ...game.missed];
    settled.forEach((answer, turn) => {
      // Blanks fill from the top: a word's place in the alphabet would be a hint.
      const place = this.countOnly ? turn : this.items.findIndex((i) => i.index === answer.index);
      settle(this.rows[place], answer, game.found.has(answer.index) ? "found" : "missed");
    });
    for (const answer of found.filter((a) => a.bonus).slice(this.rows.length - this.items.length)) {
      const row = wordRow({ index: answer.index, prompt: "", line: ["", "", ""], picture: null, isRiddle: true });
      settle(row, answer, "bonus");
      this.rows.push(row);
      byId("words").append(row);
    }
  }
}

// `line` is the prompt in three parts, of which the middle one is the part to look for.
function wordRow({ index, prompt, isRiddle, line, picture }, place) {
  const [before, sought, after] = line;
  const input = element("input", { type: "radio", name: "word", value: index });
  const parts = [
    element("span", { class: "tick", "aria-hidden": true }, TICKS.waiting[0]),
    ...(picture === null ? [] : [pictureElement(picture, prompt ? "" : `Picture ${place + 1}`)]),
    element("span", { class: "prompt", dir: "auto" }, before, ...(sought ? [element("u", {}, sought)] : []), after),
    element("span", { class: "solution", dir: "auto" }),
  ];
  const label = element("label", {}, input, element("span", { class: "word" }, ...parts));
  input.disabled = input.hidden = !prompt && picture === null;
  return element("li", { class: isRiddle ? "" : "plain" }, label);
}

// A picture that stands alone is named by its number, since any description would give it away.
function pictureElement(number, name) {
  const naming = name ? { role: "img", lang: "en", "aria-label": name } : {};
  const drawn = byId("pictures").content.children[number].cloneNode(true);
  return element("span", { class: "picture", ...naming }, drawn);
}

function settle(row, answer, how) {
  row.classList.add(how === "missed" ? "missed" : "found");
  row.style.setProperty("--colour", answer.colour);
  Object.assign(row.querySelector("input"), { checked: false, disabled: true });
  const [sign, meaning] = TICKS[how];
  const tick = element("span", { class: "tick", role: "img", lang: "en", "aria-label": meaning }, sign);
  row.querySelector(".tick").replaceWith(tick);
  if (!row.classList.contains("plain")) row.querySelector(".solution").textContent = answer.word;
}
