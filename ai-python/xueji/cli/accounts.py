"""`xueji reset-password`."""

import sys
from getpass import getpass

from xueji.accounts import service
from xueji.accounts.schemas import User
from xueji.cli.console import say
from xueji.cli.session import Account, run_as
from xueji.runtime.context import Runtime
from xueji.runtime.errors import Invalid
from xueji.runtime.messages import Message


def reset_password(account: Account = None) -> None:
    """Set a new password, typed twice or piped in, and sign the account out everywhere."""
    password = _typed_twice() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")

    async def reset(runtime: Runtime, user: User) -> None:
        await service.set_password(runtime.db, user, password)
        say(Message(f"The password of {user.account} is changed.", f"已修改 {user.account} 的密码。"))

    run_as(account, reset)


def _typed_twice() -> str:
    password = getpass(str(Message("New password: ", "新密码：")))
    if getpass(str(Message("Once more: ", "再输入一次："))) != password:
        raise Invalid(
            "PASSWORDS_DIFFER", "The two differ, so nothing was changed.", "两次输入不一致，未做修改。"
        )
    return password
