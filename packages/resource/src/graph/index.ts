export { GRAPH_LIMITS, type Graph, readGraph } from "./graph.js";
