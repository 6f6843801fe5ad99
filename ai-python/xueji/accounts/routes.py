from xueji.accounts import service, setup
from xueji.accounts.dependencies import Admin, CurrentUser, Token
from xueji.accounts.schemas import Credentials, PasswordChange, Registration, Session, SignInOptions, User
from xueji.runtime.http.dependencies import CurrentRuntime, PageRequest, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok, Page

router = api_router("/api/auth", "accounts")


@router.get("/options")
async def sign_in_options(runtime: CurrentRuntime) -> Ok[SignInOptions]:
    return Ok(
        data=SignInOptions(
            setup_required=not await setup.admin_exists(runtime.db),
            open_registration=runtime.settings.open_registration,
        )
    )


@router.post("/register")
async def register(runtime: CurrentRuntime, request: Registration) -> Ok[Session]:
    return Ok(data=await service.register(runtime.db, request, is_open=runtime.settings.open_registration))


@router.post("/login")
async def sign_in(runtime: CurrentRuntime, credentials: Credentials) -> Ok[Session]:
    return Ok(data=await service.sign_in(runtime.db, credentials))


@router.get("/me")
async def me(user: CurrentUser) -> Ok[User]:
    return Ok(data=user)


@router.post("/logout")
async def sign_out(user: CurrentUser, conn: Transaction, token: Token) -> Ok[None]:
    await service.sign_out(conn, user, token)
    return Ok(data=None)


@router.put("/password")
async def change_password(
    user: CurrentUser, runtime: CurrentRuntime, token: Token, change: PasswordChange
) -> Ok[None]:
    await service.change_password(runtime.db, user, change, token)
    return Ok(data=None)


@router.get("/users")
async def list_users(_: Admin, conn: Transaction, paging: PageRequest) -> Ok[Page[User]]:
    return Ok(data=await service.list_users(conn, paging))


@router.post("/users")
async def add_user(_: Admin, runtime: CurrentRuntime, credentials: Credentials) -> Ok[User]:
    return Ok(data=await service.add_user(runtime.db, credentials))
