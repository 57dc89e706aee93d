"""jsonschema goes on without this library, whose import costs each kernel and server over a second."""

raise ImportError
