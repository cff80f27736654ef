import { readCorpus } from "@modmend/fixtures/corpus";
import { readResource } from "@modmend/resource";
import { readModel } from "@modmend/resource/model";
import type { Row } from "../row.js";
import { A } from "../yardsticks.js";

export const modelRows: Row[] = [
  {
    id: "model/read",
    name: "Read violet.vmdl_c and decode its meshes",
    yardstick: A,
    target: 0.3,
    prepare() {
      const bytes = readCorpus("deadlock/loose/purple-hand-hero-draft/models/heroes_epic/violet/violet.vmdl_c");
      return () => {
        const { rig, meshes } = readModel(readResource(bytes));
        const buffers = meshes.flatMap((mesh) => [...mesh.vertexBuffers, ...mesh.indexBuffers]);
        return [rig, meshes.map((mesh) => mesh.drawCalls), buffers.map((buffer) => buffer.bytes())];
      };
    },
  },
];
