"""Storage in an S3-compatible bucket."""

import errno
import io
import os
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO
from uuid import UUID

import structlog
from obstore.exceptions import BaseError
from obstore.store import S3Store

from xueji.runtime.errors import Unavailable
from xueji.runtime.limits import MEGABYTE
from xueji.runtime.storage.copies import Copies
from xueji.runtime.storage.files import KEY, ListedFile, Storage, disk_failed, file_missing
from xueji.runtime.storage.location import Bucket

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

log = structlog.get_logger()

# With a job's growing backoff on top, its five attempts outlast a restart of the store.
RETRY_SECONDS = 15
_S3_CODE = re.compile(r"<Code>(\w+)</Code>|status code: (\d+ [A-Za-z ]+)(?!.*<Code>)", re.DOTALL)


@contextmanager
def _reaching_the_store() -> Iterator[None]:
    try:
        yield
    except (BaseError, FileNotFoundError) as error:
        found = _S3_CODE.search(str(error))
        cause = (found[1] or found[2]) if found else None
        if isinstance(error, FileNotFoundError) and cause != "NoSuchBucket":
            raise FileNotFoundError(errno.ENOENT, "the bucket has no such file") from error
        log.warning("storage.failed", error=str(error).partition("\n")[0])
        failure = Unavailable(
            "STORAGE_FAILED",
            f"The file store failed ({cause or 'no answer'}). Try again, or check XUEJI_STORAGE_URL.",
            f"文件存储出错（{cause or '无响应'}）。请重试，或检查 XUEJI_STORAGE_URL。",
        )
        failure.retry_after = RETRY_SECONDS
        raise failure from error


class BucketStorage(Storage):
    def __init__(self, bucket: Bucket, scratch: Path) -> None:
        super().__init__(scratch)
        self._copies = Copies(scratch)
        self._store = S3Store(
            bucket.name,
            prefix=bucket.prefix or None,
            config={"endpoint": bucket.endpoint} if bucket.endpoint else {},
            region=bucket.region,
            access_key_id=bucket.access_key,
            secret_access_key=bucket.secret_key,
            virtual_hosted_style_request=bucket.is_virtual,
            # Not every store has the request that deletes many files at once.
            disable_bulk_delete=True,
            client_options={"allow_http": True, "timeout": timedelta(minutes=2)},
            retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=10)},
        )

    def open(self, key: str) -> BinaryIO:
        with _reaching_the_store():
            size = self._store.head(key)["size"]
        return io.BufferedReader(_Object(self._store, key, size), MEGABYTE)

    @asynccontextmanager
    async def on_disk(self, key: str) -> AsyncIterator[Path]:
        with self.scratch() as folder:
            try:
                await self._copies.bring(key, folder / "file", lambda: self.open(key))
            except FileNotFoundError as error:
                raise file_missing() from error
            except OSError as error:
                raise disk_failed(error) from error
            yield folder / "file"

    def listing(self, owner: UUID | None = None) -> Iterator[ListedFile]:
        with _reaching_the_store():
            for page in self._store.list(str(owner) if owner else None):
                for found in page:
                    if KEY.fullmatch(found["path"]):
                        yield ListedFile(found["path"], found["size"], found["last_modified"])

    def delete(self, key: str) -> None:
        # Amazon's own store is silent about a file that is not there, and not every other is.
        with suppress(FileNotFoundError), _reaching_the_store():
            self._store.delete(key)

    def _keep(self, file: Path, key: str) -> None:
        with _reaching_the_store():  # In parts of one size, as R2 requires.
            self._store.put(key, file, chunk_size=8 * MEGABYTE, max_concurrency=3)


class _Object(io.RawIOBase):
    """Each read is a request of its own, so a slow reader holds nothing open and cannot time out."""

    def __init__(self, store: S3Store, key: str, size: int) -> None:
        self._store, self._key, self._size, self._position = store, key, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + {os.SEEK_SET: 0, os.SEEK_CUR: self._position, os.SEEK_END: self._size}[whence]
        if position < 0:
            raise OSError(errno.EINVAL, "before the start of the file")
        self._position = position
        return position

    def readall(self) -> bytes:
        return self.read(max(0, self._size - self._position)) or b""

    def readinto(self, buffer: "WriteableBuffer") -> int:
        target = memoryview(buffer)
        length = min(len(target), self._size - self._position)
        if length <= 0:
            return 0
        with _reaching_the_store():
            target[:length] = memoryview(
                self._store.get_range(self._key, start=self._position, length=length)
            )
        self._position += length
        return length
