import { useEffect, useMemo, useState } from "preact/hooks";
import type { Point } from "../../../protocol";
import { translated } from "../../../text/catalogue";
import { useEngines } from "../engines";
import { t } from "../text";
import type { SharedStudy } from "./tree/shared-study";

async function load() {
  const parts = await import("./evaluation");
  await Promise.all([parts.stylesLoaded, translated()]);
  return parts;
}

/** KataGo's parts of the review page. Their code is fetched only where there is a use for it. */
export function useEvaluation(study: SharedStudy) {
  const hasKataGo = !!useEngines(true)?.katago;
  const isWanted = hasKataGo || !!study.room.view.value.evaluation?.results;
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>> | "failed" | null>(null);
  useEffect(() => {
    if (isWanted) load().then(setLoaded, () => setLoaded("failed"));
  }, [isWanted]);
  const parts = loaded === "failed" ? null : loaded;
  const results = useMemo(() => parts && new parts.Results(study), [parts, study]);
  useEffect(() => results?.open(), [results]);
  if (!parts || !results) return { panel: loaded && <p class="error">{t.unloadable}</p> };
  return {
    panel: <parts.Panel results={results} hasKataGo={hasKataGo} />,
    layer: <parts.Layer results={results} />,
    describe: (at: Point) => parts.describe(results, at),
  };
}
