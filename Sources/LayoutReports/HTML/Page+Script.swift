extension Page {
    /// Reads what `SceneData` wrote. Users' text reaches the document only as text nodes, or inside markup
    /// that `Markup` escaped.
    static let script = #"""
        "use strict";
        const byId = id => document.getElementById(id);
        const inspector = byId("inspector");
        const scenes = [...document.querySelectorAll(".scene")];
        const shownFaults = 3, shownRules = 16;
        let clipCount = 0, chosen = null;

        function make(tag, className, ...children) {
          const node = document.createElement(tag);
          if (className) node.className = className;
          node.append(...children);
          return node;
        }

        function shape(tag, attributes, ...children) {
          const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
          for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
          node.append(...children);
          return node;
        }

        const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
        const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

        // Cuts a string of numbers into rows.
        function rows(text, length) {
          const numbers = text ? text.split(" ").map(Number) : [];
          return Array.from({length: numbers.length / length}, (_, row) =>
            numbers.slice(row * length, (row + 1) * length));
        }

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
          constructor(data, panel, label) {
            this.data = data;
            this.panel = panel;
            this.svg = drawing(data, panel);
            this.width = Number(this.svg.getAttribute("width"));
            this.height = Number(this.svg.getAttribute("height"));
            this.views = rows(data.texts[panel.frames], 8).map(
              ([entry, x, y, width, height, left, top, font]) =>
                ({entry, x, y, width, height, left, top, font}));
            this.place = 0;
            this.svg.classList.add("picture");
            this.svg.style.setProperty("--width", `${this.width}px`);
            this.svg.setAttribute("tabindex", 0);
            this.svg.setAttribute("role", "img");
            this.svg.setAttribute("aria-label", `${label}. The arrow keys step through its views.`);
            this.mark(panel.faults ?? []);
            this.svg.onpointermove = event => this.inspect(this.viewAt(event));
            this.svg.onpointerleave = this.svg.onblur = dismiss;
            this.svg.onfocus = () => this.svg.matches(":focus-visible") && this.step(0);
            this.svg.onkeydown = event => {
              const step = {ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1}[event.key];
              if (!step) return;
              event.preventDefault();
              this.step(step);
            };
          }

          find(entry) { return this.views.find(view => view.entry === entry); }

          // The part of a view that is in the picture, or a sliver at the edge that it lies beyond.
          box(view) {
            const x = clamp(view.x, 0, this.width - 3), y = clamp(view.y, 0, this.height - 3);
            return {x, y, width: Math.max(3, Math.min(view.x + view.width, this.width) - x),
              height: Math.max(3, Math.min(view.y + view.height, this.height) - y)};
          }

          mark(faults) {
            const marks = [], badges = [], spots = [];
            faults.forEach((fault, index) => {
              const boxes = fault.views.map(entry => this.box(this.find(entry)));
              boxes.forEach((box, place) =>
                marks.push(shape("rect", {...box, class: `mark ${fault.severity}${place ? " other" : ""}`})));
              if (!boxes.length) return;
              let x = clamp(boxes[0].x - 6, 16, this.width - 16);
              let y = clamp(boxes[0].y - 10, 16, this.height - 16);
              while (spots.some(spot => Math.hypot(spot.x - x, spot.y - y) < 28)) {
                x += 30;
                if (x > this.width - 14) [x, y] = [16, y + (boxes[0].y > this.height / 2 ? -30 : 30)];
              }
              spots.push({x, y});
              badges.push(shape("g", {transform: `translate(${x} ${y})`, class: fault.severity},
                shape("g", {class: "badge"}, shape("circle", {r: 7}), shape("text", {y: 3.5}, index + 1))));
            });
            this.svg.append(...marks.reverse(), ...badges);
          }

          // The smallest view under the pointer, and of equals the one in front.
          viewAt(event) {
            const {x, y} = new DOMPoint(event.clientX, event.clientY)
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
          }

          inspect(view, message) {
            if (view && chosen?.view === view && chosen.message === message) return;
            dismiss();
            if (!view) return;
            const outline = shape("rect", {...this.box(view), class: "chosen"});
            chosen = {view, message, outline, picture: this};
            this.svg.append(chosen.outline);
            const [id, title, kind, line, placement] = this.data.views[view.entry];
            const facts = [kind, id !== title && id, line && `line ${line}`].filter(Boolean).join(" · ");
            const font = view.font ? `, font ${view.font}` : "";
            const frame = `x ${view.left}, y ${view.top}, width ${view.width}, height ${view.height}`;
            inspector.replaceChildren(make("b", "", title), " ", make("small", "", facts),
              make("p", "", frame + font), make("p", "", placement), make("ul", "", ...this.rules(view)));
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
              return make("li", ["", "warning", "error"][state], equation,
                make("small", "", scaled), ["", " (gives way)", " (broken)"][state]);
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
          if (!chosen) return;
          const picture = chosen.picture.svg.getBoundingClientRect();
          inspector.style.left = 0;
          const {width, height} = inspector.getBoundingClientRect();
          const room = document.documentElement.clientWidth - width - 8;
          const left = picture.right + 8 <= room ? picture.right + 8 : picture.left - width - 8;
          inspector.style.left = `${clamp(left, 8, room)}px`;
          const {top} = chosen.outline.getBoundingClientRect();
          inspector.style.top = `${clamp(top, 8, innerHeight - height - 8)}px`;
        }

        function verdict(panel) {
          if (!panel.faults) return "";
          if (panel.errors) return make("span", "error", counted(panel.errors, "error"));
          if (panel.warnings) return make("span", "warning", counted(panel.warnings, "warning"));
          return make("span", "pass", "no faults");
        }

        function faultList(data, panel, picture) {
          const items = (panel.faults ?? []).map((fault, index) => {
            const message = data.texts[fault.message];
            const item = make("li", fault.severity, make("i", "", index + 1), make("b", "", fault.kind),
              make("small", "", fault.line ? ` line ${fault.line}` : ""), make("p", "", message));
            item.tabIndex = 0;
            item.onpointerenter = item.onfocus = () =>
              picture?.inspect(picture.find(fault.views[0]), message);
            item.onpointerleave = item.onblur = dismiss;
            return item;
          });
          const rest = items.splice(shownFaults);
          const parts = panel.omissions.map(words => make("p", "omission", words));
          if (rest.length) {
            const summary = make("summary", "", `${rest.length} more`);
            parts.unshift(make("details", "", summary, make("ol", "", ...rest)));
          }
          if (items.length) parts.unshift(make("ol", "", ...items));
          return make("div", "faults", ...parts);
        }

        function card(data, screen) {
          const panels = make("div", "panels");
          for (const panel of screen.panels) {
            const label = `${screen.name} ${panel.title}`;
            const picture = "drawing" in panel ? new Picture(data, panel, label) : null;
            const colon = panel.title && panel.faults ? ": " : "";
            const caption = make("figcaption", "", panel.title, colon, verdict(panel));
            panels.append(make("figure", "", caption, picture?.svg ?? "", faultList(data, panel, picture)));
          }
          const heading = make("h3", "", screen.name, make("small", "", screen.size));
          const node = make("article", "card", heading, panels);
          node.classList.toggle("fails", screen.fails);
          node.classList.toggle("baseline", screen.baseline);
          node.dataset.device = heading.title = screen.device;
          return node;
        }

        function build(scene) {
          if (scene.classList.contains("built")) return;
          const data = JSON.parse(scene.querySelector("script").textContent);
          scene.append(make("div", "cards", ...data.cards.map(screen => card(data, screen))));
          if (data.notes.length) {
            scene.append(make("details", "notes", make("summary", "", "What was estimated"),
              make("ul", "", ...data.notes.map(note => make("li", "", note)))));
          }
          scene.classList.add("built");
        }

        function filter() {
          const onlyFailing = byId("failing").checked, words = byId("search").value.toLowerCase();
          const entries = document.querySelectorAll("#contents li");
          document.body.classList.toggle("failing-only", onlyFailing);
          scenes.forEach((scene, index) => {
            const names = [...scene.firstElementChild.querySelectorAll("b, small")];
            scene.hidden = (onlyFailing && !scene.classList.contains("fails"))
              || !names.some(name => name.textContent.toLowerCase().includes(words));
            if (entries[index]) entries[index].hidden = scene.hidden;
          });
          byId("empty").hidden = !scenes.length || scenes.some(scene => !scene.hidden);
          dismiss();
        }

        const watcher = new IntersectionObserver(
          entries => entries.forEach(entry => entry.isIntersecting && build(entry.target)),
          {rootMargin: "0px 0px 600px"});
        scenes.slice(0, 1).forEach(build);
        scenes.forEach(scene => watcher.observe(scene));
        byId("failing").onchange = byId("search").oninput = filter;
        byId("zoom").onchange = () =>
          document.documentElement.style.setProperty("--zoom", byId("zoom").value);
        addEventListener("pageshow", () => { byId("zoom").onchange(); filter(); });
        addEventListener("beforeprint", () => scenes.filter(scene => !scene.hidden).forEach(build));
        addEventListener("keydown", event => { if (event.key === "Escape") dismiss(); });
        addEventListener("scroll", placeInspector);
        """#
}
