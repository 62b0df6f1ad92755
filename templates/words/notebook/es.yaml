# Model-translated from en.yaml.

# Everywhere
close: Cerrar
cancel: Cancelar

# The page

# Course

# Saving

# Text

# Blocks

# Paper
