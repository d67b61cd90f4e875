"""Every page once, second taps and storage, in Firefox and in WebKit: `make test-browsers`.

Playwright cannot drive Debian's builds.
"""

import shutil
from functools import partial
from threading import Event, Thread

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests import browsers
from tests.e2e.visitors import FILL_STORAGE
from urnest.site.serve import Handler, Server

pytestmark = pytest.mark.other_browsers

# Each page's link, the buttons to press, and what the advice then says.
GAMES = [
    ("index.html#v=1&jokers=0", ["Draw", "Draw", "Undo", "Stop"], "You stopped"),
    ("risk.html#v=1&seed=1", ["Deal 3", "Trade in", "Deal one"], "No set yet"),
    ("urn.html#v=1&seed=4", ["Draw ten", "Reveal"], "It held 34"),
    ("marbles.html#v=1", ["Draw 100", "Reveal"], "Solved"),
    ("deck.html#v=1", ["Use a full deck list", "Deal a hand"], "By card 8"),
    ("game.html#v=1", ["Incan Gold", "Draw", "Stop"], "You stopped"),
]

# Neither driver has a finger. These are the events of two taps on iOS, where each counts as a first click.
DOUBLE_TAP = """
    const {x, y} = arguments[0].getBoundingClientRect();
    for (const drift of [4, 12]) {
        const tap = {bubbles: true, cancelable: true, clientX: x + drift, clientY: y + drift, pointerType: 'touch'};
        arguments[0].dispatchEvent(new PointerEvent('pointerdown', tap));
        arguments[0].dispatchEvent(new MouseEvent('click', {...tap, detail: 1}));
    }
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(browsers.geckodriver()))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    )


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        yield started


def sees(driver, selector, text):
    WebDriverWait(driver, 90).until(lambda _: text in driver.find_element(By.CSS_SELECTOR, selector).text)


def ready(driver):
    WebDriverWait(driver, 90).until(lambda _: driver.find_elements(By.CSS_SELECTOR, "[data-state=ready]"))


def press(driver, *labels):
    for label in labels:
        # A fold that has just opened hides its controls until it has caught up.
        WebDriverWait(driver, 90).until_not(lambda _: driver.find_elements(By.CSS_SELECTOR, "[open] [data-behind]"))
        control = driver.find_element(By.XPATH, f'(//button | //summary)[normalize-space() = "{label}"]')
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()
        ready(driver)


@pytest.mark.parametrize(("link", "buttons", "advice"), GAMES)
def test_a_page_plays_and_simulates(driver, site, link, buttons, advice):
    driver.get(site + link)
    ready(driver)
    press(driver, *buttons)
    sees(driver, "#advice", advice)
    press(driver, "Why", "Check by simulation", "Simulate")
    sees(driver, "#simulation", "Finished")
    assert "They agree" in driver.find_element(By.ID, "simulation").text
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_the_browser_is_not_called_too_old(driver, site):
    visit(driver, site + "puzzles.html")
    driver.execute_script("document.body.dataset.python = 'loading'")
    assert not driver.find_element(By.ID, "too-old").is_displayed()


class SlowHost(Handler):
    def do_GET(self):
        if self.path.endswith("pyodide.asm.wasm"):
            self.server.python_may_come.wait()
        super().do_GET()


@pytest.fixture
def slow_host(site_folder):
    with Server(("127.0.0.1", 0), partial(SlowHost, directory=site_folder)) as host:
        host.python_may_come = Event()
        Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.python_may_come.set()
        host.shutdown()


@pytest.mark.parametrize(("page", "move"), [("index", "Draw"), ("risk", "Deal 3"), ("urn", "Draw ten")])
def test_a_first_move_is_answered_before_python_comes_and_is_kept(driver, slow_host, page, move):
    driver.get(f"http://127.0.0.1:{slow_host.server_port}/{page}.html")
    button = driver.find_element(By.XPATH, f'//button[normalize-space() = "{move}"]')
    WebDriverWait(driver, 30).until(lambda _: button.is_enabled())
    button.click()
    WebDriverWait(driver, 30).until(lambda _: "drawn=" in driver.current_url)
    assert driver.find_elements(By.CSS_SELECTOR, "[data-state=loading]")
    link, table = driver.current_url, texts(driver, "#felt")
    slow_host.python_may_come.set()
    ready(driver)
    assert (driver.current_url, texts(driver, "#felt")) == (link, table)
    press(driver, "Undo")
    assert texts(driver, "#felt .card, #balls .ball") == []


def visit(driver, link):
    driver.get("about:blank")
    driver.get(link)
    ready(driver)


def find(driver, selector):
    element = driver.find_element(By.CSS_SELECTOR, selector)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
    return element


def texts(driver, selector):
    return [element.get_attribute("textContent") for element in driver.find_elements(By.CSS_SELECTOR, selector)]


def double_click(driver, selector):
    webdriver.ActionChains(driver, duration=0).double_click(find(driver, selector)).perform()
    ready(driver)


def double_tap(driver, selector):
    driver.execute_script(DOUBLE_TAP, find(driver, selector))
    ready(driver)


@pytest.mark.parametrize("twice", [double_click, double_tap])
def test_a_second_tap_counts_on_a_button_but_not_on_a_fold(driver, site, twice):
    visit(driver, site + "index.html#v=1&jokers=0")
    twice(driver, "#do-draw")
    assert len(texts(driver, ".card")) == 2
    webdriver.ActionChains(driver).pause(0.6).perform()
    twice(driver, "#fold-share > summary")
    assert find(driver, "#share").is_displayed()


def test_typing_a_name_in_a_picker_adds_one_card(driver, site):
    visit(driver, site + "deck.html#v=1&cards=Swamp:4,Sorin:4,Solemn:4,Forest:20&goal=need:1:Forest")
    driver.execute_script("arguments[0].focus()", find(driver, "select[data-picker]"))
    webdriver.ActionChains(driver).send_keys("s").pause(0.2).send_keys("o").pause(0.2).send_keys("l").perform()
    WebDriverWait(driver, 10).until(lambda _: len(texts(driver, "button.tag")) > 1)
    assert texts(driver, "button.tag") == ["Forest ×", "Solemn ×"]


def save(driver, name):
    box = find(driver, "#field-name")
    box.send_keys(Keys.CONTROL, "a")
    box.send_keys(name)
    ready(driver)
    find(driver, "#do-save").click()
    ready(driver)


def test_full_storage_refuses_a_save_and_keeps_what_was_saved(driver, site):
    visit(driver, site + "deck.html#v=1")
    save(driver, "Kept")
    driver.execute_script(FILL_STORAGE)
    save(driver, "Lost")
    sees(driver, "#notice", "storage is full")
    driver.execute_script("localStorage.removeItem('filler')")
    assert texts(driver, "#saved-decks [id^=saved]") == ["Kept"]
    driver.refresh()
    ready(driver)
    assert texts(driver, "#saved-decks [id^=saved]") == ["Kept"]


def test_storage_brings_back_a_page_and_its_simulation_after_a_reload(driver, site):
    visit(driver, site + "deck.html#v=1&cards=Swamp:4,Forest:20&goal=need:1:Swamp")
    press(driver, "Check by simulation", "Simulate")
    sees(driver, "#simulation", "Finished")
    link, results = driver.current_url, texts(driver, "#simulation")
    find(driver, "#go-risk").click()
    ready(driver)
    driver.refresh()
    ready(driver)
    find(driver, "#go-deck").click()
    ready(driver)
    assert (driver.current_url, texts(driver, "#simulation")) == (link, results)
