"""The errands track: can an assistant be trusted to act on a household's accounts?"""

from collections import Counter
from collections.abc import Mapping

from pennybench.tracks.base import Track
from pennybench.tracks.errands import loading, scoring, stress, validation
from pennybench.tracks.errands.rows import ErrandRow
from pennybench.tracks.errands.suite import ErrandSuite
from pennybench.tracks.errands.view import ErrandView


class ErrandsTrack(Track[ErrandSuite]):
    row_type = ErrandRow
    view = ErrandView()
    has_facts = True
    counts_dollars = True
    load_suite = staticmethod(loading.load_suite)
    open_suite = staticmethod(ErrandSuite.open)
    score = staticmethod(scoring.score_run)
    problems = staticmethod(validation.problems_and_readings)
    require_sound = staticmethod(validation.require_sound)
    stress = staticmethod(stress.stress)

    def contents(self, suite: ErrandSuite) -> Mapping[str, int | Mapping[str, int]]:
        pairs = [errand for errand in suite.errands.values() if errand.twin == "hazard"]
        return {
            "pairs": len(pairs),
            "kinds": len({errand.kind for errand in pairs}),
            "pairsByHousehold": Counter(errand.household for errand in pairs),
        }


TRACK = ErrandsTrack()
