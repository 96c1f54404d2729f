"""Builds many small variations of one program at once, far quicker than one by one.

These builds only screen the variations. Whatever is offered to a student is built the normal way.
"""

import re
from dataclasses import replace

from verify.judge.building.builder import Builder, Program
from verify.judge.building.copies import write_copy
from verify.judge.building.tool_errors import ToolError
from verify.judge.source.files import Source, java_names

Programs = dict[int, Program]  # By the text's index.

_TRAPS = ("-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error")
_INCLUDE = r"(?m)^[ \t]*#[ \t]*include\b.*"
_C_HEADERS = [f"#include <{name}.h>" for name in ("stdio", "stdlib", "string")]
_DISPATCH = """#include <stdlib.h>
int main(int, char **words) {{ switch (atoi(words[1])) {{ {} }} }}"""
_TRIES = 4


def build_variants(
    builder: Builder, source: Source, program: Program, texts: list[str]
) -> list[Program | None]:
    """Return a program for each text, or None if it does not compile."""
    if source.language == "Python":
        folders = [builder.pool.scratch.new_folder() for _ in texts]
        return [
            builder.python_program(folder, write_copy(replace(source, text=text), folder.path))
            for text, folder in zip(texts, folders, strict=True)
        ]
    programs = _compiled(builder, source, program, texts)
    return [programs.get(index) for index in range(len(texts))]


def _compiled(builder: Builder, source: Source, program: Program, texts: list[str]) -> Programs:
    left = dict(enumerate(texts))
    traps: tuple[str, ...] = _TRAPS
    for _ in range(_TRIES):
        try:
            if source.language == "Java":
                return _java(builder, source, left)
            return _native(builder, source, (*program.flags, *traps), left)
        except ToolError as error:
            blamed = _blamed(error)
            left = {index: text for index, text in left.items() if index not in blamed}
            if not left or not (blamed or traps):
                break
            traps = traps if blamed else ()  # An old compiler does not know them.
    return {}


def _blamed(error: ToolError) -> set[int]:
    return {int(index) for index in re.findall(r"variant(\d+)\b\S*:\d", error.output)}


def _native(
    builder: Builder, source: Source, flags: tuple[str, ...], texts: dict[int, str]
) -> Programs:
    """Put each in a namespace of one file, whose `main` calls the one that its argument names."""
    includes = [line for text in texts.values() for line in re.findall(_INCLUDE, text)]
    parts = list(dict.fromkeys(includes + _C_HEADERS if source.language == "C" else includes))
    for index, text in texts.items():
        body = _returning_zero(re.sub(_INCLUDE + r"|(?m:^[ \t]*#[ \t]*pragma\b.*)", "", text))
        parts += [f'namespace v{index} {{\n#line 1 "variant{index}"', body, "}"]
        parts += [f"#undef {name}" for name in re.findall(r"#\s*define\s+(\w+)", text)]
    calls = " ".join(f"case {i}: return ((int (*)()) v{i}::main)();" for i in texts)
    parts += ['#line 1 "dispatch"', _DISPATCH.format(calls)]
    if source.language == "C":
        flags = tuple(flag for flag in flags if not flag.startswith("-std="))
    together = replace(source, language="C++", text="\n".join(parts))
    flags = (*flags, "-O0", "-w", "-fpermissive")
    link_flags = (*flags, f"{builder.include}/unset.c")

    def is_due_to_edits(error: ToolError) -> bool:
        return 0 < len(_blamed(error)) < len(texts) // 2

    program = builder.compile_native(
        together, flags, link_flags, is_experiment=True, is_expected=is_due_to_edits
    )
    return {index: program.with_argument(str(index)) for index in texts}


def _returning_zero(text: str) -> str:
    """Only the real `main` returns 0 by itself."""
    if not (start := re.search(r"\bmain\s*\([^)]*\)\s*(//.*\s*)*\{", text)):
        return text
    depth = 0
    for token in re.finditer(
        r"""//.*|(?s:/\*.*?\*/)|"(\\.|[^"\\])*"|'\\?.'|[{}]""", text[start.start() :]
    ):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[0] == "}" and not depth:
            end = start.start() + token.start()
            return f"{text[:end]} return 0; {text[end:]}"
    return text


def _java(builder: Builder, source: Source, texts: dict[int, str]) -> Programs:
    """Put each in a package of its own."""
    folder, files, programs = builder.pool.scratch.new_folder(), [], {}
    for index, text in texts.items():
        package = f"variant{index}"
        moved = replace(
            source, text=f"package {package};" + re.sub(r"(?m)^\s*package\s[^;]*;", "", text)
        )
        (folder.path / package).mkdir()
        files.append(f"{package}/{write_copy(moved, folder.path / package)}")
        programs[index] = builder.java_program(folder, java_names(moved)[1])
    builder.run_javac(["-nowarn", "-Xmaxerrs", "1000", *files], folder.path)
    return programs
