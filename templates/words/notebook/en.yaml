# The notebook's own words, in the form of ../en.yaml.

# Everywhere
close: Close
cancel: Cancel

# The page
bar.lessons: Lessons
bar.undo: Undo
bar.redo: Redo
bar.edition: Edition
bar.student: Student
bar.teacher: Teacher
bar.view: View
bar.notebook: Notebook
bar.markdown: Markdown
bar.paper: Paper
bar.print: Print…
history.changed: That lesson has been changed elsewhere since, so it was left as it is.
problem.error: Error
problem.warning: Check
problem.line: "line {n}"
problem.show: Show me
problem.fix: "Change to “{text}”"
cell.text: Text
cell.question: Question
cell.secret: Only in the teacher’s edition
cell.pageBreak: New page
cell.figure: Figure
cell.exercise: Exercise
cell.definition: Hidden pattern
cell.aside: Not printed here
cell.has-answer: The answer is in the teacher’s edition
cell.key: Teacher’s key
cell.working: Working…
cell.add: Add below
cell.add-above: Add above…
cell.menu: Move, copy or delete
cell.edit: Edit
cell.edit-words: Write hints and answers
cell.up: Move up
cell.down: Move down
cell.duplicate: Duplicate
cell.copy: Copy
cell.delete: Delete
cell.copied: Copied. Choose Paste where you add something, in any lesson.
cell.deleted: Deleted.
add.title: Add to the lesson
add.words: Words and pictures
add.figures: Figures
add.exercises: Exercises
add.text: Text
add.heading: Heading
add.list: List
add.table: Table
add.picture: Picture
add.equation: Equation
add.note: Note
add.teacher: Teacher’s note
add.page-break: New page
add.question: Question
add.choices: Tick boxes
add.exercise: Exercise
add.paste: Paste
add.more: More…
new.question: Write the question here.
new.answer: Write the answer here.
new.right: The right answer
new.wrong: A wrong answer
new.item: "Item {n}"
new.column: "Column {n}"
new.note: Something to remember.
new.teacher: Students do not see this.

# Course

# Saving

# Text

# Blocks

# Paper
