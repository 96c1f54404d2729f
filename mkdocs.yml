site_name: Live Award
site_description: One contest problem, several ways to solve it, and a judge that explains your mistake.

# The site must work from file:// and ask nothing of the network. So it has no web fonts and no
# repo_url, and its search is a script of our own.
theme:
  name: material
  font: false
  icon:
    logo: material/podium-gold
  features:
    - content.code.copy
    - content.tabs.link
    - navigation.footer
    - navigation.sections
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
      toggle: {icon: material/weather-sunny, name: Switch to light}
extra:
  generator: false
  # It runs before the theme's script. Unless an address here holds "iframe-worker", the `offline`
  # plugin adds a script from the network.
  polyfills: ["assets/search.js?in-place-of-iframe-worker"]
extra_css: [assets/site.css]
extra_javascript:
  - assets/box.js
  - assets/player.js
  - assets/broadcast.js
  - assets/worker.js
  - assets/live.js
  - assets/drafts.js
  - assets/stepper.js
  - assets/turn.js

plugins:
  - search  # It makes the index, which assets/search.js reads.
  - i18n:
      reconfigure_search: false  # It would drop the Chinese copies of pages that are only in English.
      languages:
        - {locale: en, name: English, default: true}
        - locale: zh
          name: 简体中文
          site_name: 直播获奖
          nav_translations:
            The problem: 题目
            Approaches: 各种做法
            Your program: 你的程序
            Verifying: 验证（英文）
            Reference: 参考（英文）
            For contributors: 参与开发（英文）
  - offline  # After i18n, which joins the two languages' search indexes.
  - markdown-exec:
      ansi: off
  - mkdocstrings:
      handlers:
        python:
          options:
            heading_level: 2
            members_order: source
            separate_signature: false
            show_bases: false
            show_root_heading: true
            show_root_full_path: false
            show_signature_annotations: false
            show_source: false
            show_overloads: false
            force_inspection: true  # So that defaults show as their values.
            merge_init_into_class: true
            docstring_section_style: list
            docstring_options: {warn_unknown_params: false, warn_missing_types: false}
hooks: [docs/_generate/hooks.py]
watch: [algorithms, verify]
exclude_docs: |
  _browser/
  _generate/
  install.txt
  zh.po
  __pycache__/

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.snippets: {base_path: !relative $config_dir, check_paths: true}
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}
  - toc: {permalink: true}

validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn

nav:
  - The problem: index.md
  - your-turn.md
  - install.md
  - Approaches:
      - lessons.md
      - approaches/resort.md
      - approaches/insertion.md
      - approaches/bucket.md
      - approaches/sortedlist.md
      - approaches/fenwick.md
      - approaches/heaps.md
      - approaches/cursor.md
      - approaches/vectorized.md
      - choosing.md
      - benchmarks.md
  - Your program:
      - student.md
      - mistakes.md
      - coach.md
  - Verifying:
      - correctness.md
      - own-approach.md
  - Reference:
      - commands.md
      - input.md
      - api.md
      - licences.md
  - For contributors:
      - architecture.md
      - judge.md
