"""Functions that hash a password take the database, so that no transaction waits for Argon2."""

import unicodedata
from datetime import timedelta

from xueji.accounts import passwords, setup, store
from xueji.accounts.schemas import Credentials, PasswordChange, Registration, Session, User
from xueji.accounts.tokens import new_token, token_hash
from xueji.runtime import limits
from xueji.runtime.database import Connection, Database, Queryable, transaction
from xueji.runtime.errors import Conflict, Forbidden, Invalid, NotFound, TooOften, Unauthenticated
from xueji.runtime.events import Happened, publish
from xueji.runtime.paging import Paging
from xueji.runtime.schemas import Page

SESSION_LIFETIME = timedelta(days=30)

account_names = store.account_names
delete_user = store.delete_user
prune = store.prune


async def register(db: Database, request: Registration, *, is_open: bool) -> Session:
    if request.setup_token is None and not is_open:
        raise Forbidden(
            "REGISTRATION_CLOSED",
            "Registration is closed. Ask the admin for an account.",
            "未开放注册，请联系管理员为你创建账号。",
        )
    password_hash = await passwords.hash_password(request.password)
    async with transaction(db) as conn:
        if request.setup_token is not None and not await setup.redeem_setup_token(conn, request.setup_token):
            raise Forbidden(
                "BAD_SETUP_TOKEN",
                "This link is not valid, or has been used. Sign in, or open the link that Xueji printed.",
                "这个链接无效或已被使用。请直接登录，或打开学迹启动时显示的链接。",
            )
        user = await _create(conn, request.account, password_hash, is_admin=request.setup_token is not None)
        return await _open_session(conn, user)


async def add_user(db: Database, credentials: Credentials) -> User:
    password_hash = await passwords.hash_password(credentials.password)
    async with transaction(db) as conn:
        return await _create(conn, credentials.account, password_hash, is_admin=False)


async def sign_in(db: Database, credentials: Credentials) -> Session:
    if password_hash := await _matching_hash(db, credentials.account, credentials.password):
        async with transaction(db) as conn:
            # The password may have been changed while it was checked, to shut this very caller out.
            if user := await store.hold_user(conn, _key(credentials.account), password_hash):
                await publish(conn, Happened(user.id, "account.signed_in"))
                return await _open_session(conn, user)
    raise Unauthenticated("BAD_CREDENTIALS", "The account or the password is wrong.", "账号或密码不正确。")


async def authenticate(conn: Queryable, token: str | None) -> User:
    user = await store.session_user(conn, token_hash(token)) if token else None
    if user is None:
        raise Unauthenticated("NOT_SIGNED_IN", "Sign in to continue.", "请先登录。")
    return user


async def sign_out(conn: Connection, user: User, token: str) -> None:
    await store.delete_session(conn, user.id, token_hash(token))


async def confirm_password(db: Database, user: User, password: str) -> None:
    if not await _matching_hash(db, user.account, password):
        raise Invalid("BAD_PASSWORD", "The current password is wrong.", "当前密码不正确。")


async def change_password(db: Database, user: User, change: PasswordChange, token: str) -> None:
    await confirm_password(db, user, change.current_password)
    await set_password(db, user, change.new_password, keep_token=token)


async def set_password(db: Database, user: User, password: str, *, keep_token: str | None = None) -> None:
    """Ends the user's other sessions, since the old password may be why they are changing it."""
    password_hash = await passwords.hash_password(password)
    async with transaction(db) as conn:
        await store.set_password(conn, user.id, password_hash)
        await store.delete_sessions(conn, user.id, but=token_hash(keep_token) if keep_token else None)
        await store.clear_attempts(conn, _key(user.account))
        await publish(conn, Happened(user.id, "account.password_changed"))


async def list_users(conn: Queryable, paging: Paging) -> Page[User]:
    return paging.page(await store.users(conn, paging), lambda user: (user.created_at, user.id))


async def acting_user(conn: Queryable, account: str | None) -> User:
    """Whom a command acts as: the named account, or the only one."""
    if account is not None:
        user = await store.user_named(conn, _key(account))
        if user is None:
            raise NotFound(
                "NO_SUCH_ACCOUNT", f"There is no account named {account}.", f"没有名为 {account} 的账号。"
            )
        return user
    users = await store.users(conn, Paging(limit=1))
    if not users:
        raise NotFound(
            "NO_ACCOUNT",
            "There is no account yet. Start Xueji and open the link that it prints.",
            "还没有账号。请先启动学迹，并打开它显示的链接。",
        )
    if len(users) > 1:
        raise Invalid(
            "WHICH_ACCOUNT",
            "There are several accounts. Choose one with --account.",
            "存在多个账号，请用 --account 指定一个。",
        )
    return users[0]


async def _matching_hash(db: Database, account: str, password: str) -> str | None:
    # Counted before the check, or guesses sent together would all be under the limit.
    if await store.count_attempt(db, _key(account)) > limits.FAILED_SIGN_INS_A_MINUTE:
        raise TooOften(
            "TOO_MANY_SIGN_INS",
            f"{limits.FAILED_SIGN_INS_A_MINUTE} wrong passwords in a minute. Wait a minute and try again.",
            f"一分钟内密码错误已达 {limits.FAILED_SIGN_INS_A_MINUTE} 次，请稍等一分钟再试。",
        )
    password_hash = await store.password_hash(db, _key(account))
    if not await passwords.matches(password_hash, password):
        return None
    await store.clear_attempts(db, _key(account))
    return password_hash


async def _create(conn: Connection, account: str, password_hash: str, *, is_admin: bool) -> User:
    user = await store.insert_user(conn, account, _key(account), password_hash, is_admin)
    if user is None:
        raise Conflict(
            "ACCOUNT_TAKEN", "That account name is taken. Choose another.", "该账号名已被使用，请换一个。"
        )
    await publish(conn, Happened(user.id, "account.created"))
    return user


async def _open_session(conn: Connection, user: User) -> Session:
    token = new_token()
    expires_at = await store.insert_session(conn, user.id, token_hash(token), SESSION_LIFETIME)
    return Session(token=token, expires_at=expires_at, user=user)


def _key(account: str) -> str:
    return unicodedata.normalize("NFKC", account).casefold().strip()
