export { type EnvelopeFormat, hasSignature, headerSize, readEnvelope, writeEnvelope } from "../codec/envelope.js";
export { childOf } from "../tree-adapter.js";
