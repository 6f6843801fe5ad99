"""These fail when a new table or column would be left out of an export, a deletion or the doctor's count,
and when a new kind of job has no Retry."""

import re
from pathlib import Path

import xueji
from xueji.app import upkeep
from xueji.operations import files, tables
from xueji.operations.accounts.export import SECRET_COLUMN
from xueji.operations.jobs.retries import RETRIES
from xueji.runtime.graphs import threads
from xueji.runtime.graphs.saver import create_tables

# They hold nothing of any one user's.
OF_THE_INSTANCE = {
    *("schema_migrations", "checkpoint_migrations", "processes", "shared_setup", "phone_access"),
    *("setup_tokens", "sign_in_attempts", "model_providers", "model_limits", "model_cooldowns", "embedders"),
}
# A trigger removes the first, and a job the others.
REMOVED_OTHERWISE = {"search_postings", *threads.TABLES}
NAME_NO_FILE = {"account_key", "dedupe_key", "idempotency_key", "sent_key", "undo_key"}
BINARY_BUT_NO_SECRET = {"disk_path", "fingerprint", "photo", "request_hash"}


async def test_every_table_goes_with_its_user_or_is_known_to_be_the_instances(runtime):
    await create_tables(runtime.database_url)
    ownerless = {table.name for table in await tables.describe(runtime.db) if table.of_owner is None}
    assert ownerless - OF_THE_INSTANCE == REMOVED_OTHERWISE, "give it a REFERENCES users ON DELETE CASCADE"


async def test_a_new_table_is_found_through_its_parent_unless_it_can_outlive_it(runtime):
    await runtime.db.execute(
        """CREATE TABLE margin_notes (material_id uuid NOT NULL, number integer NOT NULL,
               FOREIGN KEY (material_id, number) REFERENCES versions ON DELETE CASCADE);
           CREATE TABLE optional (material_id uuid REFERENCES materials ON DELETE CASCADE);
           CREATE TABLE outliving (owner_id uuid REFERENCES users ON DELETE SET NULL)"""
    )
    owned = {table.name for table in await tables.owned(runtime.db)}
    assert owned & {"margin_notes", "optional", "outliving"} == {"margin_notes"}


async def test_only_the_search_index_is_kept_out_of_an_export(runtime):
    theirs = {table.name for table in await tables.describe(runtime.db) if table.of_owner}
    left_out = theirs - {table.name for table in await tables.owned(runtime.db)}
    assert left_out == {"search_collections", "search_groups", "search_entries", "search_vectors"}


async def test_every_column_that_may_name_a_file_is_known(runtime):
    suspects = {
        column
        for table in await tables.describe(runtime.db)
        for column, kind in table.columns.items()
        if kind.startswith("text") and re.search(r"_keys?$|(^|_)files?$", column)
    }
    assert suspects - NAME_NO_FILE == set(files.COLUMNS)


async def test_every_binary_column_is_withheld_or_known_to_be_no_secret(runtime):
    exported = {
        column
        for table in await tables.owned(runtime.db)
        for column, kind in table.columns.items()
        if kind == "bytea" and not SECRET_COLUMN.search(column)
    }
    assert exported == BINARY_BUT_NO_SECRET


def test_every_kind_of_job_has_a_retry():
    sources = "".join(file.read_text("utf-8") for file in Path(xueji.__file__).parent.rglob("*.py"))
    kinds = set(re.findall(r'JobType\(\s*"([\w.]+)"', sources))
    periodic = {job_type.kind for job_type in upkeep.SCHEDULE}
    assert kinds - periodic == RETRIES.keys()
