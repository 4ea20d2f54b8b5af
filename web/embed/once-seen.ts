/** What is scrolled past in less time was not read. */
const GLANCE_MS = 1000;
/** Often enough to catch a point that is several screens high. */
const THRESHOLDS = Array.from({ length: 21 }, (_, step) => step / 20);

/** Calls `then` when each point of a box has been on screen for a moment, in any order. */
export function onceSeen(box: Element, then: () => void): void {
  const unseen = new Set(box.querySelectorAll("[part~=point]"));
  const timers = new Map<Element, number>();
  const observer = new IntersectionObserver((entries) => entries.forEach(watch), {
    threshold: THRESHOLDS,
  });

  function watch({ target, intersectionRect, boundingClientRect }: IntersectionObserverEntry) {
    const enough = Math.min(boundingClientRect.height * 0.9, innerHeight / 2);
    if (intersectionRect.height <= enough) {
      clearTimeout(timers.get(target));
      timers.delete(target);
    } else if (!timers.has(target)) wait(target);
  }

  function wait(point: Element) {
    const count = () => {
      if (document.hidden) return wait(point);
      observer.unobserve(point);
      if (unseen.delete(point) && unseen.size === 0) then();
    };
    timers.set(point, setTimeout(count, GLANCE_MS));
  }

  for (const point of unseen) observer.observe(point);
  if (unseen.size === 0) then();
}
