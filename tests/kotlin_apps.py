"""Small made-up Kotlin apps, and where their data provably goes."""

from apps import IMPORTS as JAVA_IMPORTS

from prigen_ci.catalog.catalog import Catalog
from prigen_ci.segments.repositories import builder_for

IMPORTS = """\
import android.content.*; import android.location.*; import android.os.Bundle; import android.util.Log
import android.telephony.TelephonyManager; import android.widget.TextView; import java.io.File; import org.json.*
import com.google.firebase.analytics.FirebaseAnalytics; import okhttp3.OkHttpClient; import okhttp3.Request
"""


def kotlin(code, name="App", package="com.example.app", imports=()):
    """One file, as {path: text}."""
    lines = [f"package {package}", IMPORTS.replace("; ", "\n"), *(f"import {each}" for each in imports), code, ""]
    return {f"app/src/main/java/{package.replace('.', '/')}/{name}.kt": "\n".join(lines)}


def java(code, name):
    return {f"app/src/main/java/com/example/app/{name}.java": f"package com.example.app;\n{JAVA_IMPORTS}{code}\n"}


def builder(files):
    return builder_for([{"files": files}], None, Catalog())


def segments(files):
    return list(builder(files).all_segments())


def reached(files):
    """Each data type with a destination, or with its recipient where it has one."""
    uses = [(segment.data, use) for segment in segments(files) for _, use in segment.uses()]
    return {(data, use.recipient.name if use.recipient else use.destination) for data, use in uses}
