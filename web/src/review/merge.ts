// A draft is a tree of plain objects. Edits to different leaves of it can always be joined.

type Tree = Record<string, unknown>;
export type Place = (string | number)[];

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null && !Array.isArray(value);
const own = (tree: unknown, key: string | number) => (isTree(tree) && Object.hasOwn(tree, key) ? tree[key] : undefined);
const keysOf = (...trees: unknown[]) => [...new Set(trees.filter(isTree).flatMap(Object.keys))];

/** What is missing, null or an empty tree is the same as unset. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isTree(a) || isTree(b)) return keysOf(a, b).every((key) => same(own(a, key), own(b, key)));
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

/** `theirs`, with my changes since `base`. Where both changed one leaf, theirs stays and the place is listed. */
export function merge<T>(base: unknown, mine: T, theirs: T, clashes: Place[] = [], place: Place = []): T {
  if (same(base, mine) || same(mine, theirs)) return theirs;
  if (same(base, theirs)) return mine;
  const isOtherMap = [mine, theirs].every((side) => own(side, "store")) && own(mine, "store") !== own(theirs, "store");
  if (![mine, theirs].some(isTree) || isOtherMap) return (clashes.push(place), theirs);
  const entries = keysOf(mine, theirs).map((key) => [
    key,
    key === "store" && place[0] === "slides"
      ? (own(theirs, key) ?? own(mine, key))
      : merge(own(base, key), own(mine, key), own(theirs, key), clashes, [...place, key]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export const valueAt = (tree: unknown, place: Place) => place.reduce(own, tree);

/** A copy with one value set, or removed if it is undefined. */
export function withValue<T>(tree: T, [key, ...rest]: Place, value: unknown): T {
  const inner = rest.length ? withValue(own(tree, key), rest, value) : value;
  return Object.fromEntries(Object.entries({ ...tree, [key]: inner }).filter(([, kept]) => kept !== undefined)) as T;
}
