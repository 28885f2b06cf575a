"""Plays the web page as a pupil would, with real mouse, touch and key events."""


class Pupil:
    def __init__(self, page):
        self.page = page

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self

    def reads(self, *ids):
        return " | ".join(self.page.inner_text(f"#{name}") for name in ids)

    def words(self, which=""):
        """The rows of the list, without their ticks."""
        return self.page.locator(f"#words li{which}").evaluate_all(
            """rows => rows.map(row =>
                [...row.querySelectorAll("bdi")].map(part => part.innerText).join(" ").trim())"""
        )

    def choose(self, label, option):
        self.page.get_by_label(label, exact=True).and_(self.page.locator("select")).select_option(
            label=option
        )
        return self

    def marks(self, layer):
        return self.page.locator(f"#{layer}-marks rect").count()

    def words_in_view(self):
        """Those that show whole, in the order that they are seen."""
        return self.page.locator("#words li").evaluate_all(
            """rows => {
                const box = part => part.getBoundingClientRect(), panel = box(byId("panel"));
                return rows
                    .filter(row => box(row).top >= panel.top && box(row).bottom <= panel.bottom)
                    .sort((a, b) => box(a).top - box(b).top || box(a).left - box(b).left)
                    .map(row => row.querySelector(".prompt").innerText);
            }"""
        )

    def focus(self):
        """The name of what has the focus, which must have a ring round it."""
        name, ring = self.page.evaluate(
            """[document.activeElement.ariaLabel ?? document.activeElement.id,
                getComputedStyle(document.activeElement).outlineStyle]"""
        )
        assert ring == "solid", name
        return name

    def cell(self, cell):
        return self.page.locator(f"#grid tr:nth-child({cell[0] + 1}) td:nth-child({cell[1] + 1})")

    def centre(self, cell):
        box = self.cell(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, first, last):
        self.page.mouse.move(*self.centre(first))
        self.page.mouse.down()
        x, y = self.centre(last)
        self.page.mouse.move(x + 4, y - 3, steps=2)
        self.page.mouse.up()

    def click(self, *ends):
        for end in ends:
            self.page.mouse.click(*self.centre(end))

    def tap(self, *ends):
        for end in ends:
            self.cell(end).tap()

    def wait_for_drawing(self):
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def swipe(self, first, last):
        self.slide(self.centre(first), self.centre(last))

    def slide(self, start, end):
        # Playwright's own touchscreen can only tap.
        screen = self.page.context.new_cdp_session(self.page)
        (x, y), (end_x, end_y) = start, end
        for kind, points in [
            ("touchStart", [{"x": x, "y": y}]),
            ("touchMove", [{"x": (x + end_x) / 2, "y": (y + end_y) / 2}]),
            ("touchMove", [{"x": end_x, "y": end_y}]),
            ("touchEnd", []),
        ]:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.detach()

    def key_in(self, *ends):
        for row, col in ends:
            label = self.page.locator(":focus").get_attribute("aria-label")
            here = [int(part.split()[1]) - 1 for part in label.split(", ")[1:]]
            down, right = row - here[0], col - here[1]
            keys = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
            for key in keys:
                self.page.keyboard.press(f"Arrow{key}")
            self.page.keyboard.press("Enter")

    def fonts(self, selector):
        """What really draws the text of the first match: "carried" is the page's own."""
        self.page.evaluate("document.fonts.ready")
        tools = self.page.context.new_cdp_session(self.page)
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        tools.send("CSS.enable")
        node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        return ["carried" if font["isCustomFont"] else font["familyName"] for font in fonts]
