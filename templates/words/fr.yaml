# French, model-translated from en.yaml, which explains the format. Students are addressed as "tu".
# The space that groups digits, and those before : ; ? ! and %, do not break.

number.thousands: " "
number.point: ","
list.and: "{a} et {b}"
list.or: "{a} ou {b}"

# Pages
page.course: "Le jeu de la vie"
page.lesson: "Leçon {n}"
page.sheet: "Fiche {n}"
page.figure: "Figure {n}"
page.exercise: "Exercice {n}"
page.grid: "Grille {n}"
page.teacher-mark: "P"
page.teacher: "Édition du professeur"
page.key: "Corrigé"
page.every-sheet: "Sur chaque fiche"
page.no-answers: "Cette leçon n’a pas de réponses."
page.name: "Nom"
page.date: "Date"
page.contents: "Sommaire"
page.previous: "Précédent"
page.next: "Suivant"
page.pdf: "PDF à imprimer"
page.book: "Le cours entier en PDF"
page.back: "Retour au texte"
page.ages: "Âge : {ages}"
page.minutes: {one: "{n} minute", other: "{n} minutes"}
page.points: {one: "{n} point", other: "{n} points"}
page.difficulty: "Difficulté {n} sur 3"
page.ticked: "Case cochée"
page.unticked: "Case vide"
page.definition: "Définition {n}"
page.theorem: "Théorème {n}"
page.equation: "Équation {n}"
page.worked: "Exercice résolu {n}"
page.solution: Solution
page.score: Note
page.total: Total
page.time: Durée
page.level: Niveau
page.blank: Blanc à compléter
page.choose-one: Choisis une réponse.
page.choose-several: Choisis toutes les bonnes réponses.
page.turn-over: Retourner la carte
page.logo: Logo
callout.note: "Remarque"
callout.tip: "Astuce"
callout.important: "Important"
callout.warning: "Avertissement"
callout.caution: "Attention"
callout.hint: "Indice"
callout.goals: Objectifs
callout.example: Exemple
callout.definition: Définition
callout.theorem: Théorème
callout.proof: Démonstration
callout.answer: "Réponse"
callout.teacher: "Pour le professeur"

# What `lifedoc serve` tells the author
preview.editions: "Édition"
preview.student: "Édition de l’élève"
preview.errors: {one: "{n} erreur", other: "{n} erreurs"}
preview.warnings: {one: "{n} avertissement", other: "{n} avertissements"}
preview.correct: "La page sera mise à jour quand vous enregistrerez une correction."
preview.stopped: "L’aperçu s’est arrêté et cette page ne suit plus vos modifications. Relancez lifedoc serve et elle reprendra."
preview.removed: "Cette leçon a été supprimée ou renommée. Vous voyez sa dernière version."
preview.waiting: "Pas encore de page"
preview.waiting-help: "Elle apparaîtra ici quand sa leçon sera enregistrée sans erreur."
preview.missing: "Cette leçon n’existe pas"
preview.missing-help: "Elle a peut-être été supprimée ou renommée."
preview.home: "Aller à la première page"

# What patterns do
class.still-life: "structure stable"
class.oscillator: "oscillateur"
class.spaceship: "vaisseau"
class.dies: "s’éteint"
class.methuselah: "mathusalem"
class.settles: "se stabilise"
class.gun: "canon"
class.puffer: "puffeur"
class.unknown: "inconnu"
behaviour.still-life: "structure stable"
behaviour.oscillator: "oscillateur, période {period}"
behaviour.spaceship: "vaisseau, période {period}, {speed}"
behaviour.dies: "s’éteint à la génération {lifespan}"
behaviour.methuselah: "mathusalem, se stabilise à la génération {lifespan}"
behaviour.settles: "se stabilise à la génération {lifespan}"
behaviour.settled: déjà stable
behaviour.gun: "canon, période {period}"
behaviour.puffer: "puffeur, période {period}"
behaviour.unknown: "destin inconnu"
reason.still-life: "Toutes les cellules vivantes survivent, et aucune cellule ne naît."
reason.oscillator: "La génération {period} est la première qui soit identique à la génération 0."
reason.spaceship: "La génération {period} est la première à retrouver la forme de la génération 0, à un autre endroit."
reason.grows: "Seul son mécanisme se répète, avec une période de {period} : le motif entier ne cesse de grandir."
direction.orthogonal: "orthogonale"
direction.diagonal: "diagonale"
direction.oblique: "oblique"
rule.named: "{name} ({rule})"
grid.plane: "plan infini"
grid.box: "boîte de {width} × {height}"
grid.torus: "tore de {width} × {height}"
grid.klein: "bouteille de Klein de {width} × {height}"
update.simultaneous: "toutes à la fois"
update.sequential: "l’une après l’autre"
neighbourhood.moore: "Voisinage de Moore"
neighbourhood.von-neumann: "Voisinage de von Neumann"
neighbourhood.hexagonal: "Voisinage hexagonal"
neighbourhood.size: {one: "{n} voisine", other: "{n} voisines"}

now.this: "Ce motif"
now.named: "Le motif « {name} »"
now.still-life: "{who} est maintenant une structure stable."
now.oscillator: "{who} est maintenant un oscillateur de période {period}."
now.spaceship: "{who} est maintenant un vaisseau de période {period} et de vitesse {speed}."
now.dies: "{who} s’éteint maintenant à la génération {lifespan}."
now.empty: "{who} n’a maintenant aucune cellule vivante."
now.methuselah: "{who} est maintenant un mathusalem qui se stabilise à la génération {lifespan}."
now.settles: "{who} se stabilise maintenant à la génération {lifespan}."
now.settled: "{who} est maintenant stable dès le départ."
now.gun: "{who} est maintenant un canon de période {period}."
now.puffer: "{who} est maintenant un puffeur de période {period}."
now.unknown: "{who} a maintenant un destin qui n’a pas pu être déterminé."
now.mismatch: "Certains passages du texte ne correspondent plus."
missing.name: "nom inconnu"
missing.year: "année inconnue"
missing.discoverer: "découvreur inconnu"
missing.period: "pas de période"
missing.speed: "pas de vitesse"
missing.direction: "pas de direction"
missing.code: "pas de code"
missing.ending: "ne se stabilise jamais"
missing.pattern: "pas de motif"
missing.unknown: "valeur inconnue"

# Catalogue names that have a plural or a translation, in lower case with hyphens
pattern.block: {one: "bloc", other: "blocs"}
pattern.beehive: {one: "ruche", other: "ruches"}
pattern.loaf: {one: "pain", other: "pains"}
pattern.boat: {one: "bateau", other: "bateaux"}
pattern.ship: {one: "navire", other: "navires"}
pattern.tub: {one: "baquet", other: "baquets"}
pattern.pond: {one: "mare", other: "mares"}
pattern.long-boat: {one: "long bateau", other: "longs bateaux"}
pattern.barge: {one: "péniche", other: "péniches"}
pattern.mango: {one: "mangue", other: "mangues"}
pattern.blinker: {one: "clignotant", other: "clignotants"}
pattern.toad: {one: "crapaud", other: "crapauds"}
pattern.beacon: {one: "balise", other: "balises"}
pattern.pulsar: {one: "pulsar", other: "pulsars"}
pattern.glider: {one: "planeur", other: "planeurs"}
pattern.lightweight-spaceship: {one: "vaisseau léger", other: "vaisseaux légers"}
pattern.gosper-glider-gun: {one: "canon à planeurs de Gosper", other: "canons à planeurs de Gosper"}
pattern.acorn: {one: "gland", other: "glands"}

# Labels, captions and the notes that follow them
label.generation: "Génération {n}"
label.cells: {one: "{n} cellule", other: "{n} cellules"}
label.status: "Génération {generation} · Population {population}"
caption.pattern: {one: "un motif de {n} cellule", other: "un motif de {n} cellules"}
caption.subject: "{name} : {behaviour}."
caption.rule: "Règle : {rule}."
caption.grid: "Grille : {grid}."
caption.cut-out: "Cartes à découper."
caption.rules: "Les règles de {rule} : ce que devient la cellule encadrée."
caption.compare: "Côte à côte : {names}."
caption.census: "Ce qui reste à la génération {generation} : {census}."
caption.emits: {one: "En plus à chaque génération : {census}.", other: "En plus toutes les {n} générations : {census}."}
caption.sweep: "Soupes aléatoires après {generation} générations. Grille : {grid}."
caption.streams:
  one: "Une cellule au fil du temps : 1 pour vivante, 0 pour morte."
  other: "Des cellules au fil du temps : 1 pour vivante, 0 pour morte."
note.counts: "Les nombres comptent les voisines vivantes."
note.changes: "Un cercle marque une cellule qui va naître, une croix une cellule qui va mourir."
note.age: "Plus une cellule est âgée, plus sa teinte est soutenue."
note.trail: "Les cellules pâles ont été vivantes."
note.dying: "Les cellules teintées sont mourantes."
note.edges: "Les bords qui portent les mêmes flèches sont reliés."
note.walls: "Au-delà des murs, toutes les cellules sont mortes."
note.clipped: "Les cellules sorties du cadre ne sont pas représentées."
note.partial: "Seule une partie du motif est représentée."
note.moved: "Le cadre se déplace pour garder des cellules en vue."
note.scales: "Chaque image a sa propre échelle."
note.row-scales: "Chaque rangée a sa propre échelle."
note.outlined: "Encadré : {label}."
note.lettered: "{letter} : {label}."
note.two-sided: "À imprimer recto verso, en retournant sur le bord long."
note.sweep: {one: "Chaque point est une soupe.", other: "Chaque point est la moyenne de {n} soupes, et la bande les englobe toutes."}
census.nothing: "rien"
census.unknown: "On n’a pas vu ce motif se stabiliser : il n’a donc pas de recensement."
census.others: {one: "{n} objet plus rare n’est pas représenté.", other: "{n} objets plus rares ne sont pas représentés."}

# Plots
plot.generation: "Génération"
plot.population: "population"
plot.births: "naissances"
plot.deaths: "morts"
plot.live-cells: "Cellules vivantes"
plot.cells: "Cellules"
plot.peak: "pic : {value} à la génération {generation}"
plot.settles: "se stabilise à {generation}"
plot.dies: "s’éteint à {generation}"
plot.start: "Part de cellules vivantes au départ"
plot.end: "Part de vivantes à la fin"

# Rule cards. {counts} is a list such as "2 or 3", and {n} is its last number.
card.survival: "Survie"
card.underpopulation: "Isolement"
card.overpopulation: "Surpopulation"
card.death: "Mort"
card.birth: "Naissance"
card.fading: "Déclin"
card.exactly: "exactement {n}"
card.range: "{first} à {last}"
card.survival-text:
  one: "Une cellule vivante qui a {counts} voisine vivante survit."
  other: "Une cellule vivante qui a {counts} voisines vivantes survit."
card.underpopulation-text:
  one: "Une cellule vivante sans voisine vivante meurt."
  other: "Une cellule vivante qui a moins de {n} voisines vivantes meurt."
card.overpopulation-text:
  one: "Une cellule vivante qui a plus de {n} voisine vivante meurt."
  other: "Une cellule vivante qui a plus de {n} voisines vivantes meurt."
card.death-text:
  one: "Une cellule vivante qui a {counts} voisine vivante meurt."
  other: "Une cellule vivante qui a {counts} voisines vivantes meurt."
card.birth-text:
  one: "Une cellule morte qui a {counts} voisine vivante devient vivante."
  other: "Une cellule morte qui a {counts} voisines vivantes devient vivante."
card.fading-text:
  one: "Une cellule qui meurt décline d’abord pendant une génération."
  other: "Une cellule qui meurt décline d’abord pendant {n} générations."
card.survival-always: "Une cellule vivante survit toujours."
card.death-always: "Une cellule vivante meurt toujours."
card.partly: "Leur disposition compte aussi."

# Searches
solve.parent: {one: "Un prédécesseur de {cells}, et ce qu’il devient.", other: "Un ancêtre de {cells}, et ce qu’il devient en {n} générations."}
solve.sparsest: "Dans {width} × {height} cellules, aucun n’en a moins."
solve.none: "Aucun motif ne remplit les conditions dans {width} × {height} cellules."
solve.eden: "C’est un jardin d’Éden : aucun motif, quelle que soit sa taille, ne l’engendre."
solve.budget: "La recherche a épuisé son budget : un tel motif existe peut-être, peut-être pas."
solve.all:
  one: "Aux rotations et aux symétries près, seul ce motif remplit les conditions dans {width} × {height} cellules."
  other: "Aux rotations et aux symétries près, exactement {n} motifs remplissent les conditions dans {width} × {height} cellules."
solve.some: "La recherche en a trouvé {n} dans {width} × {height} cellules avant de s’arrêter ; il peut y en avoir d’autres."
solve.first: "Les {n} premiers sont représentés."

# Alt text
alt.grid:
  one: "Une grille de {width} cellules de large sur {height} de haut, avec {n} cellule vivante."
  other: "Une grille de {width} cellules de large sur {height} de haut, avec {n} cellules vivantes."
alt.row: {one: "Ligne {row} : colonne {columns}.", other: "Ligne {row} : colonnes {columns}."}
alt.blank:
  one: "Une grille vide de {width} cellule de large sur {height} de haut."
  other: "Une grille vide de {width} cellules de large sur {height} de haut."
alt.animation: "Une animation des générations {first} à {last}. Génération 0 :"
alt.neighbourhood: "La cellule est au centre, et ses voisines sont teintées et numérotées."
alt.plot: "Une courbe sur les générations {first} à {last}."
alt.series: "{name} : part de {start}, culmine à {peak} à la génération {generation} et finit à {end}."
alt.sweep: "Une courbe de la densité finale en fonction de la densité initiale. Ce sont les soupes à {start} % au départ qui en laissent le plus : {end} %."
alt.counts: "Ligne par ligne, les nombres sont {counts}."
alt.back: "Au dos : {back}"
alt.table: "Un tableau pour les cellules vivantes des générations {list}."
alt.axes: "Un repère à compléter. En abscisse : {across}, de {first} à {last}. En ordonnée : {up}, de 0 à {top}."

# A formula as a screen reader says it in a PDF
math.over: "{a} sur {b}"
math.stacked: "{a} au-dessus de {b}"
math.power: "{a} puissance {b}"
math.index: "{a} indice {b}"
math.from: "{a} de {b}"
math.to: "{a} à {b}"
math.above: "{a} avec {b} au-dessus"
math.below: "{a} avec {b} en dessous"
math.square-root: "racine carrée de {a}"
math.root: "racine d’indice {b} de {a}"
math.struck: "{a} barré"
math.blank: "blanc"

# A figure in a question says what is drawn, and nothing that was computed.
caption.objects: "Chaque sorte d’objet produit, représentée une fois."
caption.cards: "Ce que devient la cellule encadrée."
note.more: "Il peut y en avoir d’autres."
alt.question: "Une image qui accompagne la question."
alt.uncounted:
  one: "Une grille de {width} cellule de large sur {height} de haut, où ces cellules sont remplies."
  other: "Une grille de {width} cellules de large sur {height} de haut, où ces cellules sont remplies."
alt.crowded: "Elles sont trop nombreuses pour être énumérées."
alt.mark: "Encadré à la ligne {rows}, colonne {columns}."
alt.run: "Une animation des générations {first} à {last}."
alt.shaded: "La cellule est au centre, et ses voisines sont teintées."
alt.becomes: "Ensuite, la cellule du centre est {state}."
alt.chart: "Une courbe. En abscisse : {across}, de {first} à {last}. En ordonnée : {up}."
alt.line: "De gauche à droite, la ligne passe {heights}."
alt.bottom: "tout en bas"
alt.low: "en bas"
alt.middle: "à mi-hauteur"
alt.high: "en haut"
alt.top: "tout en haut"

# Exercises
task.dying: "Les cellules vivantes ont un bord foncé, et les cellules ombrées sans bord sont mourantes."
task.next.prompt: {one: "Dessine la génération suivante.", other: "Dessine les {n} générations suivantes."}
task.next.prompt-list: {one: "Dessine la génération {list}.", other: "Dessine les générations {list}."}
task.next.hint: "Écris d’abord dans chaque cellule son nombre de voisines vivantes. N’oublie pas les cellules mortes autour du motif."
task.sequential.hint: "Avance ligne par ligne depuis le coin en haut à gauche, et modifie chaque cellule avant de compter les voisines de la suivante."
task.next.step: "Génération {generation} : {tallies}."
task.next.result:
  one: "La génération {generation} compte {n} cellule vivante."
  other: "La génération {generation} compte {n} cellules vivantes."
tally.survival: {one: "{n} cellule survit", other: "{n} cellules survivent"}
tally.underpopulation: {one: "{n} meurt d’isolement", other: "{n} meurent d’isolement"}
tally.overpopulation: {one: "{n} meurt de surpopulation", other: "{n} meurent de surpopulation"}
tally.death: {one: "{n} meurt", other: "{n} meurent"}
tally.birth: {one: "{n} naît", other: "{n} naissent"}
tally.nothing: "aucune cellule n’est vivante, et aucune ne naît"
task.count.prompt: "Écris dans chaque cellule son nombre de voisines vivantes."
task.count.prompt-marked: "Écris dans chaque cellule encadrée son nombre de voisines vivantes."
task.count.hint: "Une cellule n’est jamais sa propre voisine."
task.count.hint-joined: "Compte aussi par-delà les bords reliés. Cette grille est si étroite qu’une cellule peut être sa propre voisine."
task.count.answer: "Avec les règles de Life, {tallies}."
task.count.meaning: "Chaque cellule a {n} voisines, et le nombre indique combien sont vivantes."
task.count.meaning-box: "Loin des murs, chaque cellule a {n} voisines, et le nombre indique combien sont vivantes."
task.count.labelled:
  one: "{label} : {n} voisine vivante."
  other: "{label} : {n} voisines vivantes."
task.count.cell:
  one: "La cellule encadrée a {n} voisine vivante."
  other: "La cellule encadrée a {n} voisines vivantes."
task.count.across: "De gauche à droite, les cellules encadrées ont {counts} voisines vivantes."
task.count.rows: "Ligne par ligne, les cellules encadrées ont {counts} voisines vivantes."
task.classify.prompt: {one: "Que fait ce motif ? Écris sa catégorie en dessous.", other: "Que fait chaque motif ? Écris sa catégorie en dessous."}
task.classify.hint: "Calcule quelques générations. La forme reste-t-elle, revient-elle, se déplace-t-elle ou disparaît-elle ?"
task.period.prompt:
  one: "Au bout de combien de générations ce motif retrouve-t-il sa forme pour la première fois ? Écris sa période sur la ligne."
  other: "Au bout de combien de générations chaque motif retrouve-t-il sa forme pour la première fois ? Écris sa période en dessous."
task.period.spare: Il te faudra peut-être moins de grilles, ou davantage.
task.period.hint: "Une forme tournée ou retournée ne compte pas comme la même."
task.period.is: "période {period}"
task.period.none: "pas de période"
task.mistake.prompt: "Quelqu’un a dessiné la génération 1, mais une cellule est fausse. Entoure-la."
task.mistake.hint: "Ne compte les voisines que dans la génération 0. L’erreur peut être une cellule oubliée."
task.mistake.place: "La cellule fausse est encadrée : ligne {row} en partant du haut, colonne {column} en partant de la gauche."
why.survival:
  one: "Elle est vivante et a {n} voisine vivante, donc elle survit."
  other: "Elle est vivante et a {n} voisines vivantes, donc elle survit."
why.underpopulation:
  one: "Elle est vivante et a {n} voisine vivante, donc elle meurt d’isolement."
  other: "Elle est vivante et a {n} voisines vivantes, donc elle meurt d’isolement."
why.overpopulation:
  one: "Elle est vivante et a {n} voisine vivante, donc elle meurt de surpopulation."
  other: "Elle est vivante et a {n} voisines vivantes, donc elle meurt de surpopulation."
why.death:
  one: "Elle est vivante et a {n} voisine vivante, donc elle meurt."
  other: "Elle est vivante et a {n} voisines vivantes, donc elle meurt."
why.birth: {one: "Elle est morte et a {n} voisine vivante, donc elle naît.", other: "Elle est morte et a {n} voisines vivantes, donc elle naît."}
why.nothing:
  one: "Elle est morte et a {n} voisine vivante, donc elle reste morte."
  other: "Elle est morte et a {n} voisines vivantes, donc elle reste morte."
why.fading: "Elle est mourante, donc elle décline d’un cran, quelles que soient ses voisines."
why.arrangement: "Avec cette règle, cela dépend aussi de leur disposition."
why.dying: "Elle décline avant de disparaître : elle doit donc être dessinée mourante, et non laissée vide."
task.complete.prompt: "Ajoute le moins possible de cellules vivantes pour obtenir une structure stable."
task.complete.hint: "Toutes les cellules vivantes doivent survivre, et aucune cellule morte ne doit naître."
task.complete.answer: {one: "Il faut ajouter {n} cellule.", other: "Il faut ajouter {n} cellules."}
task.complete.already: "C’est déjà une structure stable : il n’y a aucune cellule à ajouter."
task.complete.unproved: "Il est peut-être possible d’en ajouter moins."
task.parent.prompt: "Remonte le temps : dessine une génération 0 qui donne exactement cette génération 1."
task.parent.hint: "Chaque cellule vivante de la génération 1 a survécu ou vient de naître. Vérifie ton dessin en calculant la génération suivante."
task.parent.answer: {one: "Ce prédécesseur compte {n} cellule.", other: "Ce prédécesseur compte {n} cellules."}
task.solver.unique: "C’est la seule solution dans cette grille."
task.solver.only-sparsest: "Il y a d’autres solutions dans cette grille, mais toutes ont plus de cellules."
task.solver.many: "Il y a d’autres solutions dans cette grille."
task.solver.undecided: "Il peut y avoir d’autres solutions dans cette grille."
task.solver.none: "Aucune solution n’a été trouvée dans cette grille."
task.design.still-life: "Invente une structure stable : un motif qui ne change jamais."
task.design.oscillator: "Invente un oscillateur : un motif qui change, puis revient."
task.design.spaceship: "Invente un vaisseau : un motif qui revient à un autre endroit."
task.design.dies: "Invente un motif qui s’éteint complètement."
task.design.methuselah: "Invente un mathusalem : au plus 20 cellules qui mettent au moins 100 générations à se stabiliser."
task.design.settles: "Invente un motif qui change pendant un moment, puis se stabilise."
task.design.gun: "Invente un canon : un motif qui reste en place et émet des vaisseaux."
task.design.puffer: "Invente un puffeur : un motif qui se déplace en laissant des débris."
task.design.period: "Sa période doit être {period}."
task.design.hint: "Commence petit, calcule la génération suivante et ne change qu’une cellule à la fois."
task.design.answer:
  one: "Tout motif qui se comporte ainsi convient ; un exemple est montré."
  other: "Tout motif qui se comporte ainsi convient ; {n} exemples sont montrés."
task.design.none: "Aucun exemple qui tienne dans cette grille n’a été trouvé."
task.example: "Par exemple :"
task.mistake.brief: "ligne {row}, colonne {column}"
task.name.hint: "Un motif garde son nom quand on le tourne ou le retourne."
task.choice.next: "Quelle est la génération suivante ? Coche une case."
task.choice.period: "Après combien de générations ce motif retrouve-t-il sa forme pour la première fois ? Coche une case."
task.choice.class: "Que fait ce motif ? Coche une case."
task.choice.name: "Comment s’appelle ce motif ? Coche une case."
task.choice.right: "La bonne réponse est {letter}."
task.choice.wrong: "{letters} : {mistake}."
slip.births: "les naissances ont été oubliées"
slip.in-turn: "les cellules ont été modifiées une à une, et non toutes à la fois"
slip.at-once: "les cellules ont été modifiées toutes à la fois, et non une à une"
slip.diagonals: "les voisines en diagonale n’ont pas été comptées"
slip.itself: "chaque cellule vivante a été comptée parmi ses propres voisines"
slip.overcrowding: "la surpopulation a été oubliée"
slip.loneliness: "l’isolement a été oublié"
slip.deaths: "des cellules sont nées, mais aucune n’est morte"
slip.period.start: "la génération 0 a été comptée aussi"
slip.period.short: "la dernière étape n’a pas été comptée"
slip.period.double: "le premier retour n’a pas été vu"
slip.period.both: "le premier retour n’a pas été vu, et la génération 0 a été comptée aussi"
slip.period.half: "la forme à mi-parcours a été prise pour la même"
slip.class.unchanged: "les cellules qui changent n’ont pas été vues"
slip.class.miscounted: "les voisines ont été mal comptées"
slip.class.moved: "son déplacement n’a pas été vu"
slip.class.place: "rester sur place et se déplacer ont été confondus"
slip.class.part: "une partie ou quelques étapes ont été prises pour le tout"
slip.class.early: "il n’a pas été suivi assez longtemps"
slip.name: "il a été confondu avec un motif semblable"
task.match.next: "Sous chaque motif, écris la lettre de sa génération suivante."
task.match.period: "Sous chaque motif, écris la lettre de sa période."
task.match.class: "Sous chaque motif, écris la lettre de sa catégorie."
task.match.name: "Sous chaque motif, écris la lettre de son nom."
task.match.partners: "Générations suivantes"
task.match.shared: "Une lettre peut servir plusieurs fois."
task.population.work: "Calcule chaque génération et compte ses cellules vivantes."
task.population.count: "Compte les cellules vivantes de chaque génération."
task.population.run: "Fais évoluer ce motif sur un ordinateur et relève son nombre de cellules vivantes."
task.population.answer: "Les populations sont {list}."
task.table.prompt: "Complète le tableau."
task.table.hint: "Compte ligne par ligne pour n’oublier aucune cellule."
task.plot.prompt: "Complète le tableau, puis place les points et relie-les."
task.plot.hint: "Chaque colonne du tableau donne un point : avance jusqu’à sa génération, puis monte jusqu’à son nombre de cellules."

# Marking: what an answer came to
slip.carried: "une erreur précédente a été reportée, et cette étape était juste"
slip.copied: "le motif a été recopié sans changement"
slip.only-live: "seules les cellules vivantes ont reçu un nombre"
slip.forwards: "le motif a été calculé en avant, et non en arrière"
slip.extra-cells: "le dessin donne le motif, avec des cellules en plus"
slip.changes: "le dessin change encore à la génération suivante"
slip.too-many: "le motif est stable, mais moins de cellules suffisent"
slip.other-class: "le motif dessiné est d’une autre classe"
slip.other-period: "la classe est juste, mais pas la période"
marks.in-the-text: "Dans le texte"
marks.table: "Tableau"
marks.plot: "Graphique"

# Marking: the mark book and the scores
marks.name: "Nom"
marks.exercise: "Exercice"
marks.answer: "Réponse"
marks.score: "Points"
marks.comment: "Commentaire"
marks.total: "Total"
marks.out-of: "Sur"
marks.percent: "Pourcentage"
marks.to-score: "À noter"
marks.sheet: "Feuille"
marks.file: "Fichier"
marks.note: "Remarque"
marks.absent: "rien rendu"
marks.drawing: "(un dessin : voir le rapport)"
marks.other-version: "(d’une autre version de la question)"

# Marking: the report and the feedback sheets

# Slides, and enlarging and saving a figure
player.present: "Présenter"
player.slides: "Diapositives"
player.slide-previous: "Diapositive précédente"
player.slide-next: "Diapositive suivante"
player.slide-hint: "Indice"
player.slide-answer: "Voir la réponse"
player.slide-hide-answer: "Cacher la réponse"
player.slide-notes: "Notes"
player.slide-keys: "← → naviguer · P lecture · S pas à pas · H indice · B écran noir · F plein écran · Échap quitter"
player.full-screen: "Plein écran"
player.close-view: "Retour à la page"
player.enlarge: "Agrandir"
player.enlarged: "Figure agrandie"
player.save-figure: "Enregistrer comme image"
player.save-as: "Enregistrer en {format}"
player.not-saved: "Ce navigateur n’a pas pu créer ce fichier. Essaie un autre format."

# The player and exercises on screen
player.play: "Lecture"
player.pause: "Pause"
player.back: "Reculer d’un pas"
player.forward: "Avancer d’un pas"
player.generation: "Génération"
player.status: "Génération {generation} · Population {population}"
player.status-in-question: "Génération {generation}"
player.thousands: " "
player.speed: "Vitesse"
player.counts: "Voisines"
player.counts-help: "Afficher le nombre de voisines vivantes de chaque cellule"
player.edit: "Modifier"
player.edit-help: "Clique ou appuie sur des cellules pour les changer, puis lance la lecture."
player.zoom-in: "Agrandir"
player.zoom-out: "Réduire"
player.reset: "Rétablir"
player.clear: "Effacer"
player.copy: "Copier"
player.copied: "Copié. Colle-le dans une leçon."
player.copy-by-hand: "Copie ceci et colle-le dans une leçon."
player.draw: "Dessiner"
player.draw-help: "Clique ou fais glisser pour changer des cellules"
player.select: "Choisir"
player.select-help: "Encadre des cellules pour les déplacer, les tourner ou les supprimer"
player.move: "Déplacer"
player.move-help: "Fais glisser pour voir une autre partie de la grille"
player.mark: "Marquer"
player.mark-help: "Clique ou fais glisser pour encadrer des cellules dans la figure"
player.rotate: "Tourner"
player.flip: "Retourner"
player.delete: "Supprimer la sélection"
player.fit: "Tout afficher"
player.turned: "Tourné"
player.flipped: "Retourné"
player.deleted: "Supprimé"
player.selected: "Sélection : {width} sur {height}, depuis la ligne {row}, colonne {column}"
player.drawing-grid: "Grille. Les flèches choisissent une cellule, et Entrée la change. Maj avec les flèches sélectionne. R tourne, F retourne et Suppr supprime."
player.undo: "Annuler"
player.redo: "Refaire"
player.start-here: "Partir d’ici"
player.start-here-help: "Faire de cette génération ton dessin"
player.running: "Pour changer des cellules, appuie sur Rétablir ou Partir d’ici."
player.restored: "Voici ton dessin de la dernière fois."
player.set-aside: "La leçon a changé. Annuler ramène ton dessin."
player.not-kept: "Ce navigateur ne peut pas garder ton dessin. Copie-le avant de partir."
player.counts-hidden: "Agrandis pour voir les nombres."
player.too-large: "Le motif est devenu trop grand pour continuer ici."
player.grid: "Grille. Les flèches choisissent une cellule, et la barre d’espace la change."
player.cell: "Ligne {row}, colonne {column} : {state}"
player.alive: "vivante"
player.dead: "morte"
player.dying: "mourante"
player.circled: "entourée"
player.answer: "Ta réponse"
player.check: "Vérifier"
player.right: "C’est juste !"
player.wrong: "Pas encore. Réessaie."
player.wrong-cells: "Pas encore. Cellules fausses : {n}."
player.wrong-outcome: "Pas encore. À la génération suivante, les cellules marquées sont fausses : {n} en tout."
player.wrong-beyond: "Pas encore. À la génération suivante, des cellules naissent hors de la grille."
player.wrong-period: "Pas encore. Sa période est {period}."
player.too-many: "Presque. C’est possible avec moins de cellules."
player.unanswered: "Donne d’abord ta réponse."
player.undecided: "Cette page ne sait pas dire ce que fait ton motif. Demande à ton professeur."
player.axes: "Repère. Les flèches gauche et droite choisissent une génération, haut et bas déplacent son point, et Suppr l’efface."
player.no-point: "aucun point"

# Keeping work and handing it in
