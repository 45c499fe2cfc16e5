// Builds elements.

const find = (selector) => document.querySelector(selector);
const numberFormat = new Intl.NumberFormat("en-US");
const number = (count) => numberFormat.format(count);

// The only way that text reaches the page: `append` never reads a string as markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

const aside = (text, className = "muted") => text && element("div", className, text);

function fill(selector, children) {
  const fragment = new DocumentFragment();
  children.forEach((child) => fragment.append(child));
  find(selector).replaceChildren(fragment);
}
