// One picture with its marks, and the box that tells about a view.
const inspector = byId("inspector");
const shownRules = 16;
let clipCount = 0, chosen = null;

// A drawing is a list of templates, each followed by the numbers that go between its words.
function drawing(data, panel) {
  const numbers = data.texts[panel.drawing].split(" ");
  let markup = "";
  for (let next = 0; next < numbers.length;) {
    data.templates[numbers[next++]].forEach((word, place) => {
      markup += place ? numbers[next++] + word : word;
    });
  }
  const holder = make("div");
  holder.innerHTML = markup;
  for (const clip of holder.querySelectorAll("clipPath")) {
    clip.id = `clip${clipCount++}`;
    clip.nextElementSibling.setAttribute("clip-path", `url(#${clip.id})`);
  }
  return holder.firstElementChild;
}

class Picture {
  constructor(data, panel, marks) {
    this.data = data;
    this.panel = panel;
    this.svg = drawing(data, panel);
    this.width = Number(this.svg.getAttribute("width"));
    this.height = Number(this.svg.getAttribute("height"));
    this.views = rows(data.texts[panel.frames], 8).map(
      ([entry, x, y, width, height, left, top, font]) => ({ entry, x, y, width, height, left, top, font }),
    );
    this.place = 0;
    this.svg.classList.add("picture");
    this.svg.style.setProperty("--width", `${this.width}px`);
    this.svg.style.setProperty("--ratio", this.width / this.height);
    this.svg.setAttribute("aria-hidden", true);
    // The drawing is cut off at the picture's edges, and a fault's number is not.
    const content = shape("svg", { width: this.width, height: this.height }, ...this.svg.childNodes);
    this.svg.append(content);
    content.append(shape(
      "g",
      { class: "zoomed" },
      ...rows(data.texts[panel.zoomed], 4).map(
        ([x, y, width, height]) => shape("rect", { x, y, width, height }),
      ),
    ));
    const moved = panel.moved.map((entry) => this.find(entry));
    this.svg.append(...moved.map((view) => shape("rect", { ...this.box(view), class: "mark moved" })));
    this.mark(marks);
  }

  // Lets the pointer and the keyboard choose its views.
  explore(label) {
    this.svg.removeAttribute("aria-hidden");
    this.svg.setAttribute("tabindex", 0);
    this.svg.setAttribute("role", "img");
    this.svg.setAttribute("aria-label", `${label}. The arrow keys step through its views.`);
    this.svg.onpointermove = (event) => this.inspect(this.viewAt(event));
    this.svg.onpointerleave = this.svg.onblur = dismiss;
    this.svg.onfocus = () => this.svg.matches(":focus-visible") && this.step(0);
    this.svg.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      this.step(step);
    };
  }

  find(entry) {
    return this.views.find((view) => view.entry === entry);
  }

  // The part of a view that is in the picture, or a sliver at the edge that it lies beyond.
  box(view) {
    const x = clamp(view.x, 0, this.width - 3), y = clamp(view.y, 0, this.height - 3);
    return {
      x,
      y,
      width: Math.max(3, Math.min(view.x + view.width, this.width) - x),
      height: Math.max(3, Math.min(view.y + view.height, this.height) - y),
    };
  }

  mark(faults) {
    const marks = [], badges = [], spots = [];
    faults.forEach((fault) => {
      const boxes = fault.views.map((entry) => this.find(entry)).filter(Boolean).map((view) =>
        this.box(view)
      );
      boxes.forEach((box, place) =>
        marks.push(shape("rect", { ...box, class: `mark ${fault.severity}${place ? " other" : ""}` }))
      );
      if (!boxes.length) return;
      const { x, y } = this.spot(boxes[0], spots);
      spots.push({ x, y });
      badges.push(
        shape(
          "g",
          { transform: `translate(${x} ${y})`, class: fault.severity },
          shape(
            "g",
            { class: "badge" },
            shape("circle", { r: 7 }),
            shape("text", { y: 3.5 }, fault.number || "•"),
          ),
        ),
      );
    });
    this.svg.append(...marks.reverse(), ...badges);
  }

  // Where a fault's number goes: the place nearest to its view's corner that covers no words and no other number.
  spot(box, taken) {
    const reach = 14, words = this.views.filter((view) => view.font);
    const within = (length, low, high) =>
      Math.max(0, Math.min(length + reach, high) - Math.max(length - reach, low));
    const steps = (
      start,
      length,
    ) => [
      start,
      ...[-1, 1].flatMap((way) => [1, 2, 3, 4].map((step) => start + way * step * 30)),
      start + length + 16,
    ];
    let best;
    for (const left of steps(box.x, box.width)) {
      for (const top of steps(box.y - 16, box.height + 16)) {
        const x = clamp(left, 0, this.width), y = clamp(top, 0, this.height);
        let cost = Math.hypot(x - box.x, y - box.y);
        for (const view of words) {
          cost += within(x, view.x, view.x + view.width) * within(y, view.y, view.y + view.height);
        }
        cost += 10000 * taken.filter((spot) => Math.hypot(spot.x - x, spot.y - y) < 2 * reach).length;
        if (!best || cost < best.cost) best = { x, y, cost };
      }
    }
    return best;
  }

  // The smallest view under the pointer, and of equals the one in front.
  viewAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY)
      .matrixTransform(this.svg.getScreenCTM().inverse());
    let best;
    for (const view of this.views.slice(0, this.panel.drawn)) {
      if (x < view.x || y < view.y || x > view.x + view.width || y > view.y + view.height) continue;
      if (!best || view.width * view.height <= best.width * best.height) best = view;
    }
    return best;
  }

  step(count) {
    this.place = (this.place + count + this.views.length) % this.views.length || 0;
    this.inspect(this.views[this.place]);
    chosen?.outline.scrollIntoView({ block: "nearest" });
  }

  outline(view, message) {
    dismiss();
    if (!view) return;
    chosen = { view, message, picture: this, outline: shape("rect", { ...this.box(view), class: "chosen" }) };
    this.svg.append(chosen.outline);
  }

  inspect(view, message) {
    if (view && chosen?.view === view && chosen.message === message && !inspector.hidden) return;
    this.outline(view, message);
    if (!view) return;
    const [id, title, kind, line, placement] = this.data.views[view.entry];
    const facts = [kind, id !== title && id, line && `line ${line}`].filter(Boolean).join(" · ");
    const font = view.font ? `, font ${view.font}` : "";
    const frame = `x ${view.left}, y ${view.top}, width ${view.width}, height ${view.height}`;
    inspector.replaceChildren(
      make("b", "", title),
      " ",
      make("small", "", facts),
      make("p", "", frame + font),
      make("p", "", placement),
      make("ul", "", ...this.rules(view)),
    );
    if (message) inspector.prepend(make("p", "message", message));
    inspector.hidden = false;
    placeInspector();
  }

  rules(view) {
    this.constraints ??= rows(this.data.texts[this.panel.constraints], 3);
    const own = this.constraints.filter(([rule]) => this.data.rules[rule].includes(view.entry, 2))
      .sort((one, other) => other[2] - one[2]);
    const items = own.slice(0, shownRules).map(([rule, constant, state]) => {
      const [equation, designed] = this.data.rules[rule];
      const scaled = Math.abs(constant - designed) > 0.006 ? ` → ${constant}` : "";
      return make(
        "li",
        ["", "warning", "error"][state],
        equation,
        make("small", "", scaled),
        ["", " (gives way)", " (broken)"][state],
      );
    });
    const more = own.length - shownRules;
    if (more > 0) items.push(make("li", "", `… and ${more} more`));
    return items;
  }
}

function dismiss() {
  chosen?.outline.remove();
  chosen = null;
  inspector.hidden = true;
}

// Beside the picture, level with the view.
function placeInspector() {
  if (inspector.hidden) return;
  const picture = chosen.picture.svg.getBoundingClientRect();
  inspector.style.left = 0;
  const { width, height } = inspector.getBoundingClientRect();
  const room = document.documentElement.clientWidth - width - 8;
  const left = picture.right + 8 <= room ? picture.right + 8 : picture.left - width - 8;
  inspector.style.left = `${clamp(left, 8, room)}px`;
  const { top } = chosen.outline.getBoundingClientRect();
  inspector.style.top = `${clamp(top, 8, innerHeight - height - 8)}px`;
}
