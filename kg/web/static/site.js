// Suggestions, copy buttons and a few conveniences. Every page but the editor works without them.

const { suggestUrl, base, home } = document.body.dataset;
const announce = (text) => (document.getElementById("announcer").textContent = text);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The combobox pattern of WAI-ARIA: focus stays in the field while the arrows choose an option.
function suggesting(input, number) {
  const list = element("ul", { id: `suggestions-${number}`, className: "suggestions", hidden: true });
  const many = "many" in input.dataset;
  let hits = [], active = -1, request;
  list.setAttribute("role", "listbox");
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  input.autocomplete = "off";
  input.after(list);

  function activate(place) {
    active = place;
    [...list.children].forEach((option, n) => option.setAttribute("aria-selected", n === place));
    input.setAttribute("aria-activedescendant", list.children[place]?.id ?? "");
    list.children[place]?.scrollIntoView({ block: "nearest" });
  }

  function show(found) {
    hits = found;
    list.replaceChildren(...hits.map(option));
    list.hidden = !hits.length;
    input.setAttribute("aria-expanded", !list.hidden);
    activate(-1);
  }

  function close() {
    request?.abort();
    show([]);
  }

  function option(hit, n) {
    const count = hit.kind === "article" ? "" : ` · ${hit.articles.toLocaleString("en")}`;
    const item = element(
      "li",
      { id: `${list.id}-${n}` },
      element("span", {}, hit.label),
      element("small", {}, hit.kind + count),
    );
    item.setAttribute("role", "option");
    item.addEventListener("click", () => choose(hit));
    return item;
  }

  function choose(hit) {
    if ("follow" in input.dataset) return location.assign(hit.url);
    // A path says which is meant where a name would not.
    const unclear = hit.label.includes(";") || hits.some((h) => h !== hit && h.label === hit.label);
    const before = many ? input.value.split(";").slice(0, -1).map((part) => part.trim()) : [];
    input.value = [...before, unclear ? hit.path : hit.label].join("; ");
    close();
  }

  input.addEventListener("input", async () => {
    const q = (many ? input.value.split(";").at(-1) : input.value).trim().slice(0, 500);
    if (!q) return close();
    request?.abort();
    activate(-1);
    request = new AbortController();
    const kinds = input.dataset.suggest.split(" ").map((kind) => ["kind", kind]);
    try {
      const address = `${suggestUrl}?${new URLSearchParams([["q", q], ...kinds])}`;
      const response = await fetch(address, { signal: request.signal });
      show(response.ok ? await response.json() : []);
      announce(`${hits.length} suggestions`);
    } catch (error) {
      if (error.name !== "AbortError") show([]);
    }
  });
  input.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    if (event.key === "ArrowDown") activate((active + 1) % hits.length);
    else if (event.key === "ArrowUp") activate((Math.max(active, 0) || hits.length) - 1);
    else if (event.key === "Enter" && active >= 0) choose(hits[active]);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });
  input.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the field would blur
  close();
}

async function copy(button) {
  const text = button.dataset.copy;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return prompt("Copy it from here:", text); // plain HTTP has no clipboard, but on loopback
  }
  button.classList.add("done");
  announce("Copied");
  setTimeout(() => button.classList.remove("done"), 1500);
}

document.querySelectorAll("[data-suggest]").forEach(suggesting);

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (button) copy(button);
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, textarea, select");
  const field = document.querySelector(".search input");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey && field) {
    event.preventDefault();
    field.focus();
  }
});

for (const form of document.querySelectorAll("[data-slow]")) {
  const button = form.querySelector("button"), label = button.textContent;
  const wait = (on) => Object.assign(button, { disabled: on, textContent: on ? form.dataset.slow : label });
  form.addEventListener("submit", () => wait(true));
  addEventListener("pageshow", () => wait(false));
}

// Under a base that ends in "#", the server never sees which node an IRI names.
if (base.endsWith("#") && location.pathname === home && /^#\w+\//.test(location.hash)) {
  location.replace(home + location.hash.slice(1));
}
