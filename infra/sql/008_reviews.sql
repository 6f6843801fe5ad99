CREATE TABLE review_folders (
    id       uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    name     text NOT NULL,
    UNIQUE (owner_id, name)
);

-- One material's cards. `material_id` is no foreign key: cards and their history outlive the material.
CREATE TABLE decks (
    material_id      uuid PRIMARY KEY,
    owner_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    title            text NOT NULL,
    material_is_gone boolean NOT NULL DEFAULT false,
    folder_id        uuid REFERENCES review_folders ON DELETE SET NULL,
    -- The user's choice of which come first, lowest first. The rest follow by age.
    rank             integer,
    status           text NOT NULL DEFAULT 'PENDING'
                     CHECK (status IN ('PENDING', 'GENERATING', 'GENERATED', 'SKIPPED', 'FAILED', 'NEEDS_REVIEW')),
    reason           jsonb,
    -- Why no run was started, as a code, since the wording of `reason` may change.
    skipped_as       text CHECK (skipped_as IN ('TURNED_OFF', 'WORK', 'GENERATED', 'IMPORTED')),
    -- The user asked for cards, so the filter does not skip later versions either.
    is_wanted        boolean NOT NULL DEFAULT false,
    -- The material's version that is searched, and its size in tokens.
    version          integer,
    tokens           integer NOT NULL DEFAULT 0,
    -- What follows describes the last generation that was saved.
    made_from        integer,
    mode             text CHECK (mode IN ('extractive', 'model')),
    genre            text,
    summary          text NOT NULL DEFAULT '',
    unanswered       text[] NOT NULL DEFAULT '{}',
    created_at       timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON decks (owner_id, title, material_id);
CREATE INDEX ON decks (folder_id) WHERE folder_id IS NOT NULL;

-- Its evidence is in `citations`, under the same id.
CREATE TABLE cards (
    id               uuid PRIMARY KEY,
    owner_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    material_id      uuid NOT NULL REFERENCES decks ON DELETE CASCADE,
    position         integer NOT NULL,
    kind             text NOT NULL CHECK (kind IN ('question', 'cloze')),
    origin           text NOT NULL CHECK (origin IN ('extractive', 'model', 'user', 'imported')),
    question         text NOT NULL,
    answer           text NOT NULL,
    hint             text NOT NULL,
    source_questions text[] NOT NULL,
    beyond_source    text[] NOT NULL,
    -- Digests of the wording that it was made with. An edit leaves them, so regenerating still knows the card.
    question_key     bigint NOT NULL,
    answer_key       bigint NOT NULL,
    -- The user edited it, or asked for this very card. Regenerating neither changes nor removes it.
    is_pinned        boolean NOT NULL,
    is_suspended     boolean NOT NULL DEFAULT false,
    -- The row stays, for its history and so that regenerating does not bring the card back.
    deleted_at       timestamptz,
    -- The card of another deck that is studied in its place.
    same_as          uuid REFERENCES cards ON DELETE SET NULL,
    -- The note that it was imported from, which an export names again.
    anki_guid        text,
    state            text NOT NULL DEFAULT 'NEW' CHECK (state IN ('NEW', 'LEARNING', 'REVIEW', 'RELEARNING')),
    step             integer,
    stability        double precision,
    difficulty       double precision,
    due_at           timestamptz NOT NULL DEFAULT now(),
    last_reviewed_at timestamptz,
    review_count     integer NOT NULL DEFAULT 0,
    lapse_count      integer NOT NULL DEFAULT 0,
    created_at       timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON cards (material_id, position, id);
CREATE INDEX ON cards (owner_id, question_key);
CREATE INDEX ON cards (owner_id, answer_key);
CREATE INDEX ON cards (same_as) WHERE same_as IS NOT NULL;
-- Counts and the due list are read from these two alone.
CREATE INDEX cards_schedule ON cards (owner_id, material_id, state, due_at)
    INCLUDE (id, is_suspended, same_as) WHERE deleted_at IS NULL;
CREATE INDEX cards_unseen ON cards (owner_id, material_id, position, id)
    WHERE state = 'NEW' AND deleted_at IS NULL AND same_as IS NULL AND NOT is_suspended;

-- One grading of a card.
CREATE TABLE reviews (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id     uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    card_id      uuid NOT NULL REFERENCES cards ON DELETE CASCADE,
    rating       smallint NOT NULL CHECK (rating BETWEEN 1 AND 4),
    state_before text NOT NULL,
    duration_ms  integer,
    reviewed_at  timestamptz NOT NULL
);
CREATE INDEX ON reviews (owner_id, reviewed_at, id);
CREATE INDEX ON reviews (card_id, reviewed_at);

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

-- A generation that has not been saved yet. Its id is its graph's thread.
CREATE TABLE card_runs (
    id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    material_id uuid NOT NULL UNIQUE REFERENCES decks ON DELETE CASCADE,
    version     integer NOT NULL,
    request     jsonb NOT NULL,
    -- An estimate of what it sends and receives. 0 with no model.
    tokens      integer NOT NULL,
    -- Its place in the owner's line, of which one runs at a time. Null for one that started at once.
    place       bigint,
    state       text NOT NULL CHECK (state IN ('WAITING', 'RUNNING', 'HELD')),
    -- The last node that finished, and the step that it saved.
    stage       text,
    step        integer NOT NULL DEFAULT 0,
    -- What the user said about the step that it is held at.
    decision    jsonb,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON card_runs (owner_id, place);

-- What a run has after each node. A node that runs again finds its input as it was.
CREATE TABLE card_run_steps (
    run_id uuid NOT NULL REFERENCES card_runs ON DELETE CASCADE,
    step   integer NOT NULL,
    work   jsonb NOT NULL,
    PRIMARY KEY (run_id, step)
);

-- The owner's line of runs stands still while this row exists.
CREATE TABLE paused_card_lines (
    owner_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE
);

-- The estimates of the runs that began on that day without the user asking for them.
CREATE TABLE unasked_card_tokens (
    owner_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    day      date NOT NULL,
    tokens   integer NOT NULL
);

-- The preview of a rewrite, until it is applied or discarded. A deck has one at a time.
CREATE TABLE card_rewrites (
    id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    material_id uuid NOT NULL UNIQUE REFERENCES decks ON DELETE CASCADE,
    request     jsonb NOT NULL,
    status      text NOT NULL DEFAULT 'PENDING' CHECK (status IN ('PENDING', 'READY', 'FAILED')),
    error       jsonb,
    proposals   jsonb NOT NULL DEFAULT '[]'
);

CREATE TABLE anki_imports (
    id            uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id      uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    filename      text NOT NULL,
    -- The file is removed when the import is done, or a week after it has failed.
    file_key      text NOT NULL,
    status        text NOT NULL DEFAULT 'PENDING'
                  CHECK (status IN ('PENDING', 'IMPORTING', 'INDEXING', 'DONE', 'FAILED')),
    error         jsonb,
    decks         jsonb NOT NULL DEFAULT '[]',
    left_out      jsonb NOT NULL DEFAULT '[]',
    card_count    integer NOT NULL DEFAULT 0,
    done_count    integer NOT NULL DEFAULT 0,
    -- Each grows in the transaction that makes the change, so a retry counts nothing twice.
    added_count   integer NOT NULL DEFAULT 0,
    updated_count integer NOT NULL DEFAULT 0,
    review_count  integer NOT NULL DEFAULT 0,
    created_at    timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON anki_imports (owner_id, created_at, id);

-- The material that an Anki deck became.
CREATE TABLE anki_decks (
    material_id uuid PRIMARY KEY REFERENCES materials ON DELETE CASCADE,
    owner_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    name        text NOT NULL,
    -- Anki's id, by which a renamed deck is known again.
    anki_id     bigint NOT NULL,
    -- Of the text that was written last. An import that brings nothing new adds no version.
    text_sha256 text NOT NULL
);
CREATE INDEX ON anki_decks (owner_id);

-- What the last import said of a card. The next one applies only what differs from this.
CREATE TABLE anki_cards (
    card_id       uuid PRIMARY KEY REFERENCES cards ON DELETE CASCADE,
    owner_id      uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    guid          text NOT NULL,
    ordinal       integer NOT NULL,
    -- The note as the material words it, which is what the card cites.
    entry         text NOT NULL,
    was_suspended boolean NOT NULL,
    UNIQUE (owner_id, guid, ordinal)
);
