// A script of its own, in ES5, so that it runs where the app would leave a blank page.
// biome-ignore-all lint/suspicious/noVar: ES5 has no `const`
// biome-ignore-all lint/correctness/noInnerDeclarations: the same

// Together these came with Safari 15.4, Chrome 98 and Firefox 98.
if (!("structuredClone" in window && "HTMLDialogElement" in window)) {
  var sentences: Record<string, string> = {
    en: "This browser is too old for Parlor. Update it, or use another device. At bingo, ask the host for a paper card.",
    ja: "このブラウザーは古いため、Parlor を表示できません。更新するか、別の端末をお使いください。ビンゴでは、主催者に紙のカードをもらってください。",
    zh: "这个浏览器太旧，无法运行 Parlor。请更新浏览器或换一台设备。玩宾果时，可以向主持人要一张纸质卡片。",
  };
  var wanted = (navigator.language || "").slice(0, 2).toLowerCase();
  var notice = document.createElement("p");
  notice.id = "too-old";
  notice.lang = sentences[wanted] ? wanted : "en";
  notice.textContent = sentences[notice.lang] || "";
  // The style sheets may be beyond this browser too.
  notice.style.cssText = "margin: 2em 1em; font-size: 1.3em";
  document.body.appendChild(notice);
}
