### Errors of an installation that lacks the output of the web build.

build-no-browser-app = The browser app has not been built. Install Kibitz with pip or make.
build-no-file = { $path } is missing. It is built with the browser app: install Kibitz with pip or make.
