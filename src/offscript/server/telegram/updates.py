"""As much of Telegram's Update as is read here."""

from pydantic import BaseModel

KINDS = ["message", "callback_query"]


class Chat(BaseModel):
    id: int
    type: str


class ChatMessage(BaseModel):
    chat: Chat
    text: str | None = None


class CallbackQuery(BaseModel):
    id: str
    message: ChatMessage | None = None
    data: str = ""


class Update(BaseModel):
    update_id: int
    message: ChatMessage | None = None
    callback_query: CallbackQuery | None = None

    @property
    def chat(self) -> Chat | None:
        message = self.callback_query.message if self.callback_query else self.message
        return message.chat if message else None
