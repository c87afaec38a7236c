from pennybench.pipeline.score import score
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import track_of


def results_of(run, suite=None, **options):
    return score(run, ScoreOptions(**options), suite).results


def problems_of(suite):
    return track_of(suite).problems(suite)


def evidence_hash(path):
    return Evidence(RunFolder.open(path)).hash
