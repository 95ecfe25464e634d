/** The lessons under their chapters' names, in the order in which those first appear. */
export function byChapter<T extends { chapter: string }>(lessons: T[]): [string, T[]][] {
  const names = [...new Set(lessons.map(({ chapter }) => chapter))];
  return names.map((name) => [name, lessons.filter(({ chapter }) => chapter === name)]);
}
