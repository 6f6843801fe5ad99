export interface Try {
  id: string;
  knew: boolean;
}

// Far enough that the answer is recalled, and not just still in mind.
const CARDS_BETWEEN = 5;

/** The card to show after these tries, and how many are known. A missed card comes back until it is. */
export function nextToCram<Card extends { id: string }>(cards: Card[], tries: Try[]) {
  const latest = new Map(tries.map(({ id, knew }, at) => [id, { knew, at }]));
  const triedAt = ({ id }: Card) => latest.get(id)?.at ?? 0;
  const untried = cards.filter(({ id }) => !latest.has(id));
  const missed = cards
    .filter(({ id }) => latest.get(id)?.knew === false)
    .sort((a, b) => triedAt(a) - triedAt(b));
  const ripe = missed.find((card) => tries.length - triedAt(card) > CARDS_BETWEEN);
  return {
    card: ripe ?? untried[0] ?? missed[0],
    untriedCount: untried.length,
    knownCount: cards.length - untried.length - missed.length,
  };
}
