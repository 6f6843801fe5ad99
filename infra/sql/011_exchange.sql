CREATE TABLE anki_imports (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    owner_id     uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    filename     text NOT NULL,
    -- The file is removed when the import ends.
    file_key     text NOT NULL,
    status       text NOT NULL DEFAULT 'PENDING'
                 CHECK (status IN ('PENDING', 'IMPORTING', 'INDEXING', 'DONE', 'FAILED')),
    error        jsonb,
    decks        jsonb NOT NULL DEFAULT '[]',
    left_out     jsonb NOT NULL DEFAULT '[]',
    card_count   integer NOT NULL DEFAULT 0,
    done_count   integer NOT NULL DEFAULT 0,
    -- Each grows in the transaction that makes the change, so a retry counts nothing twice.
    added_count   integer NOT NULL DEFAULT 0,
    updated_count integer NOT NULL DEFAULT 0,
    review_count  integer NOT NULL DEFAULT 0,
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp()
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

-- "Use on my phone" is on while this row exists.
CREATE TABLE phone_access (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row)
);
