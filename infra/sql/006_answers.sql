-- Its evidence is in `citations`, under the same id.
CREATE TABLE answers (
    id         uuid PRIMARY KEY,
    owner_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    body       jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

-- The history of questions asked outside a conversation. An answer has its question's id.
CREATE TABLE queries (
    id              uuid PRIMARY KEY,
    owner_id        uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    question        text NOT NULL,
    metadata_filter jsonb,
    status          text NOT NULL CHECK (status IN ('PENDING', 'COMPLETED', 'FAILED')),
    error           jsonb,
    created_at      timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON queries (owner_id, created_at, id);
