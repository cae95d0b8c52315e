"""A conversation on a terminal, where a notice may arrive while the user is typing."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from threading import RLock

from rich.table import Table
from rich.text import Text

from offscript.cli.terminal import out, printable
from offscript.runtime.reply import Button, Notice, Part, Reply

PROMPT = "you › "


class Screen:
    def __init__(self) -> None:
        self._printing = RLock()
        self._is_prompting = False
        self._hints: set[str] = set()
        self._buttons: Sequence[Button] = ()

    def messages(self, piped: Iterable[str]) -> Iterator[str]:
        """What the user types or, if there is no terminal, the piped lines. None is blank."""
        return filter(str.strip, self._prompted() if sys.stdin.isatty() else self._echoed(piped))

    def show(self, reply: Reply) -> None:
        """Cards and forms are left out, since the text says or asks the same."""
        *earlier, last = reply.parts or [Part(text=reply.text, buttons=reply.buttons)]
        for part in earlier:
            self._show(part)
        self._show(last, reply.quick_replies)
        self._buttons = [button for part in reply.parts for button in part.get("buttons", ())]

    def meant_by(self, typed: str) -> str:
        """To type the label of a response's button is to press it, which may send a payload."""
        label = typed.strip().casefold()
        return next((one["say"] or typed for one in self._buttons if one["label"].casefold() == label), typed)

    def announce(self, notices: Sequence[Notice]) -> None:
        """Above the line that is being typed, which stays as it is."""
        if not notices:
            return
        with self._printing:
            if is_typing := self._is_prompting and out.is_terminal:
                print("\r\x1b[K", end="")
            for notice in notices:
                speaker = (notice.get("operator") or "person") if notice["kind"] == "operator" else "bot"
                self._say(speaker, notice["text"], "yellow")
            if is_typing:
                typed = sys.modules["readline"].get_line_buffer() if "readline" in sys.modules else ""
                print("\a", PROMPT, "" if typed.endswith("\n") else typed, sep="", end="", flush=True)

    def hint(self, text: str) -> None:
        """Once."""
        if text not in self._hints:
            self._hints.add(text)
            out.print(f"      {text}", style="dim", soft_wrap=True)

    def _show(self, part: Part, answers: Sequence[str] = ()) -> None:
        if text := part.get("text"):
            self._say("bot", text, "cyan")
        if (image := part.get("image", "")).lower().startswith(("https://", "http://")):
            self._say("bot", f"Picture: {image}", "cyan")
        choices = [
            f"{one['label']}: {one['url']}" if one["url"] else f"[{one['label']}]"
            for one in part.get("buttons", ())
        ]
        if choices := [*choices, *(f"[{answer}]" for answer in answers)]:
            out.print(printable(f"      {'  '.join(choices)}"), style="dim", soft_wrap=True)

    def _say(self, speaker: str, text: str, colour: str) -> None:
        with self._printing:
            if not out.is_terminal:
                print(printable(f"{speaker} › {text}").replace("\n", "\n      "), flush=True)
                return
            grid = Table.grid()
            grid.add_row(
                Text(printable(f"{speaker} › "), style=f"bold {colour}"), Text(printable(text), style=colour)
            )
            out.print(grid, "")

    def _prompted(self) -> Iterator[str]:
        with suppress(ImportError):
            import readline  # noqa: F401 - gives input() editing and history, where the platform has it
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                self._is_prompting = True
                text = input(PROMPT)
                self._is_prompting = False
                yield text
        print()

    def _echoed(self, lines: Iterable[str]) -> Iterator[str]:
        for text in lines:
            print(printable(PROMPT + text))
            yield text
