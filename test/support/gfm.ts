import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parseFragment } from "parse5";

/** Markdown as GitHub's dialect renders it, with raw HTML let through. */
export function toHtml(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

/** The rendered elements in order, all of the text, and the text that GitHub would scan for mentions and references. */
export function rendered(markdown) {
  const result = { tags: [], links: [], text: "", live: "" };
  const visit = (node, inCode) => {
    if (node.nodeName === "#text") {
      result.text += node.value;
      result.live += inCode ? " " : node.value;
    } else if (node.nodeName !== "#document-fragment") result.tags.push(node.nodeName);
    if (node.nodeName === "a") result.links.push(node.attrs.find((attribute) => attribute.name === "href")?.value);
    for (const child of node.childNodes ?? []) visit(child, inCode || node.nodeName === "code");
  };
  visit(parseFragment(toHtml(markdown)), false);
  return result;
}
