interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

export function memoize<K, V>(store: Store<K, V>, key: K, compute: () => V): V {
  if (!store.has(key)) store.set(key, compute());
  return store.get(key) as V;
}
