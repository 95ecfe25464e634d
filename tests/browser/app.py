"""The page object for the browser tests: one player's actions, and checks of what they see."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, expect

from tests.browser.axe import violations

# From within the page, since only the browser can resolve the made-up host name.
SEND = """async ([method, path, body]) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.status === 204 ? null : response.json();
}"""


class App:
    def __init__(self, page: Page):
        self.page = page
        self.board = page.get_by_role("grid", name="Chessboard")
        self.speech = page.get_by_role("region", name="Kibitz says")
        self.result = page.get_by_role("region", name="Result")
        self.moves = page.get_by_role("region", name="Moves").get_by_role("listitem")
        self.move_field = page.get_by_role("textbox", name="Type a move")
        self.announcement = page.locator("#announcements p").last

    def send(self, method: str, path: str, body: dict | None = None):
        """Calls the server as this player, behind the page's back."""
        if self.page.url == "about:blank":
            self.page.goto("/assets/logo.svg")
        return self.page.evaluate(SEND, [method, path, body])

    def create_game(self, moves: str = "", **options) -> str:
        """Creates a game with these moves played, and returns its page's path."""
        game = self.send("POST", "/api/games", {"opponent": "same_screen", **options})
        address = f"/games/{game['id']}"
        for ply, move in enumerate(moves.split()):
            self.send("POST", f"/api{address}/moves", {"move": move, "ply": ply})
        return address

    def befriend(self, guest: "App", moves: str = "") -> str:
        """Creates a game as White against the guest, and returns its page's path."""
        address = self.create_game(opponent="friend")
        guest.send("POST", f"/api{address}/join")
        for ply, move in enumerate(moves.split()):
            (self, guest)[ply % 2].send("POST", f"/api{address}/moves", {"move": move, "ply": ply})
        return address

    def open_game(self, moves: str = "", **options) -> str:
        address = self.create_game(moves, **options)
        self.page.goto(address)
        expect(self.board).to_be_visible()
        # The greeting comes a frame later, and would follow the answer to an early key.
        expect(self.announcement).to_be_attached()
        return address

    @contextmanager
    def move_held_back(self) -> Iterator[None]:
        """A move made in the block reaches the server only after it."""
        held = []
        self.page.route("**/moves", lambda route: held.append(route))
        yield
        for _ in range(400):
            if held:
                break
            self.page.wait_for_timeout(50)
        assert held, "no move was sent"
        held[0].continue_()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def heading(self, name: str) -> Locator:
        return self.page.get_by_role("heading", name=name)

    def square(self, name: str) -> Locator:
        return self.board.locator(f"[data-square={name}]")

    def center(self, square: str) -> tuple[float, float]:
        box = self.square(square).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, origin: str, target: str, button: str = "left"):
        mouse = self.page.mouse
        mouse.move(*self.center(origin))
        mouse.down(button=button)
        mouse.move(*self.center(target), steps=2)
        mouse.up(button=button)

    def click(self, *squares: str):
        for square in squares:
            self.page.mouse.click(*self.center(square))

    def tap(self, *squares: str):
        for square in squares:
            self.square(square).tap()

    def swipe(self, origin: str, target: str):
        """Drags with a finger, for which Playwright has no call of its own."""
        session = self.page.context.new_cdp_session(self.page)
        start, end = ({"x": x, "y": y} for x, y in (self.center(origin), self.center(target)))
        for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, keys: str):
        for key in keys.split():
            self.page.keyboard.press(key)

    def type_move(self, text: str):
        self.move_field.fill(text)
        self.move_field.press("Enter")

    def expect_piece(self, square: str, piece: str):
        """Checks both the square's label and its drawing. `piece` is like "white rook"."""
        side, name = piece.split()
        drawing = side[0] + ("n" if name == "knight" else name[0])
        expect(self.board.get_by_role("button", name=f"{square}, {piece}")).to_be_visible()
        drawn = self.page.locator(f"[data-piece={drawing}][data-square={square}]")
        expect(drawn).to_be_visible()

    def expect_empty(self, square: str):
        expect(self.square(square)).to_have_accessible_name(f"{square}, empty")
        expect(self.page.locator(f"[data-piece][data-square={square}]")).to_have_count(0)

    def expect_moves(self, count: int):
        expect(self.moves).to_have_count(count)

    def audit(self, once_visible: Locator):
        """Checks the page with axe-core, in both the light and the dark theme."""
        expect(once_visible).to_be_visible()
        assert violations(self.page) == []

    def ring(self, square: str) -> Locator:
        return self.page.locator(f"[data-ring={square}]")

    def arrow(self, tail: str, head: str) -> Locator:
        return self.page.locator(f"[data-arrow={tail}{head}]")
