# Model-translated from en.yaml.

# Everywhere
close: Schließen
cancel: Abbrechen

# The page
bar.lessons: Lektionen
bar.undo: Rückgängig
bar.redo: Wiederholen
bar.edition: Ausgabe
bar.student: Klasse
bar.teacher: Lehrkraft
bar.view: Ansicht
bar.notebook: Heft
bar.markdown: Markdown
bar.paper: Papier
bar.print: Drucken…
history.changed: Diese Lektion wurde inzwischen woanders geändert und bleibt deshalb, wie sie ist.
problem.error: Fehler
problem.warning: Bitte prüfen
problem.line: "Zeile {n}"
problem.show: Zeigen
problem.fix: "In „{text}“ ändern"
cell.text: Text
cell.question: Frage
cell.secret: Nur in der Ausgabe für die Lehrkraft
cell.pageBreak: Neue Seite
cell.figure: Abbildung
cell.exercise: Aufgabe
cell.definition: Verborgenes Muster
cell.aside: Hier nicht gedruckt
cell.has-answer: Die Lösung steht in der Ausgabe für die Lehrkraft
cell.key: Lösung
cell.working: Wird berechnet…
cell.add: Darunter einfügen
cell.add-above: Darüber einfügen…
cell.menu: Verschieben, kopieren oder löschen
cell.edit: Bearbeiten
cell.edit-words: Tipps und Lösungen schreiben
cell.up: Nach oben
cell.down: Nach unten
cell.duplicate: Duplizieren
cell.copy: Kopieren
cell.delete: Löschen
cell.copied: Kopiert. „Einfügen“ steht jetzt in jeder Lektion zur Wahl.
cell.deleted: Gelöscht.
add.title: Zur Lektion hinzufügen
add.words: Text und Bilder
add.figures: Abbildungen
add.exercises: Aufgaben
add.text: Text
add.heading: Überschrift
add.list: Liste
add.table: Tabelle
add.picture: Bild
add.equation: Formel
add.note: Hinweis
add.teacher: Notiz für die Lehrkraft
add.page-break: Neue Seite
add.question: Frage
add.choices: Zum Ankreuzen
add.exercise: Aufgabe
add.paste: Einfügen
add.more: Mehr…
new.question: Hier steht die Frage.
new.answer: Hier steht die Lösung.
new.right: Die richtige Antwort
new.wrong: Eine falsche Antwort
new.item: "Punkt {n}"
new.column: "Spalte {n}"
new.note: Etwas zum Merken.
new.teacher: Die Klasse sieht das nicht.

# Course

# Saving

# Text

# Blocks

# Paper
