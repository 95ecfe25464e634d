"""The web server: HTTP and WebSocket routes, their middleware, and the browser app's files."""
