"""The WebSocket that keeps game pages up to date, and the server's background tasks."""
