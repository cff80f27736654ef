/** Works a result out once for each object that never changes, and keeps it for as long as that object lives. */
export function remember<Key extends object, T extends object>(work: (key: Key) => T): (key: Key) => T {
  let results: WeakMap<Key, T> | undefined;
  return (key) => {
    results ??= new WeakMap();
    let result = results.get(key);
    if (!result) {
      result = work(key);
      results.set(key, result);
    }
    return result;
  };
}
