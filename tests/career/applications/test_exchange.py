APPLICATIONS = "/career/applications"
IMPORT = f"{APPLICATIONS}/import"


async def exported(user, ending):
    return (await user.http.get(f"{APPLICATIONS}/export", params={"format": ending})).content


async def imported(user, content, **form):
    return (await user.data("POST", IMPORT, files={"file": ("jobs", content)}, data=form))["rows"]


async def test_a_workbook_moves_to_another_account_without_its_posting(user, stranger):
    posting = await user.post("/career/postings", text="Requirements:\n- Python")
    fields = {"company": "=Northwind", "interviewAt": "2030-01-05T06:00:00Z", "extras": {"Code": "007"}}
    mine = await user.post(APPLICATIONS, postingId=posting["id"], **fields)
    content = await exported(user, "xlsx")
    (row,) = await imported(stranger, content, timeZone="Asia/Shanghai")
    assert (row["row"], row["outcome"], row["remarks"]) == (
        2,
        "ADDED",
        ["Its posting is not in this account."],
    )
    (theirs,) = await stranger.items(APPLICATIONS)
    assert {key for key in mine if mine[key] != theirs[key]} == {"id", "postingId", "createdAt", "updatedAt"}
    assert (await stranger.items(f"{APPLICATIONS}/{theirs['id']}/timeline"))[0]["isImported"]
    assert [row["outcome"] for row in await imported(stranger, content)] == ["UNCHANGED"]


async def test_an_edited_export_updates_only_what_has_not_changed_since(user):
    routes = []
    for company in "Northwind", "Contoso":
        application = await user.post(APPLICATIONS, company=company, channel="Fair", notes="Gone")
        routes.append(f"{APPLICATIONS}/{application['id']}")
    edited = (await exported(user, "csv")).replace(b"Fair", b"Referral").replace(b"Gone", b"")
    newer = await user.patch(routes[1], revision=1, stage="APPLIED")
    assert [(row["outcome"], row["remarks"]) for row in await imported(user, edited)] == [
        ("UPDATED", ["Changed: Channel, Notes."]),
        ("KEPT", ["The file differs in: Stage, Channel, Notes."]),
    ]
    assert await user.get(routes[1]) == newer
    assert [row["outcome"] for row in await imported(user, edited, overwrites=True)] == [
        "UNCHANGED",
        "UPDATED",
    ]
    assert {(one["channel"], one["notes"]) for one in await user.items(APPLICATIONS)} == {("Referral", "")}


async def test_a_refused_file_saves_nothing(user):
    files = {"file": ("jobs.csv", "Company,Applied\nContoso,2026-01-02\nNorthwind,05/01/2026")}
    assert await user.refusal("POST", IMPORT, files=files) == (400, "AMBIGUOUS_DATES")
    assert await user.refusal("POST", IMPORT, files=files, data={"timeZone": "../x"}) == (
        400,
        "UNKNOWN_TIME_ZONE",
    )
    huge = {"file": ("jobs.csv", bytes(22 * 2**20))}
    assert await user.refusal("POST", IMPORT, files=huge) == (413, "FILE_TOO_LARGE")
    assert await user.items(APPLICATIONS) == []
