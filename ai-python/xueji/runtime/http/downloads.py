"""Sends a user's file back."""

from pathlib import Path

from fastapi.responses import FileResponse


def download(file: Path, name: str) -> FileResponse:
    """As an attachment and in a sandbox, so that an uploaded SVG can never run as a page of the app."""
    return FileResponse(file, filename=name, headers={"Content-Security-Policy": "sandbox"})
