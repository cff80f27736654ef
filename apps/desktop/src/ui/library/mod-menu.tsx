import * as ContextMenu from "@radix-ui/react-context-menu";
import * as DropdownMenu from "@radix-ui/react-dropdown-menu";
import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../parts/button.js";
import type { ModCommand } from "./mod-commands.js";

// A modal Radix menu adds a style element, which the content security policy refuses.

export function MoreMenu({ name, commands }: { name: string; commands: ModCommand[] }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button kind="quiet" icon={Ellipsis} aria-label={`More for ${name}`} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={8} loop>
          <Items commands={commands} item={DropdownMenu.Item} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function WithContextMenu({ commands, children }: { commands: ModCommand[]; children: ReactNode }) {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" collisionPadding={8} loop>
          <Items commands={commands} item={ContextMenu.Item} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

function Items({ commands, item: Item }: { commands: ModCommand[]; item: typeof DropdownMenu.Item }) {
  return commands.map(({ id, label, icon: Icon, run }) => (
    // The menu hands the focus back first, so that a dialog which the command opens can return it there.
    <Item key={id} className={`menu-item ${id}`} onSelect={() => setTimeout(() => setTimeout(run))}>
      <Icon />
      {label}
    </Item>
  ));
}
