"""Analysis with no model against labels. Takes a file like postings_set/postings.jsonl, or uses that one."""

import argparse
import json
import re
import time
from pathlib import Path
from statistics import fmean

from xueji.career.postings.extraction.rules import analyse
from xueji.career.skills.spelling import folded

OWN_SET = Path(__file__).with_name("postings_set") / "postings.jsonl"
LONGEST_LABEL_WORDS = 3


def squashed(words):
    return "".join(folded(words).split())


def stands_in(name, labels):
    return re.search(rf"(?<![a-z]){' *'.join(map(re.escape, name))}(?![a-z])", labels) is not None


def measure(file):
    cases = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    analyse(cases[0]["text"])  # Loads the vocabulary.
    recalled, precise, seconds = [], [], []
    for case in cases:
        started = time.process_time()
        requirements = analyse(case["text"]).requirements
        seconds.append(time.process_time() - started)
        rows = [{squashed(row.name), squashed(row.mention)} for row in requirements]
        short = [label for label in case["knowledge"] if len(label.split()) <= LONGEST_LABEL_WORDS]
        wanted = {squashed(label.strip(" ()!;,")) for label in short}
        labels = folded(" | ".join(case["knowledge"] + case["skills"]))
        recalled += [any(label in names for names in rows) for label in wanted]
        precise += [any(stands_in(name, labels) for name in names) for names in rows]
    print(
        f"{len(cases)} postings: recall {fmean(recalled):.3f} of {len(recalled)}, "
        f"precision {fmean(precise):.3f} of {len(precise)}, {fmean(seconds) * 1000:.0f} ms of CPU a posting"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python run.py bench postings", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=OWN_SET)
    measure(parser.parse_args().file)
