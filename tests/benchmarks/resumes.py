"""Times exports of a two-page resume with a photo, over HTTP. Given a folder, draws each template there."""

import argparse
import json
import tempfile
from itertools import product
from pathlib import Path
from statistics import median
from uuid import uuid4

import pypdfium2 as pdfium

from tests.benchmarks._timing import milliseconds
from tests.support.remote import Remote
from tests.support.resumes import SAMPLES, portrait
from tests.support.server import running_server, wait_until

TARGET_MS, ROUNDS = 1000, 5
TEMPLATES = ("classic", "modern", "compact")


def add_resume(user, source):
    longer = source | {"work": source["work"] * 4, "projects": source["projects"] * 2}
    added = user.data("POST", "/resumes/import", files={"file": ("a.json", json.dumps(longer))})
    route = f"/resumes/{added['id']}"
    wait_until(lambda: user.get(route)["status"] == "READY", "the import")
    return route, user.data("PUT", f"{route}/photo", files={"file": ("a.png", portrait())})["document"]


def timed(user, route, document, **style):
    # New words each time, since typst remembers what it has set.
    basics = document["basics"] | {"label": uuid4().hex}
    draft = document | {"basics": basics, "style": style}
    return milliseconds(lambda: user.http.post(route, json=draft).raise_for_status())


def measure(user, resumes):
    route, document = resumes["zh"]
    slowest = timed(user, f"{route}/export", document)
    print(f"the first PDF after a start: {slowest:.0f} ms")
    for end in ("preview", *(f"export?format={form}" for form in ("pdf", "docx", "md", "html", "json"))):
        cases = product(resumes.values(), TEMPLATES, (False, True), range(ROUNDS))
        times = [
            timed(user, f"{route}/{end}", document, template=template, fitsOnePage=fits)
            for (route, document), template, fits, _ in cases
        ]
        print(f"{end}: median {median(times):.0f} ms, slowest {max(times):.0f} ms of {len(times)}")
        slowest = max(slowest, *times)
    return slowest < TARGET_MS


def draw(user, resumes, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for (language, (route, document)), template in product(resumes.items(), TEMPLATES):
        reply = user.http.post(f"{route}/export", json=document | {"style": {"template": template}})
        for number, page in enumerate(pdfium.PdfDocument(reply.content), 1):
            page.render(scale=1.5).to_pil().save(folder / f"{template}-{language}-{number}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python run.py bench resumes", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_server(Path(scratch, "home"), XUEJI_OPEN_REGISTRATION="true") as server,
    ):
        applicant = Remote(server.url)
        added = {language: add_resume(applicant, source) for language, source in SAMPLES.items()}
        is_met = measure(applicant, added)
        if folder:
            draw(applicant, added, folder)
    if not is_met:
        raise SystemExit("The target was missed.")
