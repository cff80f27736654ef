import * as ContextMenu from "@radix-ui/react-context-menu";
import * as DropdownMenu from "@radix-ui/react-dropdown-menu";
import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.js";

export interface MenuCommand {
  id: string;
  label: string;
  icon: LucideIcon;
  run(): void;
}

// A modal Radix menu adds a style element, which the content security policy refuses.

export function MoreMenu({ name, commands }: { name: string; commands: MenuCommand[] }) {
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

export function WithContextMenu({ commands, children }: { commands: MenuCommand[]; children: ReactNode }) {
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

function Items({ commands, item: Item }: { commands: MenuCommand[]; item: typeof DropdownMenu.Item }) {
  return commands.map(({ id, label, icon: Icon, run }) => (
    // The menu hands the focus back first, so that a dialog which the command opens can return it there.
    <Item key={id} className={`menu-item ${id}`} onSelect={() => setTimeout(() => setTimeout(run))}>
      <Icon />
      {label}
    </Item>
  ));
}
