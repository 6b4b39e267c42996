// The browser scrolls before a script has filled the page, so the page finds its place itself.

const TAKING_OVER = ['wheel', 'pointerdown', 'keydown', 'hashchange'];

/** Notes, in the history entry, how far the window is past the nearest landmark. @param {string} landmarks */
function remember(landmarks) {
  const mark = [...document.querySelectorAll(landmarks)].findLast(
    (element) => element.getBoundingClientRect().top < innerHeight / 2,
  );
  history.replaceState(
    { id: mark?.id, past: mark ? -mark.getBoundingClientRect().top : scrollY },
    '',
  );
}

/**
 * Goes to where the visitor was before a reload, or else to the address's fragment, and stays there
 * while the page grows, until the visitor takes over.
 * @param {string} landmarks selects the elements, with ids, that a place is measured from
 * @param {Promise<unknown>} filled settles when the page has all of its content
 */
export async function holdPlace(landmarks, filled) {
  const saved = /** @type {{ id?: string, past: number } | null} */ (history.state);
  function go() {
    if (saved) {
      const mark = saved.id ? document.getElementById(saved.id) : null;
      scrollTo(0, saved.past + (mark ? scrollY + mark.getBoundingClientRect().top : 0));
    } else {
      const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get('id');
      if (id) document.getElementById(id)?.scrollIntoView();
    }
  }

  const growth = new ResizeObserver(go);
  growth.observe(document.body);
  await new Promise((release) => {
    for (const type of TAKING_OVER) addEventListener(type, release, { once: true, passive: true });
    // Charts take their sizes a frame after they are added.
    const afterLayout = () => requestAnimationFrame(() => requestAnimationFrame(release));
    filled.then(afterLayout, afterLayout);
  });
  growth.disconnect();
  addEventListener('scrollend', () => remember(landmarks));
}
