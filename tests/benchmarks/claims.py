"""The claim gate on its model-labelled cases: inflated claims blocked, and faithful ones allowed."""

import argparse
import time
from statistics import fmean

from tests.support.claims import CASES, cases, verdict_on

argparse.ArgumentParser(prog="python run.py bench claims", description=__doc__).parse_args()
for file in sorted(CASES.glob("*.txt")):
    right: dict[bool, list[bool]] = {True: [], False: []}
    started = time.perf_counter()
    for case in cases(file.stem):
        verdict = verdict_on(case.claim, case.evidence)
        right[case.is_faithful].append(verdict.supported == case.is_faithful)
        if verdict.supported != case.is_faithful:
            print(
                " ",
                "refused:" if case.is_faithful else "PASSED:",
                case.claim,
                *(one.en for one in verdict.reasons),
            )
    each = (time.perf_counter() - started) / (len(right[True]) + len(right[False]))
    print(
        f"{file.stem}: blocked {fmean(right[False]):.3f} of {len(right[False])}, "
        f"allowed {fmean(right[True]):.3f} of {len(right[True])}, {each * 1000:.1f} ms a claim"
    )
