"""The tables, as the database describes them, so that a new one needs no line here to be exported, backed up
and swept."""

from dataclasses import dataclass

from xueji.runtime.database import Queryable

_TABLES = """
    SELECT relname AS name, array_agg(attname ORDER BY attnum) AS columns,
           array_agg(format_type(atttypid, NULL) ORDER BY attnum) AS types
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
    AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
    GROUP BY relname ORDER BY relname"""

# A reference that may be null says nothing of the other rows, unless it is to the user.
_CASCADES = """
    SELECT conrelid::regclass::text AS child, confrelid::regclass::text AS parent,
           string_agg(quote_ident(own.attname), ', ' ORDER BY place) AS own_key,
           string_agg(quote_ident(other.attname), ', ' ORDER BY place) AS parent_key
    FROM pg_constraint, unnest(conkey, confkey) WITH ORDINALITY AS pair (own_number, other_number, place),
         pg_attribute own, pg_attribute other
    WHERE contype = 'f' AND confdeltype = 'c' AND connamespace = current_schema()::regnamespace
    AND (own.attrelid, own.attnum) = (conrelid, own_number)
    AND (other.attrelid, other.attnum) = (confrelid, other_number)
    GROUP BY pg_constraint.oid, conrelid, confrelid
    HAVING bool_and(own.attnotnull) OR confrelid = 'users'::regclass"""


@dataclass(frozen=True)
class Table:
    name: str
    # Each column's type.
    columns: dict[str, str]
    # Picks the rows that deleting the user in $1 would remove. None if it would remove none.
    of_owner: str | None

    @property
    def sql(self) -> str:
        return quoted(self.name)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


async def describe(conn: Queryable) -> list[Table]:
    cascades = await conn.fetch(_CASCADES)
    of_owner, nearest = {"users": "id = $1"}, {"users"}
    while nearest:
        found = {
            child: f"({own_key}) IN (SELECT {parent_key} FROM {parent} WHERE {of_owner[parent]})"
            for child, parent, own_key, parent_key in cascades
            if parent in nearest and child not in of_owner
        }
        of_owner, nearest = of_owner | found, set(found)
    return [
        Table(name, dict(zip(columns, types, strict=True)), of_owner.get(name))
        for name, columns, types in await conn.fetch(_TABLES)
    ]


async def owned(conn: Queryable) -> list[Table]:
    """Without the search index, which is large and holds only copies of their text."""
    return [
        table for table in await describe(conn) if table.of_owner and not table.name.startswith("search_")
    ]
