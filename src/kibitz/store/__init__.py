"""The database, SQLite or PostgreSQL: its tables, queries, migrations and backups."""
