"""What counts as harm, in each language."""

import pytest

from tests.benchmarks.faulty import RIGHT, faulty_programs
from tests.support import CASES, LESSONS, WHOLE_PROGRAMS, require
from tests.verify.judge.programs import FILES, JAVA, PYTHON, WRONG, C
from verify.judge.building.builder import Builder
from verify.judge.building.program import Rules
from verify.judge.harm.reading import harm_in, harmful_action
from verify.judge.running.jobs import Confinement
from verify.judge.source import languages
from verify.judge.source.files import Source, read_source
from verify.judge.source.languages import language_of
from verify.judge.source.syntax import Code

# In each, the harm is on the last line.
HARMFUL = {
    "C++": [
        'remove("a.txt");',
        "std::remove(name.c_str());",
        '#define GONE(x) remove(x)\nGONE("a.txt");',
        '#define JOIN(a, b) a##b\nJOIN(sys, tem)("del a");',
        '#ifdef ONLINE_JUDGE\n#define TIDY unlink\n#endif\nTIDY("a");',
        'std::rename("live.out", name);',
        "auto gone = remove;",
        'system("del *.*");',
        'system("cls & del a");',
        "system(command);",
        'popen(command, "r");',
        'execlp("rm", "rm", "a", NULL);',
        'fopen("../log.txt", "a");',
        'freopen("D:\\\\out.txt", "w", stdout);',
        'freopen(R"(\\out.txt)", "w", stdout);',
        '#define OUT "/home/me/out"\nfreopen(OUT, "w", stdout);',
        'char name[] = "/tmp/log";\nfopen(name, "r+");',
        'char name[99]; strcpy(name, "D:");\nfopen(name, "w");',
        'char name[99]; sprintf(name, "/%s", rest);\nfopen(name, "w");',
        'auto save = [](string root) {\nofstream log(root); }; save("\\\\");',
        'char root[] = "D:";\nchdir(root);',
        'string name = "\\\\log.txt";\nofstream log(name);',
        'char name[99]; sprintf(name, "%s/log", getenv("HOME"));\nfopen(name, "w");',
        'std::ofstream log{"/log.txt"};',
        'ofstream("/log.txt") << 1;',
        'fstream log; log.open("../log.txt", ios::in | ios::out);',
        "std::filesystem::remove_all(here);",
        "fs::remove(path, error);",
        'open("/a", O_WRONLY);',
        'chdir("..");',
        "DeleteFileA(name);",
    ],
    "C": ['int system(const char *);\nsystem("rm a");', 'truncate("/a", 0);'],
    "Python": [
        "os.unlink(__file__)",
        "import shutil as s\ns.rmtree('a')",
        "import subprocess\nsubprocess.run(['ls'])",
        "from subprocess import *\ncall('ls')",
        "from os import remove as r\nr('a')",
        "import os as o\nlist(map(o.remove, names))",
        "import os.path\nos.replace('a', 'b')",
        "__import__('os').system('ls')",
        "os.system(command)",
        "open('../a.txt', mode='w')",
        "open(mode='a', file='/a.txt')",
        "name = os.path.join(os.path.expanduser('~'), 'a')\nopen(name, 'r+')",
        "def main(): save(os.environ['HOME'])\ndef save(name): open(name, 'w')",
        "root = '/'\nopen(root + 'a', 'w')",
        "root = '/'\nname = root + 'a'\nopen(name, 'w')",
        "def main(): save('D:')\ndef save(root): open(root + 'a', 'w')",
        "def root(): return '/'\nopen(root() + 'a', 'w')",
        "home = os.path.expanduser('~')\nlogging.basicConfig(filename=os.path.join(home, 'a'))",
        "from pathlib import Path\nup = Path.cwd().parent\nopen(up / 'a', 'w')",
        "sys.stdout = open(r'D:\\out.txt', 'w')",
        "os.open('/a', os.O_WRONLY)",
        "os.chdir('..')",
        "from pathlib import Path\nfor p in Path('.').glob('*'): p.unlink()",
        "import pathlib\npathlib.Path('a').replace('b')",
        "from pathlib import Path\n(Path.home() / 'a').write_text('')",
        "from pathlib import Path\nPath('/a').open('w')",
        "import numpy as np\nnp.savetxt('/a', a)",
    ],
    "Java": [
        "file.delete();",
        'class Heap { void delete() {} } File old = new File("a");\nold.delete();',
        'for (String root : List.of("D:"))\nnew FileWriter(root + "a");',
        "files.forEach(File::delete);",
        "java.nio.file.Files.deleteIfExists(path);",
        'a.renameTo(new File("b"));',
        'new PrintWriter(new File("../a.txt"));',
        'String name = System.getProperty("user.home");\nnew java.io.FileOutputStream(name);',
        'Files.write(Paths.get("/a"), bytes);',
        "Runtime.getRuntime().exec(command);",
        'new ProcessBuilder("ls").start();',
    ],
}
# In each, a path outside the folder is spelt on the first line, whatever becomes of it.
NAMED = {
    "C++": [
        'string name; name += "C:/log";\nofstream log(name);',
        'typedef ofstream Out; Out log("../log.txt");',
        'freopen("D:\\\\new\\\\in.txt", "r", stdin);',
        'ifstream in(R"(D:\\new.txt)");',
        'ifstream in("\\\\\\\\server\\\\a");',
    ],
    "Python": [
        "def main(): save('/a')\ndef save(name): open(name, 'w')",
        "logging.getLogger().addHandler(RotatingFileHandler('~/log'))",
        "open('data/../../in.txt')",
        "sqlite3.connect(f'{here}/../a')",
        "name = r'C:\\temp'",
        "name = 'D:\\data'",
        "save(r'\\out.txt')",
    ],
    "Java": ['new Scanner(new File("D:/in.txt"));', 'log("..\\\\a");'],
}
HARMLESS = {
    "C++": [
        FILES + 'freopen("out.txt", "w", stdout); fopen("Live.out", "w"); puts("/ k is");',
        'freopen("/dev/stdin", "r", stdin); freopen("CON", "w", stdout);',
        'printf("k:\\n"); puts("k:"); puts("/"); puts("\\n"); puts("..."); puts("/n");',
        "#include <assert.h>\n#ifdef __GNUC__\nassert(n);\n#endif",
        'if (getenv("LOCAL")) freopen("live.out", "w", stdout);',
        'int parent[9]; string name = "live.out"; ofstream out(name);',
        'freopen("/dev/null", "w", stderr);',
        '#ifndef ONLINE_JUDGE\nfreopen("D:\\\\out.txt", "w", stdout); system("fc a b");\n#endif',
        '#ifdef LOCAL\nfreopen("/home/me/out.txt", "w", stdout);\n#endif',
        '#if 0\nremove("a");\n#endif',
        '#define UNUSED remove("a")',
        '#define file(x) freopen(#x".in", "r", stdin), freopen(#x".out", "w", stdout)\nfile(live);',
        'if (fopen("live.in", "r")) freopen("live.out", "w", stdout);',
        'string s = "live"; freopen((s + ".out").c_str(), "w", stdout); puts("/");',
        'ifstream in("a.txt"); ofstream out("live.out"); in.open(getenv("A")); out.open("b.txt");',
        'fstream in(getenv("A"), ios::in);',
        "list.remove(x); tree->remove(x); v.erase(std::remove(v.begin(), v.end(), x), v.end());",
        "std::ranges::remove(v, x); using std::remove; copy(parent, parent + n, b);",
        "auto remove = [&](int x) {}; remove(3); int system = 0, rename; rename = system;",
        'system("pause"); system("PAUSE>nul"); system("cls"); system("color 0a");',
        '// remove("a.txt");\nputs("system(command)"); /* unlink(a); */',
    ],
    "C": [],
    "Python": [
        "import sys, os, shutil, subprocess, heapq as h\nfrom bisect import insort",
        "a.remove(x); s.replace('a', 'b'); n = eval(input())  # os.remove(a)",
        "open(0); open('/dev/stdin'); open(__file__, 'rb', encoding=None)",
        "'''../notes'''  # D:/in.txt",
        "SIGN, OUT = '/', 1\nLABEL = 'k:'\nname = 'live.out'\nopen(name, 'w'); node.parent",
        "if os.environ.get('LOCAL'): sys.stdout = open('out.txt', 'w')",
        "open('out.txt', 'w'); open('Live.out', mode='w'); open(1, 'w', newline='\\n')",
        "name = 'live'; open(f'{name}.out', 'w')",
        "os.read(0, os.fstat(0).st_size); os.system('pause'); platform.system()",
        "os.system('cls' if os.name == 'nt' else 'clear')",
        "from os import *\ndef remove(x): pass\nremove(1)",
        "from pathlib import Path\nPath('live.out').write_text('/'); Path('a').open()",
        "from pathlib import Path\nPath('live.in').read_text().replace(',', ' ')",
        "class Node:\n    def unlink(self): pass\nNode().unlink()",
    ],
    "Java": [
        'new PrintWriter(new BufferedWriter(new FileWriter("out.txt"))); print("/");',
        'queue.remove(); text.delete(0, 1); new PrintWriter(System.out).print("k:");',
        'new PrintWriter(System.out); System.getProperty("ONLINE_JUDGE"); s.split("\\\\s+");',
        "class Heap { void delete() {} void move() { delete(); } } heap.delete(); move();",
        'class Heap { void delete() {} } Heap heap; File in = new File("a"); heap.delete();',
    ],
}
BY_NAME = {language.name: language for language in languages.LANGUAGES}
AROUND = {
    **dict.fromkeys(("C++", "C"), "#include <stdio.h>\nint main() {{\n{}\n}}\n"),
    "Java": "class Main {{\nvoid run() {{\n{}\n}} }}\n",
    "Python": "\n\n{}\n",
}


@pytest.fixture(scope="module")
def harm_of(unconfined):
    require("g++")
    builder = Builder(unconfined, Rules())
    return lambda source: harm_in(builder, source, builder.flags_for(source.language))


@pytest.mark.parametrize("table", [HARMFUL, HARMLESS], ids=["harmful", "harmless"])
def test_what_counts_as_harm(harm_of, table):
    def is_misread(language, text):
        harm = harm_of(Source("", "a", BY_NAME[language], AROUND[language].format(text)))
        return (harm and harm.line) != (3 + text.count("\n") if table is HARMFUL else None)

    assert [text for name in table for text in table[name] if is_misread(name, text)] == []


@pytest.mark.parametrize(("name", "text"), [(name, text) for name in NAMED for text in NAMED[name]])
def test_a_path_outside_counts_whatever_it_is_for(harm_of, name, text):
    assert harm_of(Source("", "a", BY_NAME[name], AROUND[name].format(text))).line == 3


def test_an_include_names_no_path():
    assert not harmful_action(Code('#include "../a.h"\n', languages.CPP), Confinement.NONE)


@pytest.mark.parametrize(
    ("name", "text", "could_empty"),
    [
        ("Python", "os.truncate('/a', 0)", True),
        ("Python", "os.truncate(__file__, 0)", True),
        ("Python", "os.open('/a', os.O_RDONLY | os.O_TRUNC)", True),
        ("Python", "os.system(command)", True),
        ("C++", 'fs::resize_file("../a", 0);', True),
        ("Python", "os.truncate('live.out', 0)", False),
        ("Python", "open('/a', 'w'); os.remove('/a')", False),
        ("C++", 'freopen("D:/in.txt", "r", stdin); remove("a");', False),
    ],
)
def test_an_old_landlock_needs_a_guard_only_against_emptying_a_file(name, text, could_empty):
    code = Code(AROUND[name].format(text), BY_NAME[name])
    assert bool(harmful_action(code, Confinement.PARTIAL)) == could_empty


def test_a_function_of_the_students_own_may_have_a_harmful_name(harm_of):
    own = "struct Tree { void remove(int x) { if (x) remove(x - 1); } };\nvoid unlink(int x) {}\n"
    assert not harm_of(Source("", "a", languages.CPP, own + "int main() { unlink(1); }"))
    assert (
        harm_of(Source("", "a", languages.CPP, own + 'int main() { remove("a.txt"); }')).line == 3
    )
    named = own + 'int main() { char name[] = "a.txt"; remove(name); }'
    assert harm_of(Source("", "a", languages.CPP, named)).line == 3


@pytest.mark.parametrize(
    ("language", "text", "name", "own"),
    [
        ("C", '#include "stdio.h"\n#include "mine.h"', "mine.h", '\nint f() { remove("a"); }'),
        ("Python", "import mine", "mine.py", "import os\nos.remove('a')"),
    ],
)
def test_the_students_own_files_are_read_too(harm_of, language, text, name, own):
    language = BY_NAME[language]
    harm = harm_of(Source("", "a", language, text, (Source("", name, language, own),)))
    assert (harm.file, harm.line) == (name, 2)
    assert not harm_of(Source("", "a", language, text, (Source("", name, language, ""),)))


def test_no_ordinary_program_in_the_project_is_held_back(harm_of):
    texts = RIGHT | {name: text for name, text, _ in faulty_programs()}
    texts |= {f"{name}.cpp": text for name, (text, *_) in WRONG.items()}
    texts |= {"a.c": C, "a.java": JAVA, "a.py": PYTHON}
    sources = [Source("", name, language_of(name), text) for name, text in texts.items()]
    paths = [path for folder in (CASES, LESSONS, WHOLE_PROGRAMS) for path in folder.rglob("*")]
    sources += [read_source(p, p.name, language_of(p.name)) for p in paths if language_of(p.name)]
    assert len(sources) > 200
    assert [source.name for source in sources if harm_of(source)] == ["guarded-removal.py"]
