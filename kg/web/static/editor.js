// YASGUI, tied to this graph. Its own completers would ask other hosts, so ours take their places.

const root = document.getElementById("editor");
const settings = JSON.parse(root.dataset.settings);
const endpoint = new URL(settings.endpoint, location).href;
const { Yasqe } = Yasgui;
const { base, home } = document.body.dataset;
const shared = /[?#&]query=/.test(location.href);

const isClass = (iri) => /[/#][A-Z][^/#]*$/.test(iri);
const completions = {
  prefixes: Object.entries(settings.prefixes).map(([name, iri]) => `${name}: <${iri}>`),
  class: settings.terms.filter(isClass),
  property: settings.terms.filter((iri) => !isClass(iri)),
};
for (const [name, get] of Object.entries(completions)) {
  Yasqe.forkAutocompleter(name, { name, get, bulk: true, autoShow: true, persistenceId: null });
}

// To sort and filter, YASGUI would parse each value as HTML, and so lose what follows a "<".
const table = Yasgui.Yasr.plugins.table.prototype;
const { getColumns } = table;
table.getColumns = function () {
  return getColumns.call(this).map(({ render, ...column }) => ({
    ...column,
    render: (cell, purpose) =>
      purpose === "display" || !cell.value
        ? render(cell, purpose)
        : cell.value.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  }));
};

const { example } = settings;
const yasgui = new Yasgui(root, {
  autofocus: false,
  autoAddOnInit: !example,
  persistenceId: `scholarkg ${endpoint}`,
  requestConfig: { endpoint },
  endpointCatalogueOptions: { getData: () => [] },
  populateFromUrl: (tab) => ({ ...tab, requestConfig: { ...tab.requestConfig, endpoint } }),
  yasqe: { value: settings.opening },
  // An answer that was kept could be from an earlier generation.
  yasr: { maxPersistentResponseSize: 0, prefixes: { ...settings.prefixes, "": base } },
});

if (example && !shared) {
  const kept = yasgui.persistentConfig;
  const same = kept.getTabs().find((id) => kept.getTab(id).yasqe.value === example.sparql);
  const tab = same
    ? yasgui.selectTabId(same)
    : yasgui.addTab(true, { name: example.title, yasqe: { value: example.sparql } });
  tab.query().catch(() => {}); // YASGUI shows the error
}

// The graph's IRIs lead to their pages on this site, whatever its base.
new MutationObserver(() => {
  for (const link of root.querySelectorAll("a.iri:not([data-seen])")) {
    const iri = link.getAttribute("href") ?? link.textContent.replace(/^:/, base);
    link.dataset.seen = "";
    if (iri.startsWith(base)) link.href = home + iri.slice(base.length).replace(/^[/\\]+/, "");
  }
}).observe(root, { childList: true, subtree: true });

document.getElementById("examples").addEventListener("submit", (event) => {
  event.preventDefault();
  location.assign(event.target.example.value);
});
