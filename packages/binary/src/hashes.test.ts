import { expect, onTestFinished, test, vi } from "vitest";
import { toHex } from "./bytes.js";
import { encodeUtf8 } from "./index.js";

test.each(["Node's own hashes", "the fallbacks for browsers"])("%s give the published check values", async (which) => {
  // The query loads a copy of the module that has not yet chosen its implementation.
  const native = which.startsWith("Node");
  const { crc32, createHasher, sha256Hex } = await (native ? import("./hashes.js") : import("./hashes.js?browser"));
  if (!native) {
    const spy = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
    onTestFinished(() => spy.mockRestore());
  }
  const md5 = createHasher("md5");
  md5.update(encodeUtf8("a"));
  md5.update(encodeUtf8("bc"));
  expect(toHex(md5.digest())).toBe("900150983cd24fb0d6963f7d28e17f72");
  expect(sha256Hex("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  expect(crc32(encodeUtf8("56789"), crc32(new Uint8Array(0), crc32(encodeUtf8("1234"))))).toBe(0xcbf43926);
});
