"""The Universal Chess Interface: a client for other engines, and a server for the built-in one."""
