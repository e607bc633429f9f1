"""Every use of another project's private API. tests/internals checks that each still holds."""
