-- A conversation. Its stream has the same id.
CREATE TABLE tasks (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- Null until the first turn, or the user, names it.
    title      text,
    task_type  text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    updated_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON tasks (owner_id, updated_at, id);

-- One run of the graph. Its checkpoint thread, its job's key and its answer all have its id.
CREATE TABLE turns (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    task_id         uuid NOT NULL REFERENCES tasks ON DELETE CASCADE,
    content         text NOT NULL,
    metadata_filter jsonb,
    -- What it turned out to be about, which is what a follow-up builds on.
    topic           jsonb,
    status          text NOT NULL DEFAULT 'CREATED',
    error           jsonb,
    -- Its events are those after this number in the task's stream.
    after_seq       integer NOT NULL,
    created_at      timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON turns (task_id, created_at);
CREATE UNIQUE INDEX turns_one_at_a_time ON turns (task_id) WHERE status NOT IN ('COMPLETED', 'FAILED', 'CANCELED');
