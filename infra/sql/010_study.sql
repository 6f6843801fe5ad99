-- A user with no row has the defaults.
CREATE TABLE review_settings (
    owner_id          uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    desired_retention double precision NOT NULL,
    reviews_per_day   integer NOT NULL,
    new_cards_per_day integer NOT NULL,
    time_zone         text,
    day_starts_at     smallint NOT NULL CHECK (day_starts_at BETWEEN 0 AND 23),
    reminder_time     time
);

-- What a rating did, under its review's id. An imported review has none.
-- It outlives an undo, which deletes the review, so that a late retry cannot grade again.
CREATE TABLE gradings (
    id              uuid PRIMARY KEY,
    owner_id        uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    card_id         uuid NOT NULL REFERENCES cards ON DELETE CASCADE,
    idempotency_key text,
    rating          smallint NOT NULL,
    schedule_before jsonb NOT NULL,
    schedule_after  jsonb NOT NULL,
    interval_days   double precision NOT NULL,
    retrievability  double precision NOT NULL,
    is_undone       boolean NOT NULL DEFAULT false,
    graded_at       timestamptz NOT NULL,
    UNIQUE (owner_id, idempotency_key)
);
CREATE INDEX ON gradings (card_id, graded_at);

-- Counts and the due list are read from these two alone.
CREATE INDEX cards_schedule ON cards (owner_id, material_id, state, due_at)
    INCLUDE (id, is_suspended, same_as) WHERE deleted_at IS NULL;
CREATE INDEX cards_unseen ON cards (owner_id, material_id, position, id)
    WHERE state = 'NEW' AND deleted_at IS NULL AND same_as IS NULL AND NOT is_suspended;
