PREFIX ?= /usr/local
# Options for the benchmarks, such as: make bench ARGS="--workloads feed --sizes 100 1000"
ARGS ?=

FLAGS = --traits HarfBuzz -Xswiftc -warnings-as-errors
RELEASE = swift build -c release --static-swift-stdlib $(FLAGS)
TOOL = .build/release/pantograph
EXAMPLE = Docs/Examples/SignIn.json
APP = Docs/Examples/Recipes
PAGE = Sources/LayoutReports/HTML/Page
PYTHON = .build/python
ARCHIVE = pantograph-$(shell $(TOOL) --version | cut -d ' ' -f 2)-linux-$(shell uname -m)

# The commit of each release. What its manual shows must keep working.
RELEASES = f01ab9b b1c29c1

.PHONY: build demo test page-test lint compatibility reference bench install dist libraries

build: libraries
	$(RELEASE) --product pantograph

libraries:
	@.ci/packages libglpk-dev libharfbuzz-dev zlib1g-dev pkg-config

# An app that is written in code. Then a scene: what breaks, the plan, and the proof. Both are meant to fail, with status 1.
demo: build
	@printf '\n$$ pantograph check $(APP) --html .build/recipes.html\n'
	@$(TOOL) check $(APP) --html .build/recipes.html || [ $$? = 1 ]
	@printf '\n$$ pantograph check $(EXAMPLE)\n'
	@$(TOOL) check $(EXAMPLE) || [ $$? = 1 ]
	@printf '\n$$ pantograph plan $(EXAMPLE) --same-design --output .build/plan.json --html .build/demo.html\n'
	@$(TOOL) plan $(EXAMPLE) --same-design --output .build/plan.json --html .build/demo.html
	@printf '\n$$ pantograph check $(EXAMPLE) --plan .build/plan.json\n'
	@$(TOOL) check $(EXAMPLE) --plan .build/plan.json
	@printf '\nOpen .build/recipes.html and .build/demo.html to see each phone. The tool is $(TOOL).\n'

test: libraries
	@.ci/packages git glpk-utils fonts-dejavu-core
	swift test $(FLAGS)

# The report's script, in a real browser.
page-test: build
	@.ci/packages chromium git python3 fonts-dejavu-core
	python3 Tests/Scripts/Page/test_page.py $(TOOL)

lint: $(PYTHON)/ready
	swift format lint --strict --recursive --parallel Package.swift Sources Tests Benchmarks Docs
	$(PYTHON)/bin/python Tests/Scripts/package_plan.py
	(echo 'const {document, innerHeight, DOMPoint, IntersectionObserver, Option} = globalThis;'; \
		cd $(PAGE) && cat common.js picture.js scene.js filter.js) >.build/page.js
	$(PYTHON)/bin/deno lint --quiet --rules-include=no-undef,eqeqeq .build/page.js
	$(PYTHON)/bin/deno fmt --quiet --check --line-width 110 $(PAGE)
	Tests/Scripts/lint-workflow.sh
	$(PYTHON)/bin/ruff check .
	$(PYTHON)/bin/ruff format --check .
	$(PYTHON)/bin/mypy --strict Benchmarks/Driver Sources/TextMetrics/Fitting

compatibility: build
	Tests/Scripts/outside-package.sh $(RELEASES)

# Docs/Reference.md is made from the code.
reference: libraries
	PANTOGRAPH_WRITES_REFERENCE=1 swift test $(FLAGS) --filter ReferenceTests

bench: build $(PYTHON)/ready
	$(RELEASE) --product pantograph-bench
	$(PYTHON)/bin/python Benchmarks/Driver/bench.py $(ARGS)

install: build
	root="$(DESTDIR)$(PREFIX)"; case "$$root" in "~"*) root="$$HOME$${root#?}" ;; esac; \
	mkdir -p "$$root/bin" && cd "$$root" && \
	mkdir -p share/bash-completion/completions share/zsh/site-functions share/fish/vendor_completions.d && \
	install -s -m 755 "$(CURDIR)/$(TOOL)" bin/pantograph && \
	bin/pantograph completions bash >share/bash-completion/completions/pantograph && \
	bin/pantograph completions zsh >share/zsh/site-functions/_pantograph && \
	bin/pantograph completions fish >share/fish/vendor_completions.d/pantograph.fish

# Swift's runtime is linked in. GLPK, HarfBuzz and zlib stay the system's shared libraries.
dist: build
	rm -rf .build/dist
	$(MAKE) install DESTDIR= PREFIX=.build/dist/$(ARCHIVE)
	cp -R README.md Docs .build/dist/$(ARCHIVE)
	tar -C .build/dist -czf .build/dist/$(ARCHIVE).tar.gz $(ARCHIVE)
	@echo "Wrote .build/dist/$(ARCHIVE).tar.gz. It needs the packages libglpk40, libharfbuzz0b and zlib1g, and no Swift."

$(PYTHON)/ready: .ci/requirements.txt
	@python3 -c 'import ensurepip' 2>/dev/null || .ci/packages python3 python3-venv
	python3 -m venv $(PYTHON)
	$(PYTHON)/bin/pip install --quiet --disable-pip-version-check -r .ci/requirements.txt
	touch $@
