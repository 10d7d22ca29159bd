// A scene's cards, one for each screen, and its tile in the summary.
function verdict(panel) {
  if (!panel.faults) return "";
  if (panel.errors) return make("span", "error", counted(panel.errors, "error"));
  if (panel.warnings) return make("span", "warning", counted(panel.warnings, "warning"));
  return make("span", "pass", "no faults");
}

const has = (panel, fault) => panel.faults?.some((shown) => shown.number === fault.number);

// The panels that are wanted, each with the one that shows its case after a change.
const withFollowers = (panels, wants) =>
  panels.filter((panel, index) => wants(panel) || (panel.follows && wants(panels[index - 1])));

// The phones that were checked, the narrowest first.
function bySize(cards) {
  const side = (card, index) => Number(card.size.split(" × ")[index]);
  return cards.filter((card) => card.checked).sort((a, b) =>
    side(a, 0) - side(b, 0) || side(a, 1) - side(b, 1)
  );
}

class Scene {
  constructor(node) {
    this.node = node;
    [this.name, this.file] = ["b", "small"].map((tag) => node.querySelector(tag).textContent);
    this.faults = [...node.querySelectorAll("[data-fault]")].map(
      (item) => ({ item, ...JSON.parse(item.dataset.fault) }),
    );
    this.isRow = node.classList.contains("row");
    this.cards = make("div", "cards");
    this.more = make("button", "more");
    this.more.hidden = true;
    this.more.onclick = () => {
      this.showsAll = !this.showsAll;
      this.draw();
    };
    node.querySelector(".screens").append(this.cards, this.more);
    for (const fault of this.faults) {
      fault.item.onpointerenter = fault.item.onfocus = () => this.point(fault);
      fault.item.onpointerleave = fault.item.onblur = dismiss;
    }
    node.ontoggle = () => this.refresh();
  }

  get data() {
    return this.parsed ??= JSON.parse(this.node.querySelector("script").textContent);
  }

  get shownFaults() {
    return this.faults.filter((fault) => !fault.item.hidden);
  }

  refresh() {
    if (this.node.open) whenNear(this.cards, () => this.draw());
  }

  // The screen on which a fault is shown: the one asked for, or else its worst.
  screen(fault) {
    return this.data.cards.find((card) => card.checked && card.device === (choice.screen || fault.worst));
  }

  // At first a scene shows its baseline and each fault's screen, unless that is nearly all of them.
  draw() {
    const all = this.data.cards, telling = this.shownFaults.map((fault) => this.screen(fault));
    const few = all.filter((card) =>
      card.baseline || card.pairs || card.device === choice.screen || telling.includes(card)
    );
    const isWhole = this.isRow || (!choice.screen && all.length <= Math.max(4, few.length));
    const shown = this.isRow ? bySize(all) : this.showsAll || isWhole ? all : few;
    this.pictures = [];
    this.cards.replaceChildren(...shown.map((card) => this.card(card)));
    this.cards.classList.add("drawn");
    this.more.hidden = isWhole || all.length === few.length;
    this.more.textContent = this.showsAll
      ? "Show fewer screens"
      : `Show ${counted(all.length - few.length, "more screen")}`;
    if (this.notes || !this.data.notes.length) return;
    this.notes = make(
      "details",
      "notes",
      make("summary", "", "What was estimated"),
      make("ul", "", ...this.data.notes.map((note) => make("li", "", note))),
    );
    this.more.after(this.notes);
  }

  card(card) {
    // Before stays beside after, so their scrolling content comes last.
    const panels = withFollowers(card.panels, (panel) => this.wants(panel));
    const own = panels.filter((panel) => !panel.extra);
    const parts = this.isRow
      ? [{ ...own[0], title: "Unscaled" }, { ...own.at(-1), title: "Planned" }]
      : card.pairs
      ? [...panels, ...panels.flatMap((panel) => panel.scrolled)]
      : panels.flatMap((panel) => [panel, ...panel.scrolled]);
    const figures = parts.map((part) => this.figure(card, part));
    const heading = make("h3", "", card.name, make("small", "", card.size));
    const node = make(
      "article",
      "card",
      heading,
      make("div", "panels", ...figures),
      make("p", "facts", card.facts),
    );
    node.classList.toggle("fails", card.fails);
    node.classList.toggle("baseline", card.baseline);
    node.dataset.device = heading.title = card.device;
    return node;
  }

  // The picture of a translation or a stress case is there only for its faults.
  wants(panel) {
    return !panel.extra || this.shownFaults.some((fault) => has(panel, fault));
  }

  marks(panel) {
    return (panel.faults ?? []).filter(({ number }) => !this.faults[number - 1]?.item.hidden);
  }

  figure(card, panel) {
    const marks = this.marks(panel);
    const picture = "drawing" in panel ? new Picture(this.data, panel, marks) : null;
    picture?.explore(`${card.name} ${panel.title}`);
    if (picture) this.pictures.push({ card, picture });
    const status = panel.content || panel.extra ? "" : verdict(panel);
    const items = (panel.content ? [] : marks).map((mark) => {
      const item = make(
        "li",
        mark.severity,
        make("i", "", mark.number || "•"),
        mark.kind,
        make("small", "", mark.amount ? ` ${mark.amount} pt` : ""),
      );
      item.tabIndex = 0;
      item.onpointerenter = item.onfocus = () =>
        picture?.inspect(picture.find(mark.views[0]), this.data.texts[mark.message]);
      item.onpointerleave = item.onblur = dismiss;
      return item;
    });
    const caption = make("figcaption", "", panel.title, panel.title && status ? ": " : "", status);
    caption.title = panel.title;
    return make(
      "figure",
      panel.content ? "content" : panel.extra ? "extra" : "",
      caption,
      make("div", "window", picture?.svg ?? ""),
      make(
        "div",
        "marks",
        make("ol", "", ...items),
        ...panel.omissions.map((words) => make("p", "omission", words)),
      ),
    );
  }

  // Outlines a listed fault's view in the last picture of its screen that has it.
  point(fault) {
    arrive(this.cards);
    const picture = this.pictures?.findLast(
      ({ card, picture }) => card === this.screen(fault) && has(picture.panel, fault),
    )?.picture;
    const mark = picture?.panel.faults.find(({ number }) => number === fault.number);
    picture?.outline(picture.find(mark.views[0]));
  }

  // `faults` are worst first. A change gets the picture before it as well as the one after.
  tile(faults, isChange) {
    const [fault] = faults, thumbnails = make("div", "thumbnails");
    const words = ["b", "small", "p"].map((tag) => fault.item.querySelector(tag).cloneNode(true));
    const more = faults.length > 1 ? make("small", "", `and ${faults.length - 1} more`) : "";
    const heading = make("h3", "", this.name, " ", make("small", "", this.file.split("/").pop()));
    const tile = make(
      "a",
      `tile ${fault.item.className}`,
      thumbnails,
      make("div", "", heading, words[0], " ", words[1], words[2], more),
    );
    tile.href = `#${this.node.id}`;
    tile.title = this.file;
    tile.onclick = () => this.reveal();
    whenNear(thumbnails, () => {
      const panels = this.screen(fault)?.panels.filter((panel) => "drawing" in panel) ?? [];
      const own = panels.findLast((panel) => has(panel, fault));
      const inside = own?.scrolled.find((part) =>
        part.faults.some(
          (mark) => mark.number === fault.number && mark.hidden,
        )
      );
      const changed = withFollowers(
        panels,
        (panel) => own?.extra ? panel.extra && has(panel, fault) : !panel.extra,
      );
      const shown = isChange ? changed : [inside ?? own].filter(Boolean);
      thumbnails.append(
        ...shown.map((panel) =>
          new Picture(
            this.data,
            panel,
            this.marks(panel).filter((mark) => faults.some(({ number }) => number === mark.number)),
          ).svg
        ),
      );
    });
    return tile;
  }

  reveal() {
    const group = this.node.closest(".group");
    if (group) group.open = true;
    this.node.open = true;
    arrive(this.cards);
    this.draw();
  }
}
