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
course.lessons: Leçons
course.course: Cours
course.new: Nouvelle leçon
course.menu: "Actions pour « {title} »"
course.rename: Renommer
course.duplicate: Dupliquer
course.copy: "{title} (copie)"
course.up: Monter
course.down: Descendre
course.close-gaps: Numéroter à la suite
course.delete: Supprimer
course.deleted: "« {title} » a été supprimée."
course.undo: Annuler
course.unsaved: La leçon n’est pas encore enregistrée, donc rien n’a changé.
course.add-summary: Ajouter un résumé
course.welcome: Bienvenue dans lifedoc
course.invitation: Vous écrivez et dessinez. lifedoc calcule les images et les réponses. Par quoi commencer ?
course.blank: Leçon vierge
course.blank.about: Une page vide pour vos textes et vos motifs.
course.worksheet: Fiche d’exercices
course.worksheet.about: Les règles et quatre exercices à imprimer, avec le corrigé.
course.quiz: Contrôle
course.quiz.about: Chaque élève peut avoir ses motifs, et vous avez tous les corrigés.
course.bundled: Cours tout prêt
course.bundled.about: Des leçons, des quatre règles à l’ordinateur, en anglais.
settings: Réglages
settings.scope: Réglages pour
settings.lesson: Cette leçon
settings.course: Tout le cours
settings.lesson.help: Ce que vous ne changez pas suit le cours.
settings.course.help: Pour toute leçon qui n’a pas son propre réglage.
settings.inherited: "{value} (comme le cours)"
settings.default: "{value} (par défaut)"
settings.done: Terminé
settings.unreadable: Ces réglages sont illisibles. Corrigez leur texte, ou videz-le pour recommencer.
settings.text: Les réglages en texte
settings.apply: Utiliser ce texte
settings.title: Titre
settings.summary: Résumé
settings.summary.help: Une phrase sous le titre.
settings.author: Auteur
settings.ages: Âge
settings.ages.help: Par exemple 11–14.
settings.minutes: Minutes
settings.minutes.help: La durée de la leçon.
settings.lang: Langue
settings.lang.help: Celle des légendes, consignes et corrigés de lifedoc.
settings.paper: Papier
settings.paper.a4: A4
settings.paper.letter: Lettre US
settings.theme: Couleurs
settings.theme.help: Le noir et blanc convient à la photocopieuse.
settings.theme.colour: Couleur
settings.theme.mono: Noir et blanc
settings.text-size: Taille du texte
settings.text-size.help: Les figures grandissent avec lui.
settings.text-size.small: Petite
settings.text-size.normal: Normale
settings.text-size.large: Gros caractères
settings.name-line: Nom et date
settings.name-line.help: Une ligne pour eux en haut de la feuille.
settings.name-line.unset: S’il y a des exercices
settings.name-line.true: Toujours
settings.name-line.false: Jamais
settings.self-check: Autocorrection
settings.self-check.help: La page web des élèves corrige les réponses, et contient donc le corrigé.
settings.self-check.true: Activée
settings.self-check.false: Désactivée
settings.rule: Règle
settings.rule.help: Un nom comme HighLife, ou des chiffres comme B36/S23.

# Saving
saving.saved: ✓ Enregistré
saving.saving: En cours…
saving.failed: Non enregistré
saving.stopped: lifedoc s’est arrêté.
saving.restart: Relancez lifedoc pour continuer.
saving.all-saved: Tout votre travail est enregistré.
saving.cannot: "Impossible d’enregistrer « {name} »."
saving.kept: Ce navigateur garde votre texte jusqu’à ce qu’il puisse être enregistré.
saving.not-kept: Téléchargez votre texte avant de fermer cette page.
saving.download: Télécharger mon texte
saving.retry: Réessayer
saving.still-failing: Cela ne fonctionne toujours pas.
saving.busy: Un autre programme est en train d’y écrire.
saving.too-large: C’est trop volumineux pour lifedoc.
saving.recovered: "Vos modifications de « {name} » ont été retrouvées et enregistrées."
saving.other-version: autre version
saving.collided: "« {name} » a été modifié au même endroit, ici et ailleurs. Rien n’est perdu : il contient votre texte, et l’autre est dans « {other} »."
saving.open-other: Ouvrir l’autre version
saving.made-again: "« {name} » a été supprimé ou renommé ailleurs. Il a été recréé pour garder votre nouveau texte."
saving.utf8: "« {name} » est désormais enregistré en UTF-8, car son ancien encodage ne convenait pas à votre texte. Aucun caractère n’est perdu."

# Text
text.tools: Outils de texte
text.placeholder: Écrivez ici…
text.style: Style
text.style.p: Texte
text.style.h2: Titre
text.style.h3: Sous-titre
text.bold: Gras
text.italic: Italique
text.code: Code
text.link: Lien
text.bullets: Puces
text.numbers: Liste numérotée
text.ticks: Cases à cocher
text.right-answer: Cochée
text.table: Tableau
text.formula: Formule
text.picture: Image
text.fact: Donnée
text.source: Modifier en Markdown
text.only-source: Cette partie ne se modifie qu’en Markdown.
text.done: Terminé
text.remove: Retirer
text.comment: Commentaire, dans aucune édition
text.footnote: Note de bas de page
text.page-break: Nouvelle page
text.pattern: Un motif. Cliquez pour le modifier.
text.add-row: "+ Ligne"
text.add-column: "+ Colonne"
text.remove-row: Retirer la ligne
text.remove-column: Retirer la colonne
text.kind: Encadré
text.kind.note: "Remarque"
text.kind.tip: "Astuce"
text.kind.important: "Important"
text.kind.warning: "Avertissement"
text.kind.caution: "Attention"
text.kind.hint: "Indice"
text.kind.answer: "Réponse"
text.kind.teacher: "Pour le professeur"
text.kind.question: Question
text.secret: Les élèves ne le voient pas.
text.points: Points
text.worth: {one: "{n} point", other: "{n} points"}
text.lines: Lignes
text.difficulty: Niveau
text.difficulty.1: Facile
text.difficulty.2: Moyen
text.difficulty.3: Difficile
text.add-hint: "+ Indice"
text.add-answer: "+ Réponse"
text.link.address: Adresse web
text.link.blocks: Ou une figure ou un exercice
text.link.lessons: Ou une autre leçon
text.dealt-anew: Ce choix refait une fois le tirage de ses cellules.
text.math.help: Tapez les nombres et les lettres, et utilisez les boutons pour le reste. Tab passe à la case suivante.
text.math.own-line: Sur sa propre ligne
text.math.fraction: Fraction
text.math.power: Puissance
text.math.index: Indice
text.math.root: Racine carrée
text.math.words: Mots
text.picture.alt: Description
text.picture.alt-help: Lue à ceux qui ne peuvent pas voir l’image.
text.picture.caption: Légende
text.picture.width: Largeur
text.picture.own-size: Sa propre taille
text.picture.as-now: Comme maintenant
text.picture.share: "{n} % de la ligne"
text.fact.help: Une donnée est calculée à partir d’un motif et change avec lui.
text.fact.search: Chercher un motif
text.fact.own: Dans cette leçon
text.fact.catalogue: Motifs connus
text.fact.no-pattern: Aucun motif ne porte ce nom.
text.fact.generation: Compter et mesurer à la génération
text.fact.working: Calcul en cours…
text.facts.name: Nom
text.facts.class: Type de motif
text.facts.period: Période
text.facts.speed: Vitesse
text.facts.direction: Direction
text.facts.population: Cellules vivantes
text.facts.population-at: "Cellules vivantes à la génération {what}"
text.facts.width: Largeur
text.facts.width-at: "Largeur à la génération {what}"
text.facts.height: Hauteur
text.facts.height-at: "Hauteur à la génération {what}"
text.facts.lifespan: Générations avant de se stabiliser
text.facts.final_population: Cellules vivantes à la fin
text.facts.max_population: Maximum de cellules vivantes
text.facts.max_generation: Génération du maximum
text.facts.census: Ce qu’il laisse
text.facts.count: "Nombre à la fin : {what}"
text.facts.apgcode: Code de catalogue
text.facts.rule: Règle
text.facts.discoverer: Découvert par
text.facts.year: Année de découverte
text.facts.solutions: Nombre de solutions

# Blocks

# Paper
paper.title: "Sur papier"
paper.a4: "A4"
paper.letter: "Lettre US"
paper.pages: {one: "{n} page", other: "{n} pages"}
paper.page: "Page imprimée {page} sur {n}"
paper.enlarge: "Agrandir"
paper.grey: "Gris"
paper.grey-help: "Voir les pages en gris, comme à la photocopieuse"
paper.no-lesson: "Ouvrez une leçon pour voir ses pages imprimées."
paper.incomplete: "Les parties qui ont des erreurs sont omises. Corrigez-les avant d’imprimer."
paper.failed: "Les pages n’ont pas pu être mises à jour."
paper.unreachable: "Le programme lifedoc ne répond pas. Sa fenêtre est-elle encore ouverte ?"
print.title: "Imprimer"
print.nothing: "Il n’y a pas encore de leçon à imprimer."
print.book-of: {one: "Un livre de {n} leçon, avec couverture et sommaire", other: "Un livre de {n} leçons, avec couverture et sommaire"}
print.scope: "Quoi"
print.scope.lesson: "Cette leçon"
print.scope.book: "Tout le cours"
print.edition: "Édition"
print.edition.student: "Fiche de l’élève"
print.edition.teacher: "Corrigé"
print.paper: "Papier"
print.paper.a4: "A4"
print.paper.letter: "Lettre US"
print.sheets: "Fiches"
print.sheets.same: "La même pour tous"
print.sheets.different: "Une par élève"
print.class-size: "Élèves"
print.varies: "Chaque élève reçoit une fiche numérotée avec ses propres motifs aléatoires. Toutes les fiches sont dans un seul PDF."
print.never-varies: "Rien n’est aléatoire dans cette leçon, donc toutes les fiches seraient identiques. Pour les varier, donnez un motif aléatoire à un exercice."
print.make: "Créer le PDF"
print.making.handout: "Création du PDF…"
print.making.classSet: {one: "Création de {n} fiche…", other: "Création de {n} fiches…"}
print.making.book: "Création du livre…"
print.ready: "Votre PDF est prêt."
print.ready-set.student: "Les fiches sont prêtes. Créez leur corrigé maintenant : si vous modifiez les exercices plus tard, un nouveau corrigé risque de ne plus correspondre."
print.ready-set.teacher: "Le corrigé est prêt. Chacune de ses fiches répond à la fiche d’élève du même numéro."
print.warnings: {one: "Un point à vérifier", other: "{n} points à vérifier"}
print.stopped: "Le PDF n’a pas pu être créé. Voici ce qui l’empêche :"
print.place: "{file}, ligne {line}"
print.open-lesson: "Ouvrir la leçon"
print.again: "Imprimer"
print.open: "Ouvrir"
print.download: "Télécharger"
print.key: "Créer le corrigé"
print.back: "Retour"
print.done: "Terminé"
print.file.book: "Cours"
print.file.lesson: "Leçon"
print.file.sheets: {one: "{n} fiche", other: "{n} fiches"}
print.file.key: "corrigé"
