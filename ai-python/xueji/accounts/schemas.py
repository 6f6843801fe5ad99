from datetime import datetime
from uuid import UUID

from pydantic import Field

from xueji.runtime.schemas import Name, Schema, Text


class User(Schema):
    id: UUID
    account: str
    is_admin: bool
    created_at: datetime


class Credentials(Schema):
    account: Name = Field(max_length=100)
    password: Text


class Registration(Credentials):
    setup_token: Text | None = Field(None, description="From the one-time link. It makes the user an admin.")


class Session(Schema):
    token: str
    expires_at: datetime
    user: User


class PasswordChange(Schema):
    current_password: Text
    new_password: Text


class SignInOptions(Schema):
    setup_required: bool = Field(description="No admin exists yet.")
    open_registration: bool
