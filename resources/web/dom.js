const byId = (id) => document.getElementById(id);

// Strings among the children become text, never markup.
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function svgElement(tag, attributes) {
  const made = document.createElementNS(byId("store").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

// A screen reader says a live text again whenever it is set, even to the same words.
function setText(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = text;
}

// The game's elements, filled with one puzzle's parts and words. See page.html.
function gameElement({ paper, place, wording }) {
  const say = sayingIn(wording);
  const page = document.importNode(byId("game").content.firstElementChild, true);
  Object.assign(page, { className: `puzzle-${place}`, lang: paper.lang, dir: paper.dir });
  for (const each of page.querySelectorAll("[data-say]")) each.append(say(each.dataset.say));
  for (const each of page.querySelectorAll("[data-name]")) {
    each.setAttribute("aria-label", say(each.dataset.name));
    if (each.matches("button")) each.title = say(each.dataset.name);
  }
  for (const icon of page.querySelectorAll("button svg")) icon.setAttribute("aria-hidden", true);
  for (const slot of page.querySelectorAll("[data-copy]")) {
    const part = paper.querySelector(slot.dataset.copy)?.cloneNode(true);
    if (part && slot.id) part.id = slot.id;
    slot.replaceWith(part ?? "");
  }
  return page;
}
