CREATE TABLE logged_events (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- Null when nobody was signed in. Only an admin sees those.
    owner_id   uuid REFERENCES users ON DELETE CASCADE,
    source     text NOT NULL,
    name       text NOT NULL,
    detail     text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON logged_events (owner_id, created_at, id);
CREATE INDEX ON logged_events (created_at, id);

CREATE TABLE logged_errors (
    id            uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id      uuid REFERENCES users ON DELETE CASCADE,
    fingerprint   bytea NOT NULL,
    source        text NOT NULL,
    message       text NOT NULL,
    stack         text NOT NULL,
    location      text NOT NULL,
    count         integer NOT NULL DEFAULT 1,
    first_seen_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    last_seen_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- Merged within one owner only, or a user would read another's details.
    UNIQUE NULLS NOT DISTINCT (owner_id, fingerprint)
);
