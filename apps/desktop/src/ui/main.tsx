import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.js";
import "./styles/app.css";

const client = new QueryClient({
  defaultOptions: {
    // The server is on this computer, so being offline means nothing, and a change on disk is noticed by its stamp.
    queries: { networkMode: "always", retry: false, staleTime: Infinity, gcTime: 0, structuralSharing: false },
  },
});

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <QueryClientProvider client={client}>
      <App />
    </QueryClientProvider>,
  );
}
