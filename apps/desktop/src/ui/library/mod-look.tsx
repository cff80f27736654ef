import {
  Box,
  Footprints,
  Image,
  Languages,
  LayoutDashboard,
  type LucideIcon,
  Package,
  Palette,
  Shirt,
  SlidersHorizontal,
  Sparkles,
  Volume2,
} from "lucide-react";
import type { ModLook } from "../state/use-looks.js";

export const KINDS: Readonly<Record<ModLook["kinds"][number], { label: string; icon: LucideIcon }>> = {
  skin: { label: "Skin", icon: Shirt },
  interface: { label: "Interface", icon: LayoutDashboard },
  tables: { label: "Game data", icon: SlidersHorizontal },
  models: { label: "Models", icon: Box },
  effects: { label: "Effects", icon: Sparkles },
  animations: { label: "Animations", icon: Footprints },
  icons: { label: "Icons", icon: Image },
  textures: { label: "Textures", icon: Palette },
  sounds: { label: "Sounds", icon: Volume2 },
  text: { label: "Text", icon: Languages },
};

/** What a mod is about: its heroes, then its kinds. */
export function subjectsOf(look: ModLook | undefined): string[] {
  return look ? [...look.heroes, ...look.kinds.map((kind) => KINDS[kind].label)] : [];
}

/** A mod's picture, or else a sign for its kind. */
export function ModPicture({ look }: { look: ModLook | undefined }) {
  const kind = look?.kinds[0];
  const Icon = kind ? KINDS[kind].icon : Package;
  return (
    <span className="mod-picture" data-kind={kind}>
      {look?.picture ? <img src={look.picture} alt="" /> : <Icon />}
    </span>
  );
}
