"""Reads a message by field number, which needs none of Anki's own definitions."""

from typing import Any

from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet


def fields_of(message: bytes) -> dict[int, Any]:
    return {one.field_number: one.data for one in UnknownFieldSet(Empty.FromString(message))}
