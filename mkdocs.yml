site_name: Live Award
theme:
  name: material
  font: false
nav:
  - index.md
  - commands.md
