"""The fixed vocabulary of manifests, labels and reports. docs/labels.md defines each word."""

import re
from functools import lru_cache

DATA_TYPES = {
    "location": "location",
    "contacts": "contacts",
    "calendar": "calendar",
    "call_log": "call history",
    "sms": "text messages",
    "phone_number": "phone number",
    "device_id": "device ID",
    "advertising_id": "advertising ID",
    "accounts": "account details",
    "installed_apps": "list of apps",
    "camera": "camera images",
    "audio": "microphone audio",
    "media": "photos, videos or music",
    "sensors": "sensor readings",
    "clipboard": "clipboard contents",
    "nearby_devices": "nearby networks and devices",
    "network_state": "network status",
}
"""Each data type, with what a caption calls it."""

OTHER = "other"
PRACTICES = ("processing", "collecting", "sharing", OTHER)
PURPOSES = ("functionality", "advertisement", "analytics", OTHER)

PRACTICE_OF = {
    "screen": "processing",
    "storage": "collecting",
    "server": "collecting",
    "third_party": "sharing",
    "other_app": "sharing",
    "message": "sharing",
    "log": OTHER,
}
"""Each destination, with the practice that data shows by arriving there."""

DESTINATIONS = tuple(PRACTICE_OF)
OFF_DEVICE = ("server", "third_party", "other_app", "message")
"""The destinations at which data leaves the app's keeping."""

_SUBWORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+")


@lru_cache(maxsize=65536)
def subwords(text: str) -> tuple[str, ...]:
    """The lower-case words in an identifier or a string: `getAdURL` gives get, ad, url."""
    return tuple(word.lower() for word in _SUBWORD.findall(text) if len(word) > 1)
