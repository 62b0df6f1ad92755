# Model-translated from en.yaml.

# Everywhere
close: Fermer
cancel: Annuler

# The page
bar.lessons: Leçons
bar.undo: Annuler
bar.redo: Rétablir
bar.edition: Édition
bar.student: Élève
bar.teacher: Professeur
bar.view: Affichage
bar.notebook: Cahier
bar.markdown: Markdown
bar.paper: Papier
bar.print: Imprimer…
history.changed: Cette leçon a été modifiée ailleurs entre-temps ; elle reste donc telle quelle.
problem.error: Erreur
problem.warning: À vérifier
problem.line: "ligne {n}"
problem.show: Montrer
problem.fix: "Remplacer par « {text} »"
cell.text: Texte
cell.question: Question
cell.secret: Seulement dans l’édition du professeur
cell.pageBreak: Nouvelle page
cell.figure: Figure
cell.exercise: Exercice
cell.definition: Motif caché
cell.aside: Non imprimé ici
cell.has-answer: La réponse est dans l’édition du professeur
cell.key: Corrigé
cell.working: Calcul en cours…
cell.add: Ajouter en dessous
cell.add-above: Ajouter au-dessus…
cell.menu: Déplacer, copier ou supprimer
cell.edit: Modifier
cell.edit-words: Écrire des indices et des réponses
cell.up: Monter
cell.down: Descendre
cell.duplicate: Dupliquer
cell.copy: Copier
cell.delete: Supprimer
cell.copied: Copié. Choisissez Coller là où vous ajoutez un élément, dans toute leçon.
cell.deleted: Supprimé.
add.title: Ajouter à la leçon
add.words: Textes et images
add.figures: Figures
add.exercises: Exercices
add.text: Texte
add.heading: Titre
add.list: Liste
add.table: Tableau
add.picture: Image
add.equation: Équation
add.note: Remarque
add.teacher: Note du professeur
add.page-break: Nouvelle page
add.question: Question
add.choices: Cases à cocher
add.exercise: Exercice
add.paste: Coller
add.more: Plus…
new.question: Écrivez la question ici.
new.answer: Écrivez la réponse ici.
new.right: La bonne réponse
new.wrong: Une mauvaise réponse
new.item: "Élément {n}"
new.column: "Colonne {n}"
new.note: À retenir.
new.teacher: Les élèves ne voient pas ceci.

# Course

# Saving

# Text

# Blocks

# Paper
