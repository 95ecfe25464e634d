"""The database: its tables, its queries and its migrations."""
