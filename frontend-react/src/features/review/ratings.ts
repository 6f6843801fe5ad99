/** The API numbers them from 1, in this order. */
export const RATINGS = ["again", "hard", "good", "easy"] as const;

export type RatingName = (typeof RATINGS)[number];

export function nameOfRating(rating: number): RatingName {
  return RATINGS[rating - 1] ?? "again";
}

export const RATING_COLOURS: Record<RatingName, string> = {
  again: "var(--color-series-4)",
  hard: "var(--color-series-2)",
  good: "var(--color-series-1)",
  easy: "var(--color-series-3)",
};
