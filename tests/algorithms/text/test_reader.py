import re
from itertools import cycle, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.contest import SAMPLES
from algorithms.text.parser import Parser
from algorithms.text.reader import Reader
from tests.algorithms.text.support import cut, read, read_every_way
from tests.support import INPUTS, SAMPLE, solver


@pytest.mark.parametrize("path", sorted((INPUTS / "accept").iterdir()), ids=lambda path: path.name)
def test_sample_1_as_people_save_it(path):
    assert read_every_way(path.read_bytes()) == (60, list(SAMPLES[0][1]))


REFUSALS = {
    "empty-cell.in": "line 2, score 2: an empty cell comes before '200'",
    "empty.in": "no header",
    "half-point.in": "line 2, score 4: '85.5' is not a whole number",
    "header-missing.in": "line 1, the header's percent w: '300' is out of range (1 to 100)",
    "letter-o.in": "line 2, score 4: '5O0' is not a number",
    "mistyped-header.in": "(line 1, 'l0 60', holds a letter and was skipped)",
    "negative.in": "line 2, score 7: '-1' is out of range (0 to 600)",
    "percent-as-fraction.in": "'0.6' is not a whole percent; write 60 for 60%",
    "score-601.in": "line 2, score 4: '601' is out of range (0 to 600)",
    "too-few.in": "line 2, score 4: the input ends after 3 of the 10 scores",
    "too-many.in": "line 2, score 11: '50' is one too many",
}


@pytest.mark.parametrize("path", sorted((INPUTS / "refuse").iterdir()), ids=lambda path: path.name)
def test_each_refused_example_names_its_cause(path):
    assert REFUSALS[path.name] in read_every_way(path.read_bytes())


@pytest.mark.parametrize(
    "data",
    [
        "3 50 7 0 600",
        "3\n50\n7\n0\n600",
        "3 50\r7 0 600\r",
        "3 50\u20287\x850\u2029600",
        "\t3\u200b50\n\n7\u202f0\u2060600\ufeff\n\x1a",
        "3 50\n7 0 600\x1a\r\n",
        "3;50;\n;;\n7;0;600;;\n;;;\n",
        "3，50％\n７、０，６００",
        "3；50\n7；0；600",
        '"3","50",""\n"7"," 0 ","600"\n',
        "“3” “50%”\n['7', '0', '600']",
        "[3, 50, [7, 0, 600]]",
        "(3, 50)\n{\n7,\n0,\n600,\n}\n",
        "3 50\n【7，0，600】",
        "+03 50.00 %\n+7.0 0. 00000000000600",
        "```text\n3 50\n7 0 600\n```\n",
        "~~~ text\n3 50\n~~~\n~~~\n7 0 600\n~~~",
        "```\n3 50 7 0 600```",
        "```\n" * 30 + "3 50\n" + "[" * 30 + "7 0 600" + "]" * 30,
        "Class 7, term 2\n\nn,w\n3,50,,\n7,0,600",
        "title\n" * 20 + "```\n3 50\n7 0 600",
        "样例 1\n３　５０\n7，0，600".encode("gbk"),
        "学校\n3 50\n7，0，600".encode("gbk"),  # This title is also valid UTF-8.
        "\ufeff成绩\n3 50\n7 0 600".encode("utf-16-be"),
        "3 50\n7 0 600".encode("utf-32"),
        "```\n3 50\n7\xa00\xa0600\n```",  # These two are also valid GBK.
        "3\xa050\n7\xa00\xa0600",
        "3 50\n7，+０，600",
        "Résultats\n3 50\n7 0 600".encode("latin-1"),
    ],
)
def test_accepted(data):
    assert read_every_way(data) == (50, [7, 0, 600])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("3 50\n85,5;90", "line 2, score 3: ';' mixes commas with semicolons"),
        ('3 50\n"85,5" 90', "line 2, score 1: '\"85,5\"' is not a number"),
        ('2 50\n1,"",2', "score 2: an empty cell"),
        ("2 50\n1\n,2", "line 3, score 2: an empty cell"),
        ('2 50\n1 "2', "'\"2' is not a number"),
        ("2 50\n1 2%", "'2%' is not a number"),
        ("2 50% %\n1 2", "'%' is not a number"),
        ("2% 50\n1 2", "count n: '2%' is not a number"),
        ("2 50\n1 1e2", "'1e2' is not a number"),
        ("2 50\n1 1_0", "'1_0' is not a number"),
        ("2 50\n1 ²", "'²' is not a number"),
        ("2 50\n1 ٣", "is not a number"),
        ("2 50\n1 2.0000000000000000001", "is not a whole number"),
        ("2 50\n1 (2)", "'(' opens inside the list"),
        ("2 50\n(1) 2", "'2' comes after the list's closing bracket"),
        ("2 50\n[1 2", "'[' is never closed"),
        ("2 50\n[1 2)", "')' has no opening bracket"),
        ('2 50\n"1"2', "is not a number"),
        ("2 50\n1\x1a2", "score 1: found '\\x1a'"),
        ("0 50\n", "'0' is out of range (1 or more)"),
        ("1 101\n5", "'101' is out of range (1 to 100)"),
        ("2", "percent w: the input ends"),
        ("title\n1\n50\n7", "'n w' must share one line"),
        ("title\n1 50 7", "must stand alone"),
        ("title\n" * 21 + "1 50\n7", "line 21, the header's count n: 'title' is past the limit"),
        ("9 60 200 300 400 500 5O0 1 2 3 4", "5O0"),
        ("-----\n1 50\n7", "line 1"),
        ("1 50\n7\nthe end", "line 3, score 2: 'the' is one too many"),
        ("1 50\r\n\r\n\r\n\x1b[2J", "line 4, score 1: found '\\x1b'"),
        (b"1 50\n7\xff", "'7ÿ' is not a number"),
        ("1 50\n7\ufeff0", "'0' is one too many"),  # Only at the start is it a byte-order mark.
        ("2 50\n1 缺考\n".encode("gbk"), "'缺考' is not a number"),  # Half of it passes for UTF-8.
        ("1000000000000 50\n1 2 3", "ends after 3 of the 1000000000000 scores"),
    ],
)
def test_refused(data, message):
    assert message in read_every_way(data)


def test_a_point_that_may_separate_thousands_is_not_guessed_at():
    assert read([b"1 50 5.000"]) == (50, [5])
    assert "could mean 5 or 5000" in read([b"1 50 5.000"], max_score=5000)


@pytest.mark.parametrize("start", [b"", b"3 50\n"])
@pytest.mark.parametrize("filler", [b"1", b"1 ", b"601\n"])
def test_an_endless_plain_input_is_refused_early(start, filler):
    blocks = iter([start, *repeat(filler * 4096, 100)])
    refusal = read(blocks)
    assert refusal.startswith("line ")
    assert len(refusal) < 200
    assert next(blocks, None) is not None


@pytest.mark.parametrize("filler", [b"\xff", b"1."])
def test_input_that_must_be_held_is_refused_at_its_limit(filler):
    assert "limited to 256 MB" in read(repeat(filler * (1 << 20)))


@pytest.mark.parametrize("by_line", [False, True])
@pytest.mark.parametrize("percent", [0, 50])
@pytest.mark.parametrize(
    "data", ["1 50\n7".encode("utf-16-le"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4\0 1 2,3\n"]
)
def test_a_binary_file_is_refused_at_its_first_block(data, percent, by_line):
    blocks = repeat(data, 2)
    assert "a binary file or UTF-16 with no" in read(blocks, percent=percent, by_line=by_line)
    assert next(blocks) == data


def test_scores_with_commas_are_not_held():
    reader = Reader(repeat(b"7,8,"), Parser(percent=50))
    assert next(reader.batches()) == [7, 8]


@pytest.mark.parametrize(
    "text", ["[7, 0, {}600]", "7,0,{}600\r\n", "\ufeff7;0;{}600", "[\n 7,\n 0,,\n{}600\n]"]
)
def test_scores_with_commas_are_read_in_bulk(text):
    taken = []

    class Watched(Parser):
        def take(self, token):
            taken.append(token)
            return super().take(token)

    more = ("5,\n" if "\n " in text else "5;" if ";" in text else "5,") * 1000
    reader = Reader([text.format(more).encode()], Watched(percent=50))
    assert [score for batch in reader.batches() for score in batch] == [7, 0, *[5] * 1000, 600]
    assert len(taken) < 10


@pytest.mark.parametrize("gap", [" ", "\r\n", ",", ",\n", "、", "\u3000"])
def test_a_long_untidy_input_keeps_its_scores_and_its_lines(gap):
    scores = [number % 601 for number in range(200_000)]
    text = "成绩\n200000 50\n" + gap.join(map(str, scores))
    assert read_every_way(text) == (50, scores)
    line = 3 + 199_999 * gap.count("\n")
    assert read_every_way(f"{text}x").startswith(f"line {line}, score 200000: ")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            SAMPLE.replace(b"\n", b"\r\n"),
            "line 1, the header: --strict expects '\\n200 30...', not '\\r",
        ),
        (SAMPLE[:-1], "line 2, score 10: --strict expects '\\n', not the end of the file"),
        (SAMPLE + b"\n", "line 3, the end"),
        (SAMPLE.replace(b" 400", b" 0400"), "line 2, score 3"),
        (SAMPLE.replace(b" 400", b"  400"), "line 2, score 3"),
        (b"\xef\xbb\xbf" + SAMPLE, "line 1"),
        (b"1 100\n5\n", "(1 to 99)"),
        (b"100001 50\n", "(1 to 100000)"),
    ],
)
def test_strict_refuses(data, message):
    result = solver("--strict", stdin=data)
    assert (result.returncode, result.stdout, message in result.stderr.decode()) == (2, b"", True)


def test_strict_takes_the_longest_input_and_no_endless_one():
    longest = b"100000 99\n" + b"600 " * 99_999 + b"600\n"
    assert solver("--strict", stdin=longest).stdout == longest.partition(b"\n")[2]
    assert b"--strict expects less" in solver("--strict", stdin=b" " * (2 << 20)).stderr


FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
SPELLINGS = ["{}", "{}", "{}", "+{}", "00{}", "{}.0", '"{}"', '" {}.00"']


@st.composite
def untidy_files(draw):
    scores = draw(st.lists(st.integers(0, 600), min_size=1, max_size=25))
    percent = draw(st.integers(1, 100))
    marks = draw(st.sampled_from([",，", ";；", " \t", " \u3000"]))
    end = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    gaps = st.sampled_from([*marks, marks[0] + " ", end, marks[0] * 2 + end * 2])
    text = draw(st.sampled_from(["", "成绩 1" + end, "```" + end, end]))
    text += f"{len(scores)}{marks[0]}{percent}{draw(st.sampled_from(['', '%']))}{end}"
    for score in scores:
        cell = draw(st.sampled_from(SPELLINGS)).format(score)
        text += draw(st.sampled_from([cell, cell, cell.translate(FULL_WIDTH)])) + draw(gaps)
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gbk"]))
    return text.encode(encoding), (percent, scores)


cuts = st.lists(st.integers(0, 500), max_size=20)


@settings(max_examples=300)
@given(untidy_files(), cuts)
def test_untidy_files_give_the_right_scores_wherever_they_are_cut(file, places):
    data, meaning = file
    assert read(cut(data, places)) == meaning
    assert read(cut(data, places), as_arrays=True) == meaning


PIECES = [
    *(piece.encode() for piece in " \n\r,;\"'[]`%.+-\x1aa０，\xa0é\ufeff"),
    b"\xa3\xac",
    b"\xff",
]
numbers = st.sampled_from([b"0 ", b"1 ", b"2 ", b"3\n", b"60", b"600 "])
noise = st.lists(numbers | st.sampled_from(PIECES) | st.binary(max_size=3)).map(b"".join)


@settings(max_examples=1000)
@given(st.sampled_from([b"", b"2 50\n", b"t\n1 50", b"\xff\xfe"]), noise, cuts)
def test_any_bytes_give_scores_or_a_clean_refusal(start, rest, places):
    data = start + rest
    result = read(cut(data, places))
    assert read(cut(data, places), as_arrays=True) == result
    if isinstance(result, str):
        assert result.startswith("line ") or "binary file" in result
        assert result.isprintable()
        assert len(result) < 300
    else:
        assert 1 <= result[0] <= 100
        assert all(0 <= score <= 600 for score in result[1])


@given(st.lists(st.integers(0, 610), min_size=1, max_size=9), st.integers(1, 9), cuts)
def test_plain_numbers_are_read_exactly_when_valid_wherever_they_are_cut(scores, count, places):
    text = f"{count} 50\r\n" + "".join(map("{}{}".format, scores, cycle([*" \n\t\r", "\r\n"])))
    result = read(cut(text.encode(), places))
    assert result == read([text.encode()]) == read(cut(text.encode(), range(99)), as_arrays=True)
    if count == len(scores) and max(scores) <= 600:
        assert result == (50, scores)
    else:
        assert isinstance(result, str)


gaps = st.sampled_from([*" \n\t,,,;", ", ", ",\n", ",,\n", "\n,", ", ,", "]", "\n["])


@settings(max_examples=500)
@given(st.lists(st.tuples(st.sampled_from([0, 7, 600, 601]), gaps), max_size=6), st.booleans())
def test_reading_in_bulk_agrees_with_reading_token_by_token(cells, in_brackets):
    row = "".join(f"{score}{gap}" for score, gap in cells)
    text = f"{len(cells)} 50\n" + (f"[{row}]" if in_brackets else row)
    # A sign keeps a score from the bulk reader.
    signed = re.sub(r"(?<!\d)(?=\d)", "+", text)
    bulk, slow = read_every_way(text), read([signed.encode()])
    assert bulk == (slow.replace("+", "") if isinstance(slow, str) else slow)


@pytest.mark.parametrize(
    ("text", "parser", "max_score", "is_noted"),
    [
        (b"max_score 1024\n1 50\n5\n", {}, 1024, False),
        (b"max_score 0\n1 50\n0\n", {}, 0, False),
        (b"\xef\xbb\xbf max_score\t1000000 \r\n1 50\r\n5", {}, 1_000_000, False),
        ("max_score 7\n1 50\n5\n".encode("utf-16"), {}, 7, False),
        (b"max_score 7\nRound one\n1 50\n5\n", {}, 7, True),
        (b"Round one\nmax_score 7\n1 50\n5\n", {}, 600, True),
        (b"max_score 7 or so\n1 50\n5\n", {}, 600, True),
        (b"max_score 7\n1 50\n5\n", {"max_score": 600}, 600, True),
        (b"max_score 7\n1 50\n5\n", {"contest_limits": True}, 600, True),
    ],
)
def test_a_first_line_sets_max_score_unless_that_is_given(text, parser, max_score, is_noted):
    for blocks in ([text], cut(text, range(len(text)))):
        reader = Reader(blocks, Parser(**parser))
        assert (reader.parser.max_score, bool(reader.note)) == (max_score, is_noted)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (b"max_score 1024\n1 50\n1024\n", (50, [1024])),
        (b"max_score 7\n1 50\n8\n", "line 3, score 1: '8' is out of range (0 to 7)"),
        (
            b"max_score 1000001\n1 50\n8\n",
            "line 1, max_score: '1000001' is out of range (0 to 1000000)",
        ),
    ],
)
def test_scores_are_held_to_the_first_lines_max_score(text, result):
    assert read([text], max_score=None) == read([text], max_score=None, as_arrays=True) == result
