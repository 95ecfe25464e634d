"""The command-line interface: the commands and their output.

Commands import the database and the server only when they run, so that the others start at once.
"""

import os

from kibitz.messages import current_language
from kibitz.messages.languages import choose_language

# The commands' help is translated as their modules are imported, so this must come first.
current_language.set(choose_language([os.environ.get("KIBITZ_LANGUAGE", "")]))
