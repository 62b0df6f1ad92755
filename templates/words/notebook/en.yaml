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
course.lessons: Lessons
course.course: Course
course.new: New lesson
course.menu: "More for “{title}”"
course.rename: Rename
course.duplicate: Duplicate
course.copy: "{title} (copy)"
course.up: Move up
course.down: Move down
course.close-gaps: Number without gaps
course.delete: Delete
course.deleted: "“{title}” was deleted."
course.undo: Undo
course.unsaved: The lesson is not saved yet, so nothing was changed.
course.add-summary: Add a summary
course.welcome: Welcome to lifedoc
course.invitation: You write and draw. lifedoc works out the pictures and the answers. What would you like to make?
course.blank: Blank lesson
course.blank.about: An empty page for your own words and patterns.
course.worksheet: Worksheet
course.worksheet.about: The rules and four exercises, ready to print, with a key.
course.quiz: Quiz
course.quiz.about: Each student can get different patterns, and you get every key.
course.bundled: Ready-made course
course.bundled.about: Lessons from the four rules to computing, to teach or to change.
settings: Settings
settings.scope: Settings for
settings.lesson: This lesson
settings.course: Whole course
settings.lesson.help: What you leave alone follows the course.
settings.course.help: For every lesson that has no setting of its own.
settings.inherited: "{value} (as in the course)"
settings.default: "{value} (standard)"
settings.done: Done
settings.unreadable: These settings cannot be read. Mend their text, or empty it to start again.
settings.text: The settings as text
settings.apply: Use this text
settings.title: Title
settings.summary: Summary
settings.summary.help: One sentence under the title.
settings.author: Author
settings.ages: Ages
settings.ages.help: Such as 11–14.
settings.minutes: Minutes
settings.minutes.help: How long the lesson takes.
settings.lang: Language
settings.lang.help: Of the labels, tasks and keys that lifedoc writes.
settings.paper: Paper
settings.paper.a4: A4
settings.paper.letter: US Letter
settings.theme: Colours
settings.theme.help: Black and white suits a copier.
settings.theme.colour: Colour
settings.theme.mono: Black and white
settings.text-size: Text size
settings.text-size.help: Figures grow with it.
settings.text-size.small: Small
settings.text-size.normal: Normal
settings.text-size.large: Large print
settings.name-line: Name and date
settings.name-line.help: A line for them at the top of the paper.
settings.name-line.unset: If there are exercises
settings.name-line.true: Always
settings.name-line.false: Never
settings.self-check: Self-check
settings.self-check.help: The students’ web page marks their answers, so it holds the key.
settings.self-check.true: "On"
settings.self-check.false: "Off"
settings.rule: Rule
settings.rule.help: A name such as HighLife, or digits such as B36/S23.

# Saving
saving.saved: ✓ Saved
saving.saving: Saving…
saving.failed: Not saved
saving.stopped: lifedoc has stopped.
saving.restart: Start lifedoc again to go on.
saving.all-saved: All your work is saved.
saving.cannot: "“{name}” cannot be saved."
saving.kept: This browser keeps your text until it can be saved.
saving.not-kept: Download your text before you close this page.
saving.download: Download my text
saving.retry: Try again
saving.still-failing: It still does not work.
saving.busy: Another program is writing to it.
saving.too-large: This is too large for lifedoc.
saving.recovered: "Your unsaved changes to “{name}” are back, and saved."
saving.other-version: other version
saving.collided: "“{name}” was changed here and elsewhere in the same place. Nothing is lost: it has your text, and the other is in “{other}”."
saving.open-other: Open the other version
saving.made-again: "“{name}” was deleted or renamed elsewhere. It was made again, to keep your new text."
saving.utf8: "“{name}” is now saved as UTF-8, because its old encoding could not hold your text. No letter is lost."

# Text
text.tools: Text tools
text.placeholder: Write here…
text.style: Style
text.style.p: Text
text.style.h2: Heading
text.style.h3: Subheading
text.bold: Bold
text.italic: Italic
text.code: Code
text.link: Link
text.bullets: Bullets
text.numbers: Numbered list
text.ticks: Tick boxes
text.right-answer: Ticked
text.table: Table
text.formula: Formula
text.picture: Picture
text.fact: Fact
text.source: Edit as Markdown
text.only-source: This part can only be edited as Markdown.
text.done: Done
text.remove: Remove
text.comment: Comment, in no edition
text.footnote: Footnote
text.page-break: New page
text.pattern: A pattern. Click to change it.
text.add-row: "+ Row"
text.add-column: "+ Column"
text.remove-row: Remove row
text.remove-column: Remove column
text.kind: Box
text.kind.note: Note
text.kind.tip: Tip
text.kind.important: Important
text.kind.warning: Warning
text.kind.caution: Caution
text.kind.hint: Hint
text.kind.answer: Answer
text.kind.teacher: For the teacher
text.kind.question: Question
text.secret: Students do not see this.
text.points: Points
text.worth: {one: "{n} point", other: "{n} points"}
text.lines: Lines
text.difficulty: Difficulty
text.difficulty.1: Easy
text.difficulty.2: Medium
text.difficulty.3: Hard
text.add-hint: Add hint
text.add-answer: Add answer
text.link.address: Web address
text.link.blocks: Or a figure or an exercise
text.link.lessons: Or another lesson
text.dealt-anew: Choosing this gives it new random cells, once.
text.math.help: Type numbers and letters, and use the buttons for the rest. Tab goes to the next gap.
text.math.own-line: On a line of its own
text.math.fraction: Fraction
text.math.power: Power
text.math.index: Subscript
text.math.root: Square root
text.math.words: Words
text.picture.alt: Description
text.picture.alt-help: Read aloud to those who cannot see the picture.
text.picture.caption: Caption
text.picture.width: Width
text.picture.own-size: Its own size
text.picture.as-now: As it is now
text.picture.share: "{n}% of the line"
text.fact.help: A fact is worked out from a pattern, and changes when the pattern does.
text.fact.search: Search for a pattern
text.fact.own: In this lesson
text.fact.catalogue: Well-known patterns
text.fact.no-pattern: No pattern has that name.
text.fact.generation: Count and measure at generation
text.fact.working: Working it out…
text.facts.name: Name
text.facts.class: Kind of pattern
text.facts.period: Period
text.facts.speed: Speed
text.facts.direction: Direction
text.facts.population: Live cells
text.facts.population-at: "Live cells at generation {what}"
text.facts.width: Width
text.facts.width-at: "Width at generation {what}"
text.facts.height: Height
text.facts.height-at: "Height at generation {what}"
text.facts.lifespan: Generations until it settles
text.facts.final_population: Live cells at the end
text.facts.max_population: Most live cells
text.facts.max_generation: Generation with most cells
text.facts.census: What it leaves
text.facts.count: "How many it leaves: {what}"
text.facts.apgcode: Catalogue code
text.facts.rule: Rule
text.facts.discoverer: Found by
text.facts.year: Year it was found
text.facts.solutions: Number of solutions

# Blocks

# Paper
paper.title: "On paper"
paper.a4: "A4"
paper.letter: "Letter"
paper.pages: {one: "{n} page", other: "{n} pages"}
paper.page: "Printed page {page} of {n}"
paper.enlarge: "Enlarge"
paper.grey: "Grey"
paper.grey-help: "Show the pages in grey, as a copier prints them"
paper.no-lesson: "Open a lesson to see its printed pages."
paper.incomplete: "Parts with errors are left out. Correct them before you print."
paper.failed: "The pages could not be updated."
paper.unreachable: "The lifedoc program does not answer. Is its window still open?"
print.title: "Print"
print.nothing: "There is no lesson to print yet."
print.book-of: {one: "A book of {n} lesson, with a cover and contents", other: "A book of {n} lessons, with a cover and contents"}
print.scope: "What"
print.scope.lesson: "This lesson"
print.scope.book: "The whole course"
print.edition: "Edition"
print.edition.student: "Students’ sheet"
print.edition.teacher: "Teacher’s key"
print.paper: "Paper"
print.paper.a4: "A4"
print.paper.letter: "US Letter"
print.sheets: "Sheets"
print.sheets.same: "One sheet for all"
print.sheets.different: "Class set"
print.class-size: "Students"
print.varies: "Each student gets a numbered sheet with different random patterns. All the sheets come in one PDF."
print.never-varies: "Nothing in this lesson is random, so every sheet would be the same. For different sheets, give an exercise a random pattern."
print.make: "Make the PDF"
print.making.handout: "Making the PDF…"
print.making.classSet: {one: "Making {n} sheet…", other: "Making {n} sheets…"}
print.making.book: "Making the book…"
print.ready: "Your PDF is ready."
print.ready-set.student: "The sheets are ready. Make their key now: if you change the exercises later, a new key may not match."
print.ready-set.teacher: "The key is ready. Each of its sheets answers the student’s sheet with the same number."
print.warnings: {one: "One thing to check", other: "{n} things to check"}
print.stopped: "The PDF could not be made. This is in the way:"
print.place: "{file}, line {line}"
print.open-lesson: "Open the lesson"
print.again: "Print"
print.open: "Open"
print.download: "Download"
print.key: "Make the matching key"
print.back: "Back"
print.done: "Done"
print.file.book: "Course"
print.file.lesson: "Lesson"
print.file.sheets: {one: "{n} sheet", other: "{n} sheets"}
print.file.key: "key"
