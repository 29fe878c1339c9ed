// A player's link. Its secret is in the fragment, which a browser never sends to a server.

export interface PlayerLink {
  /** A recovery code does not say whose it is. */
  id?: string;
  /** It works once. Links that people saved from earlier releases hold a `key` instead. */
  token?: string;
  key?: string;
  /** It spares the other device the lesson. */
  played: boolean;
}

export const linkPath = ({ id, token, played }: PlayerLink) =>
  `/player#id=${id}&token=${token}&played=${Number(played)}`;

/**
 * Finds a link in text that a message may have wrapped or quoted. The last field is one digit, so
 * a link that was cut short anywhere is not found.
 */
export function readLink(text: string): PlayerLink | null {
  const found = text.replace(/\s/g, "").match(/#id=([\w-]+)&(key|token)=([\w-]+)&played=([01])/);
  return found && { id: found[1], [found[2]]: found[3], played: found[4] === "1" };
}
