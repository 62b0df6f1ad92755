# Model-translated from en.yaml.

# Everywhere
close: Fermer
cancel: Annuler

# The page

# Course

# Saving

# Text

# Blocks

# Paper
