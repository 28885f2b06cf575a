// The list. Each word is a radio button: the chosen one is what the next hint is about.

const SIZES = [1.7, 1.5, 1.35, 1.2, 1.1, 1.05, 1, 0.95, 0.9]; // in rem
const COLUMNS = [1, 2, 3]; // of clues
// Each has a sign, and the name of its meaning.
const TICKS = {
  found: ["✓", "ticked"],
  bonus: ["★", "bonus_word"],
  shown: ["!", "missed"],
  missed: ["✗", "missed"],
};

class WordList {
  constructor({ items }, say) {
    this.items = items;
    this.say = say;
    this.list = byId("words");
    this.printed = [...this.list.children];
    this.countOnly = this.printed.every(
      (row) => !row.querySelector("svg") && !promptIn(row).textContent,
    );
  }

  reset() {
    this.rows = this.items.map((item, place) =>
      this.row(item, this.printed[place].cloneNode(true), place),
    );
    this.list.replaceChildren(...this.rows);
  }

  row({ index, isRiddle }, printed, place) {
    const [label, picture] = ["b", "svg"].map((tag) => printed.querySelector(tag));
    const prompt = promptIn(printed);
    prompt.className = "prompt";
    if (picture && !prompt.textContent) {
      // A picture that stands alone is named by its number: a description would give it away.
      picture.removeAttribute("aria-hidden");
      picture.setAttribute("role", "img");
      picture.setAttribute("aria-label", this.say("picture", { number: place + 1 }));
    }
    const input = element("input", { type: "radio", name: "word", value: index });
    input.disabled = input.hidden = !picture && !prompt.textContent;
    const tick = element("span", { class: "tick" }, label?.textContent ?? "");
    const word = element(
      "span",
      { class: "word" },
      tick,
      picture ?? "",
      prompt,
      element("bdi", { class: "solution" }),
    );
    return element("li", { class: isRiddle ? "" : "plain" }, element("label", {}, input, word));
  }

  // Takes the largest type at which the whole list shows, and returns its size.
  // Past the smallest it scrolls, with the words still to find on top, and the size is 0.
  fit() {
    this.list.classList.remove("scrolling");
    if (this.fitsAt(lastOf(SIZES))) return SIZES.find((size) => this.fitsAt(size));
    this.list.style.removeProperty("--columns");
    this.list.classList.add("scrolling");
    return 0;
  }

  fitsAt(size) {
    this.list.style.fontSize = `${size}rem`;
    return (this.list.matches(".clues") ? COLUMNS : [1]).some((columns) => {
      this.list.style.setProperty("--columns", columns);
      return !this.overflows;
    });
  }

  get overflows() {
    return byId("panel").scrollHeight > byId("panel").clientHeight;
  }

  // In play the type changes only if it must, so that a pupil keeps their place.
  keepFitting() {
    if (this.overflows && !this.list.matches(".scrolling")) this.fit();
  }

  get chosen() {
    const input = this.list.querySelector(":checked");
    return input ? Number(input.value) : null;
  }

  choose(index) {
    const input = this.list.querySelector(`[value="${index}"]:enabled`);
    if (!input) return;
    input.checked = true;
    input.parentElement.scrollIntoView({ block: "nearest" });
  }

  show(game) {
    const found = [...game.found.keys()];
    const bonuses = found.filter((index) => game.answers.get(index).bonus);
    const settled = [
      ...found.filter((index) => !bonuses.includes(index)).map((index) => [index, "found"]),
      ...[...game.shown.keys()].map((index) => [index, "shown"]),
      ...game.missed.map(({ index }) => [index, "missed"]),
    ];
    settled.forEach(([index, how], turn) => {
      // Blanks fill from the top: a word's place in the alphabet would be a hint.
      const place = this.countOnly ? turn : this.items.findIndex((item) => item.index === index);
      this.settle(this.rows[place], game, index, how);
    });
    for (const index of bonuses.slice(this.rows.length - this.items.length)) {
      const row = this.row({ index, isRiddle: true }, element("li"));
      this.settle(row, game, index, "bonus");
      this.rows.push(row);
      this.list.append(row);
    }
    const hinted = this.countOnly || game.isOver ? [] : game.hinted;
    this.items.forEach((item, place) =>
      this.rows[place].classList.toggle("hinted", hinted.includes(item)),
    );
  }

  settle(row, game, index, how) {
    const [sign, meaning] = TICKS[how];
    const isPlain = row.classList.contains("plain");
    row.classList.add("settled");
    row.classList.toggle("found", isFind(how));
    row.classList.toggle("missed", !isFind(how));
    row.style.setProperty("--colour", game.colour(index));
    Object.assign(row.querySelector("input"), { checked: false, disabled: true });
    const tick = element(
      "span",
      { class: "tick", role: "img", "aria-label": this.say(meaning) },
      sign,
    );
    row.querySelector(".tick").replaceWith(tick);
    if (!isPlain) row.querySelector(".solution").textContent = game.answers.get(index).word;
  }
}
