# Model-translated from en.yaml.

# Everywhere
close: Schließen
cancel: Abbrechen

# The page

# Course

# Saving

# Text

# Blocks

# Paper
