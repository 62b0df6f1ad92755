# Alt text in a notation that the tests can read, however a later release words its own.
alt.grid: "@grid"
alt.row: "@row {row}: {columns};"
