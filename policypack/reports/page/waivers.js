// The table of waivers.

const WAIVER_STATES = ["expired", "expiring", "active", "permanent"];

function waiverRow(waiver) {
  return element("tr", "",
    element("td", waiver.state, waiver.state),
    element("td", "expires", waiver.expires),
    element("td", "", waiver.rule),
    element("td", "", waiver.resource, aside(waiver.scope)),
    element("td", "", waiver.reason, aside(waiver.owner), aside(waiver.place), aside(waiver.use, waiver.isNeedless ? "warning" : "muted")));
}

function drawWaivers() {
  const groups = groupBy(data.waivers, "state");
  const counts = WAIVER_STATES.filter((state) => groups.has(state)).map((state) => `${number(groups.get(state).length)} ${state}`);
  find("#expiry").textContent = counts.join(", ") || "None";
  find("#waivers").hidden = !data.waivers.length;
  fill("#waivers tbody", data.waivers.map(waiverRow));
}
