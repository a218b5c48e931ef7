"""Findings made by hand, for what a report must do with sizes and shapes that no small app gives."""

from prigen_ci.model.labelled import Behavior, Claim
from prigen_ci.policy.findings import Finding

ADS = Behavior("location", "sharing", "advertisement", "third_party", "Google AdMob")


def finding(at, behavior=ADS, cause="undeclared", before=()):
    return Finding(cause, Claim(behavior, at, (*before, at), "catalog", "route"), (), "privacy-labels.yml")
