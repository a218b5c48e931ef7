"""Settles what Kotlin's syntax leaves open, so that a body has the facts that its Java twin would have.

`tm.deviceId` becomes the call `tm.getDeviceId()`, `Fix(x)` a `new`, `x.hashed()` the call `hashed(x)`.
The answers depend on the other files, so each tree binds its own copy of a body.
"""
