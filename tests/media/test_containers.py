"""Containers, sound and key frames, with no database."""

import io
import struct

import av
import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.support.lectures import RATE, recording, slide
from xueji.inference.speech import mandarin, utterances
from xueji.parsing.timed import key_frames
from xueji.parsing.timed.sound import sound_between
from xueji.parsing.timed.survey import survey
from xueji.runtime.errors import XuejiError
from xueji.text.cues import Cue

SLIDES = {0: slide("Locks", "Readers share a lock"), 8: slide("Locks", "A writer holds it alone")}


def tone(seconds):
    return (8000 * np.sin(np.arange(int(seconds * RATE)) * 0.2)).astype(np.int16)


@pytest.mark.parametrize("container", ["mp4", "matroska", "webm", "avi", "mpegts", "mp3", "wav", "ogg"])
def test_sound_and_slides_are_found_at_their_times_from_the_middle_of_a_file(saved, container):
    is_video = container not in ("mp3", "wav", "ogg")
    file = saved(recording(16, {9: tone(2)}, SLIDES if is_video else None, container=container))
    found = survey(file)
    assert (found.has_sound, found.has_picture, found.promised_seconds) == (True, is_video, None)
    assert found.seconds == pytest.approx(16, abs=1.1)
    loud = np.flatnonzero(np.abs(sound_between(file, 6, 14)) > 0.1) / utterances.RATE + 6
    assert (loud[0], loud[-1]) == pytest.approx((9, 11), abs=0.15 if container != "avi" else 1.1)
    starts = [shown.start for shown in key_frames.showings(file, 4, 16)]
    assert starts == (pytest.approx([5, 9], abs=1) if is_video else [])


def test_a_long_recording_is_cut_in_a_pause(saved):
    said = {290: tone(12.5), 303.5: tone(20)}
    first, cut, last = survey(saved(recording(330, said, container="wav"))).cuts
    assert (first, last) == (0, 330)
    assert 302.5 < cut < 303.5


def test_a_moving_speaker_a_pointer_and_a_return_make_no_new_picture(saved):
    random = np.random.default_rng(0)
    shown = {}
    for second in range(24):
        picture = SLIDES[8 if 8 <= second < 16 else 0].copy()
        picture.paste(
            Image.fromarray(random.integers(0, 255, (9, 12), np.uint8)).resize((160, 120)), (470, 190)
        )
        ImageDraw.Draw(picture).circle((60 + 60 * (second // 4), 250), 4, "red")
        ImageDraw.Draw(picture).text(
            (200, 330), f"burnt-in subtitle {second // 3 * 7919}", "black", font_size=20
        )
        shown[second] = picture
    first, second, third = key_frames.showings(saved(recording(24, None, shown)), 0, 24)
    assert [(one.start, one.end) for one in (first, second, third)] == [(0, 8), (8, 16), (16, 24)]
    assert first.jpeg == third.jpeg != second.jpeg


@pytest.mark.parametrize("added", ["Answer: 42 ms", "A mutex lets one thread in"])
def test_a_line_that_is_added_to_a_full_slide_is_in_its_picture(saved, added):
    rows = [
        "A process owns an address space and its files",
        "Threads of one process share all that memory",
    ] * 2
    shown = {0: slide("Processes", *rows), 6: slide("Processes", *rows, added), 12: SLIDES[0]}
    *_, fullest, _ = key_frames.showings(saved(recording(16, None, shown)), 0, 16)
    last_row = Image.open(io.BytesIO(fullest.jpeg)).convert("L").crop((0, 284, 640, 314))
    assert np.asarray(last_row).min() < 100


def test_footage_that_never_settles_gives_few_pictures_and_a_blank_screen_none(saved):
    random = np.random.default_rng(0)
    noise = (
        Image.fromarray(random.integers(0, 255, (18, 32), np.uint8)).resize((320, 180)) for _ in range(59)
    )
    assert (
        2 <= len(key_frames.showings(saved(recording(59, None, dict(enumerate(noise)), fps=1)), 0, 59)) <= 3
    )
    assert key_frames.showings(saved(recording(4, None, {0: Image.new("RGB", (320, 180))})), 0, 4) == []


@pytest.mark.parametrize("container", ["matroska", "mp3", "wav"])
def test_a_file_that_stops_early_says_how_long_it_should_be(saved, container):
    whole = recording(20, {0: tone(20)}, container=container)
    found = survey(saved(whole[: len(whole) // 2]))
    assert (found.seconds, found.promised_seconds) == pytest.approx((10, 20), abs=1.5)


@pytest.mark.parametrize("size", [0, 0x7FFFF024, 0xFFFFFFFF])
def test_a_wav_that_was_written_to_a_pipe_promises_nothing(saved, size):
    whole = recording(5, {0: tone(5)}, container="wav")
    found = survey(saved(whole[:4] + struct.pack("<I", size) + whole[8:]))
    assert (found.seconds, found.promised_seconds) == (5, None)


def seven_hours():
    """Few bytes, since it has a hundred samples a second."""
    size = 100 * 7 * 3600
    header = struct.pack(
        "<4sI4s4sIHHIIHH4sI", b"RIFF", 36 + size, b"WAVE", b"fmt ", 16, 1, 1, 100, 100, 1, 8, b"data", size
    )
    return header + bytes(size)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (lambda other: b"", "EMPTY_FILE"),
        (lambda other: recording(4, {0: tone(4)})[:5000], "DAMAGED_RECORDING"),
        (lambda other: b"<!doctype html><title>Sign in</title>", "NOT_A_RECORDING"),
        (lambda other: f"ffconcat version 1.0\nfile {other.name}\n", "NOT_A_RECORDING"),
        (lambda other: f"#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n{other}\n", "NOT_A_RECORDING"),
        (lambda other: seven_hours(), "RECORDING_TOO_LONG"),
    ],
)
def test_a_bad_recording_is_refused_with_its_cause(saved, tmp_path, content, code):
    other = tmp_path / "other.wav"
    other.write_bytes(recording(2, {0: tone(2)}, container="wav"))
    with pytest.raises(XuejiError) as refusal:
        survey(saved(content(other)))
    assert refusal.value.code == code


def test_sound_that_cannot_be_decoded_is_not_taken_for_silence(saved):
    whole = recording(4, {0: tone(4)})
    start, end = whole.index(b"mdat") + 4, whole.index(b"moov") - 4
    scrambled = whole[:start] + np.random.default_rng(0).bytes(end - start) + whole[end:]
    with pytest.raises(XuejiError, match="copy-protected"):
        sound_between(saved(scrambled), 0, 4)


def test_mandarin_comes_out_simplified_and_punctuated():
    heard = [
        Cue(0, 2, "我們先看數據庫 再看索引"),
        Cue(2.1, 4, "版本是3.5,對嗎?"),
        Cue(4, 5, "用Redis"),
        Cue(7, 8, "好."),
    ]
    assert [cue.text for cue in mandarin.tidied(heard)] == [
        *("我们先看数据库，再看索引，", "版本是3.5，对吗？", "用Redis。", "好。"),
    ]


def test_streams_that_begin_in_the_middle_of_a_broadcast_are_passed_over(saved):
    def broadcast(first_id, seconds, streams):
        file = io.BytesIO()
        with av.open(file, "w", "mpegts", options={"mpegts_start_pid": str(first_id)}) as container:
            for track in [container.add_stream("mp2", rate=RATE, layout="mono") for _ in range(streams)]:
                frame = av.AudioFrame.from_ndarray(tone(seconds)[None], "s16", "mono")
                frame.sample_rate, frame.pts = RATE, 0
                container.mux([*track.encode(frame), *track.encode(None)])
        return file.getvalue()

    found = survey(saved(broadcast(256, 60, 1) + broadcast(400, 2, 12) + broadcast(256, 60, 1)))
    assert found.has_sound and found.seconds >= 59
