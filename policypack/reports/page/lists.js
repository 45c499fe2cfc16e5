// The lists at the top of the page. To add one, give it a row here and its items in html.py.

const gapItem = (gap) => element("li", "", gap.isAccepted && element("span", "tag", "Accepted"), gap.isAccepted && " ", gap.text);
const textItem = (text) => element("li", "", text);

const LISTS = [
  { key: "effects", title: data.effectsTitle, item: textItem, isOpen: true },
  { key: "gaps", title: "Not checked in full", item: gapItem, isOpen: true },
  { key: "skipped", title: "Files skipped as no preview or export", item: textItem },
  { key: "leftOut", title: "Left out on purpose", item: textItem },
  { key: "notes", title: "Notes", item: textItem },
];

function drawLists() {
  fill("#lists", LISTS.filter(({ key }) => data[key].length).map(({ key, title, item, isOpen }) => {
    const items = element("ul", "");
    data[key].forEach((each) => items.append(item(each)));
    items.tabIndex = 0; // So that the keyboard can scroll it.
    items.setAttribute("aria-label", title);
    const list = element("details", "", element("summary", "", `${title} (${number(data[key].length)})`), items);
    return Object.assign(list, { id: key, open: Boolean(isOpen) });
  }));
}

// Returns a function that closes them again.
function openLists() {
  const closed = document.querySelectorAll("#lists details:not([open])");
  closed.forEach((list) => (list.open = true));
  return () => closed.forEach((list) => (list.open = false));
}
