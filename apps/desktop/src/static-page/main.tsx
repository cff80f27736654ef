import { ShieldCheck } from "lucide-react";
import { createRoot } from "react-dom/client";
import { ShowsCodes } from "../ui/details/findings.js";
import { Brand } from "../ui/parts/layout.js";
import { Validator } from "../ui/validate/validator.js";
import { judgeInWorker } from "./judge-in-worker.js";
import "../ui/styles/common.css";

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <div className="solo">
      <header className="top-bar">
        <Brand />
        <p>
          <ShieldCheck /> Runs in your browser. Nothing is uploaded.
        </p>
      </header>
      <main className="scroll">
        <ShowsCodes value>
          <Validator
            judge={judgeInWorker}
            title="Validate a Deadlock mod"
            lead="Finds damage and mistakes in a mod's files. Checks that need the game are skipped here; the modmend app runs them."
            takes="A VPK, or a zip that holds some. For a split VPK, drop all of its files together."
          />
        </ShowsCodes>
      </main>
    </div>,
  );
}
