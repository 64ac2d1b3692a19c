// eslint-plugin-compat knows globals and many static members. It has no types, so it cannot tell
// whose method `element.checkVisibility()` is. This rule asks TypeScript, and then MDN's data.
import { createRequire } from "node:module";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The names of a type and of all that it extends. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name.replace(/^Readonly|Constructor$/, ""), ...bases.flatMap(namesOf)];
}

function lacks({ support }, browser) {
  const [name, oldest] = browser.replace("ios_saf", "safari_ios").split(" ");
  const [major, minor = 0] = oldest.split(".").map(Number);
  return ![support[name]].flat().some((entry) => {
    if (!entry.version_added || entry.flags || entry.prefix || entry.alternative_name) return false;
    const [since, sinceMinor = 0] = entry.version_added.replace("≤", "").split(".").map(Number);
    return since < major || (since === major && sinceMinor <= minor);
  });
}

/** An ESLint rule that refuses members which any of `browsers` lacks, but for those `allowed`. */
export const memberRule = (browsers, allowed) => ({
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();
    const check = (node, object, member) => {
      const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      // A class, as in `URL.canParse`, has a type with no name.
      const isClass = object.type === "Identifier" && /^[A-Z]/.test(object.name);
      for (const owner of isClass ? [object.name, ...namesOf(type)] : namesOf(type)) {
        const members = api[owner] ?? javascript.builtins[owner];
        const feature = (members?.[member] ?? members?.[`${member}_static`])?.__compat;
        if (!feature || allowed.includes(`${owner}.${member}`)) continue;
        const lacking = browsers.filter((browser) => lacks(feature, browser)).join(", ");
        if (lacking) context.report({ node, message: `${owner}.${member} is not in ${lacking}` });
        return;
      }
    };
    return {
      "MemberExpression[computed=false]": (node) => check(node, node.object, node.property.name),
      "ObjectPattern > Property[computed=false]": (node) => check(node, node.parent, node.key.name),
    };
  },
});
