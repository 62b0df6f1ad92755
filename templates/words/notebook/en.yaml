# The notebook's own words, in the form of ../en.yaml.

# Everywhere
close: Close
cancel: Cancel

# The page

# Course

# Saving

# Text

# Blocks

# Paper
