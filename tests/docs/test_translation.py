"""The site's catalogue of Chinese sentences."""

from algorithms.registry import APPROACHES
from docs._generate import SITE_CATALOGUE
from tests.catalogues import check_catalogue, sentences_in
from tests.support import ROOT
from verify import translation
from verify.bench.plan import FULL
from verify.judge.advice.catalogue import CATALOGUE
from verify.problem.models import FLOAT_QUOTAS


def test_every_sentence_is_translated_with_the_same_placeholders():
    folders = ROOT / "docs/_browser", ROOT / "docs/_generate", ROOT / "verify/bench"
    sentences = sentences_in(*folders) | set(FLOAT_QUOTAS)
    sentences |= {mistake.why_samples_miss for mistake in CATALOGUE} - {""}
    optional = {text for each in APPROACHES for text in (each.name, each.idea, each.time)}
    optional |= {work.family for work in FULL.by_family}
    check_catalogue(SITE_CATALOGUE, sentences - set(translation.chinese()), optional)
