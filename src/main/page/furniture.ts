export type Furniture = "no" | "likely";

const TAGS = new Set(["nav", "aside", "footer", "dialog", "button", "noscript", "menu"]);
const ROLES = /navigation|banner|dialog|complementary|contentinfo|search|menu|alert/;
const NAMES =
  /nav|menu|sidebar|footer|comment|cookie|consent|banner|related|share|social|promo|advert|newsletter|breadcrumb|popup|modal|notice/i;

export function furnitureOf(tag: string, attributes: Record<string, string>): Furniture {
  const likely =
    TAGS.has(tag) || ROLES.test(attributes.role ?? "") || NAMES.test(`${attributes.class} ${attributes.id}`);
  return likely ? "likely" : "no";
}
