"""The permissions that an AndroidManifest.xml asks for, and the data types that they open."""

from __future__ import annotations

import re
from collections.abc import Iterator

from prigen_ci.gradle.syntax import blanked

_OPENS = {
    ("location", "nearby_devices"): "ACCESS_FINE_LOCATION ACCESS_COARSE_LOCATION",
    ("location",): "ACCESS_BACKGROUND_LOCATION ACCESS_MEDIA_LOCATION",
    ("contacts",): "READ_CONTACTS",
    ("calendar",): "READ_CALENDAR",
    ("call_log",): "READ_CALL_LOG PROCESS_OUTGOING_CALLS",
    ("sms",): "READ_SMS RECEIVE_SMS RECEIVE_MMS RECEIVE_WAP_PUSH",
    ("phone_number",): "READ_PHONE_NUMBERS",
    ("device_id", "phone_number", "call_log", "network_state"): "READ_PHONE_STATE",
    ("accounts",): "GET_ACCOUNTS",
    ("installed_apps",): "QUERY_ALL_PACKAGES PACKAGE_USAGE_STATS",
    ("camera", "photos", "videos"): "CAMERA",
    ("audio",): "RECORD_AUDIO",
    ("media", "photos", "videos"): "READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_VISUAL_USER_SELECTED",
    ("media", "music", "other_audio"): "READ_MEDIA_AUDIO",
    ("files", "media", "photos", "videos", "music"): "READ_EXTERNAL_STORAGE MANAGE_EXTERNAL_STORAGE",
    ("sensors", "health", "fitness"): "BODY_SENSORS BODY_SENSORS_BACKGROUND ACTIVITY_RECOGNITION",
    ("nearby_devices",): "BLUETOOTH_SCAN BLUETOOTH_CONNECT NEARBY_WIFI_DEVICES UWB_RANGING",
}
_TYPES = {name: types for types, names in _OPENS.items() for name in names.split()}
_REQUEST = re.compile(r"<uses-permission[\w-]*+\s[^<>]*+>")
_NAME = re.compile(r"""\w:name\s*=\s*["']android\.permission\.([\w.]+)""")


def data_types(permission: str) -> tuple[str, ...]:
    """What the permission may serve, the most usual first. Empty if it opens no personal data."""
    return ("health", "fitness", "sensors") if permission.startswith("health.READ_") else _TYPES.get(permission, ())


def requested(xml: str) -> Iterator[tuple[str, int]]:
    """Each permission with its offset. One that the file only removes from the merged manifest is none."""
    text = re.sub(r"<!--.*?(?:-->|\Z)", lambda match: blanked(match[0]), xml, flags=re.DOTALL)
    for request in _REQUEST.finditer(text):
        name = _NAME.search(request[0])
        if name and not re.search(r""":node\s*=\s*["']remove""", request[0]):
            yield name[1], request.start() + name.start()
