"""The door for browsers: HTTP and WebSocket routes, and the app's static files."""
