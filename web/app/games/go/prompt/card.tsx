import type { ComponentChildren, ComponentProps } from "preact";
import type { GoAction } from "../../../protocol";
import { Button } from "../../../ui/button";
import type { GoController } from "../controller";

export type Props = { controller: GoController };

interface CardProps {
  eyebrow?: string;
  title: string;
  note?: string | null | false;
  tone?: "turn" | "question" | "result" | false;
  children?: ComponentChildren;
}

export function Card({ eyebrow, title, note, tone, children }: CardProps) {
  return (
    <div class="panel go-prompt" data-tone={tone || undefined}>
      <div>
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h2>{title}</h2>
        {note && <p class="hint">{note}</p>}
      </div>
      {children}
    </div>
  );
}

type ActionButtonProps = Props & ComponentProps<typeof Button> & { action: GoAction };

/** A button that sends one action. */
export function ActionButton({ controller, action, ...button }: ActionButtonProps) {
  return (
    <Button
      busy={controller.isSending(action.kind)}
      onClick={() => controller.act(action)}
      {...button}
    />
  );
}
