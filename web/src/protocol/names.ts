const NAME_LENGTH = 24;

/** Why the server would refuse this name, found before a table is made for it. */
export function nameProblem(name: string): string {
  if (!name.trim()) return "Type your name first, so that the table knows who you are.";
  const letters = Intl.Segmenter ? [...new Intl.Segmenter().segment(name.trim())].length : 0;
  return letters > NAME_LENGTH ? `Use a name of at most ${NAME_LENGTH} characters.` : "";
}
