# German, model-translated from en.yaml, which explains the format. Students are addressed as "du".

number.thousands: "."
number.point: ","
list.and: "{a} und {b}"
list.or: "{a} oder {b}"

# Pages
page.course: "Das Spiel des Lebens"
page.lesson: "Lektion {n}"
page.sheet: "Blatt {n}"
page.figure: "Abbildung {n}"
page.exercise: "Aufgabe {n}"
page.grid: "Gitter {n}"
page.teacher-mark: "L"
page.teacher: "Ausgabe für Lehrkräfte"
page.key: "Lösungen"
page.every-sheet: "Auf jedem Blatt"
page.no-answers: "Diese Lektion hat keine Lösungen."
page.name: "Name"
page.date: "Datum"
page.contents: "Inhalt"
page.previous: "Zurück"
page.next: "Weiter"
page.pdf: "PDF zum Drucken"
page.book: "Der ganze Kurs als PDF"
page.back: "Zurück zum Text"
page.ages: "Alter: {ages}"
page.minutes: {one: "{n} Minute", other: "{n} Minuten"}
page.points: {one: "{n} Punkt", other: "{n} Punkte"}
page.difficulty: "Schwierigkeit {n} von 3"
page.ticked: "Kästchen mit Haken"
page.unticked: "Leeres Kästchen"
page.definition: "Definition {n}"
page.theorem: "Satz {n}"
page.equation: "Gleichung {n}"
page.worked: "Musteraufgabe {n}"
page.solution: Lösung
page.score: Punkte
page.total: Gesamt
page.time: Zeit
page.level: Niveau
page.blank: Lücke
page.choose-one: Wähle eine Antwort.
page.choose-several: Wähle alle richtigen Antworten.
page.turn-over: Karte umdrehen
page.logo: Logo
callout.note: "Anmerkung"
callout.tip: "Tipp"
callout.important: "Wichtig"
callout.warning: "Warnung"
callout.caution: "Vorsicht"
callout.hint: "Hinweis"
callout.goals: Lernziele
callout.example: Beispiel
callout.definition: Definition
callout.theorem: Satz
callout.proof: Beweis
callout.answer: "Lösung"
callout.teacher: "Für die Lehrkraft"

# What `lifedoc serve` tells the author
preview.editions: "Ausgabe"
preview.student: "Ausgabe für die Klasse"
preview.errors: {one: "{n} Fehler", other: "{n} Fehler"}
preview.warnings: {one: "{n} Warnung", other: "{n} Warnungen"}
preview.correct: "Die Seite wird erneuert, sobald Sie eine Korrektur speichern."
preview.stopped: "Die Vorschau wurde beendet, daher folgt diese Seite Ihren Änderungen nicht mehr. Starten Sie lifedoc serve erneut, dann geht es weiter."
preview.removed: "Diese Lektion wurde entfernt oder umbenannt. Sie sehen ihre letzte Fassung."
preview.waiting: "Noch keine Seite"
preview.waiting-help: "Sie erscheint hier, sobald ihre Lektion ohne Fehler gespeichert ist."
preview.missing: "Diese Lektion gibt es nicht"
preview.missing-help: "Vielleicht wurde sie entfernt oder umbenannt."
preview.home: "Zur ersten Seite"

# What patterns do
class.still-life: "Stillleben"
class.oscillator: "Oszillator"
class.spaceship: "Raumschiff"
class.dies: "stirbt aus"
class.methuselah: "Methusalem"
class.settles: "stabilisiert sich"
class.gun: "Kanone"
class.puffer: "Puffer"
class.unknown: "unbekannt"
behaviour.still-life: "Stillleben"
behaviour.oscillator: "Oszillator, Periode {period}"
behaviour.spaceship: "Raumschiff, Periode {period}, {speed}"
behaviour.dies: "stirbt in Generation {lifespan} aus"
behaviour.methuselah: "Methusalem, stabil ab Generation {lifespan}"
behaviour.settles: "stabilisiert sich in Generation {lifespan}"
behaviour.settled: schon stabil
behaviour.gun: "Kanone, Periode {period}"
behaviour.puffer: "Puffer, Periode {period}"
behaviour.unknown: "Schicksal unbekannt"
reason.still-life: "Jede lebende Zelle überlebt, und keine Zelle wird geboren."
reason.oscillator: "Generation {period} ist die erste, die wieder Generation 0 gleicht."
reason.spaceship: "Generation {period} ist die erste, die wieder die Form von Generation 0 hat, an einem neuen Ort."
reason.grows: "Nur sein Mechanismus wiederholt sich, mit Periode {period}: Das ganze Muster wächst immer weiter."
direction.orthogonal: "orthogonal"
direction.diagonal: "diagonal"
direction.oblique: "schräg"
rule.named: "{name} ({rule})"
grid.plane: "endlose Ebene"
grid.box: "Kasten ({width} × {height})"
grid.torus: "Torus ({width} × {height})"
grid.klein: "Kleinsche Flasche ({width} × {height})"
update.simultaneous: "alle gleichzeitig"
update.sequential: "eine nach der anderen"
neighbourhood.moore: "Moore-Nachbarschaft"
neighbourhood.von-neumann: "Von-Neumann-Nachbarschaft"
neighbourhood.hexagonal: "Hexagonale Nachbarschaft"
neighbourhood.size: {one: "{n} Nachbar", other: "{n} Nachbarn"}

now.this: "Dieses Muster"
now.named: "Das Muster „{name}“"
now.still-life: "{who} ist jetzt ein Stillleben."
now.oscillator: "{who} ist jetzt ein Oszillator mit Periode {period}."
now.spaceship: "{who} ist jetzt ein Raumschiff mit Periode {period} und Geschwindigkeit {speed}."
now.dies: "{who} stirbt jetzt in Generation {lifespan} aus."
now.empty: "{who} hat jetzt keine lebenden Zellen."
now.methuselah: "{who} ist jetzt ein Methusalem, stabil ab Generation {lifespan}."
now.settles: "{who} stabilisiert sich jetzt in Generation {lifespan}."
now.settled: "{who} ist jetzt von Anfang an stabil."
now.gun: "{who} ist jetzt eine Kanone mit Periode {period}."
now.puffer: "{who} ist jetzt ein Puffer mit Periode {period}."
now.unknown: "{who} hat jetzt ein Schicksal, das sich nicht ermitteln ließ."
now.mismatch: "Teile des Textes passen nicht mehr."
missing.name: "Name unbekannt"
missing.year: "Jahr unbekannt"
missing.discoverer: "Entdecker unbekannt"
missing.period: "keine Periode"
missing.speed: "keine Geschwindigkeit"
missing.direction: "keine Richtung"
missing.code: "kein Code"
missing.ending: "wird nie stabil"
missing.pattern: "kein Muster"
missing.unknown: "unbekannt"

# Catalogue names that have a plural or a translation, in lower case with hyphens
pattern.block: {one: "Block", other: "Blöcke"}
pattern.beehive: {one: "Bienenstock", other: "Bienenstöcke"}
pattern.loaf: {one: "Laib", other: "Laibe"}
pattern.boat: {one: "Boot", other: "Boote"}
pattern.ship: {one: "Schiff", other: "Schiffe"}
pattern.tub: {one: "Wanne", other: "Wannen"}
pattern.pond: {one: "Teich", other: "Teiche"}
pattern.long-boat: {one: "Langboot", other: "Langboote"}
pattern.barge: {one: "Lastkahn", other: "Lastkähne"}
pattern.mango: {one: "Mango", other: "Mangos"}
pattern.blinker: "Blinker"
pattern.toad: {one: "Kröte", other: "Kröten"}
pattern.beacon: "Leuchtfeuer"
pattern.pulsar: {one: "Pulsar", other: "Pulsare"}
pattern.glider: "Gleiter"
pattern.lightweight-spaceship: {one: "leichtes Raumschiff", other: "leichte Raumschiffe"}
pattern.gosper-glider-gun: {one: "Gosper-Gleiterkanone", other: "Gosper-Gleiterkanonen"}
pattern.acorn: {one: "Eichel", other: "Eicheln"}

# Labels, captions and the notes that follow them
label.generation: "Generation {n}"
label.cells: {one: "{n} Zelle", other: "{n} Zellen"}
label.status: "Generation {generation} · Population {population}"
caption.pattern: {one: "ein Muster aus {n} Zelle", other: "ein Muster aus {n} Zellen"}
caption.subject: "{name}: {behaviour}."
caption.rule: "Regel: {rule}."
caption.grid: "Gitter: {grid}."
caption.cut-out: "Karten zum Ausschneiden."
caption.rules: "Die Regeln von {rule}: was aus der umrandeten Zelle wird."
caption.compare: "Im Vergleich: {names}."
caption.census: "Was in Generation {generation} übrig ist: {census}."
caption.emits: {one: "Zuwachs in jeder Generation: {census}.", other: "Zuwachs alle {n} Generationen: {census}."}
caption.sweep: "Zufallsmuster nach {generation} Generationen. Gitter: {grid}."
caption.streams:
  one: "Eine Zelle im Lauf der Zeit: 1 heißt lebendig, 0 heißt tot."
  other: "Zellen im Lauf der Zeit: 1 heißt lebendig, 0 heißt tot."
note.counts: "Die Zahlen geben die lebenden Nachbarn an."
note.changes: "Ein Ring zeigt eine Zelle, die gleich geboren wird, ein Kreuz eine, die gleich stirbt."
note.age: "Je älter eine Zelle, desto kräftiger ihre Farbe."
note.trail: "Blasse Zellen waren früher lebendig."
note.dying: "Getönte Zellen sterben gerade."
note.edges: "Ränder mit gleichen Pfeilen sind verbunden."
note.walls: "Jenseits der Wände ist jede Zelle tot."
note.clipped: "Zellen außerhalb des Ausschnitts sind nicht zu sehen."
note.partial: "Nur ein Teil des Musters ist zu sehen."
note.moved: "Der Ausschnitt wandert, damit Zellen im Bild bleiben."
note.scales: "Jedes Bild hat seinen eigenen Maßstab."
note.row-scales: "Jede Reihe hat ihren eigenen Maßstab."
note.outlined: "Umrandet: {label}."
note.lettered: "{letter}: {label}."
note.two-sided: "Beidseitig drucken, an der langen Kante wenden."
note.sweep:
  one: "Jeder Punkt ist ein Zufallsmuster."
  other: "Jeder Punkt ist der Mittelwert von {n} Zufallsmustern, und das Band umfasst sie alle."
census.nothing: "nichts"
census.unknown: "Dieses Muster kam in der beobachteten Zeit nicht zur Ruhe, daher gibt es keine Zählung."
census.others: {one: "{n} selteneres Objekt ist nicht abgebildet.", other: "{n} seltenere Objekte sind nicht abgebildet."}

# Plots
plot.generation: "Generation"
plot.population: "Population"
plot.births: "Geburten"
plot.deaths: "Todesfälle"
plot.live-cells: "Lebende Zellen"
plot.cells: "Zellen"
plot.peak: "Höchstwert: {value} in Generation {generation}"
plot.settles: "stabil ab {generation}"
plot.dies: "stirbt bei {generation} aus"
plot.start: "Anteil lebender Zellen am Anfang"
plot.end: "Anteil am Ende"

# Rule cards. {counts} is a list such as "2 or 3", and {n} is its last number.
card.survival: "Überleben"
card.underpopulation: "Einsamkeit"
card.overpopulation: "Überbevölkerung"
card.death: "Tod"
card.birth: "Geburt"
card.fading: "Verblassen"
card.exactly: "genau {n}"
card.range: "{first} bis {last}"
card.survival-text: "Eine lebende Zelle mit {counts} lebenden Nachbarn lebt weiter."
card.underpopulation-text:
  one: "Eine lebende Zelle ohne lebende Nachbarn stirbt."
  other: "Eine lebende Zelle mit weniger als {n} lebenden Nachbarn stirbt."
card.overpopulation-text:
  one: "Eine lebende Zelle mit mehr als einem lebenden Nachbarn stirbt."
  other: "Eine lebende Zelle mit mehr als {n} lebenden Nachbarn stirbt."
card.death-text: "Eine lebende Zelle mit {counts} lebenden Nachbarn stirbt."
card.birth-text: "Eine tote Zelle mit {counts} lebenden Nachbarn wird lebendig."
card.fading-text:
  one: "Eine sterbende Zelle verblasst zuerst eine Generation lang."
  other: "Eine sterbende Zelle verblasst zuerst {n} Generationen lang."
card.survival-always: "Eine lebende Zelle lebt immer weiter."
card.death-always: "Eine lebende Zelle stirbt immer."
card.partly: "Auch ihre Anordnung zählt."

# Searches
solve.parent: {one: "Ein Vorgänger aus {cells} und was aus ihm wird.", other: "Ein Vorfahr aus {cells} und was in {n} Generationen aus ihm wird."}
solve.sparsest: "Innerhalb von {width} × {height} Zellen hat keiner weniger."
solve.none: "Kein Muster innerhalb von {width} × {height} Zellen erfüllt die Bedingungen."
solve.eden: "Dies ist ein Garten Eden: Es entsteht aus keinem Muster, egal welcher Größe."
solve.budget: "Die Suche hat ihr Budget aufgebraucht; ob es ein solches Muster gibt, bleibt offen."
solve.all:
  one: "Bis auf Drehungen und Spiegelungen erfüllt innerhalb von {width} × {height} Zellen nur dieses Muster die Bedingungen."
  other: "Bis auf Drehungen und Spiegelungen erfüllen innerhalb von {width} × {height} Zellen genau {n} Muster die Bedingungen."
solve.some:
  one: "Bis zum Ende der Suche wurde {n} innerhalb von {width} × {height} Zellen gefunden; es kann weitere geben."
  other: "Bis zum Ende der Suche wurden {n} innerhalb von {width} × {height} Zellen gefunden; es kann weitere geben."
solve.first: "Die ersten {n} sind abgebildet."

# Alt text
alt.grid:
  one: "Ein Gitter, {width} Zellen breit und {height} hoch, mit {n} lebenden Zelle."
  other: "Ein Gitter, {width} Zellen breit und {height} hoch, mit {n} lebenden Zellen."
alt.row: {one: "Zeile {row}: Spalte {columns}.", other: "Zeile {row}: Spalten {columns}."}
alt.blank:
  one: "Ein leeres Gitter, {width} Zelle breit und {height} hoch."
  other: "Ein leeres Gitter, {width} Zellen breit und {height} hoch."
alt.animation: "Eine Animation der Generationen {first} bis {last}. Generation 0:"
alt.neighbourhood: "Die Zelle liegt in der Mitte, ihre Nachbarn sind getönt und nummeriert."
alt.plot: "Ein Liniendiagramm über die Generationen {first} bis {last}."
alt.series: "{name}: beginnt bei {start}, erreicht den Höchstwert {peak} in Generation {generation} und endet bei {end}."
alt.sweep: "Ein Liniendiagramm der Enddichte über der Anfangsdichte. Am meisten, {end} %, bleibt von Zufallsmustern, die mit {start} % beginnen."
alt.counts: "Zeile für Zeile sind die Zahlen {counts}."
alt.back: "Auf der Rückseite: {back}"
alt.table: "Eine Tabelle für die lebenden Zellen der Generationen {list}."
alt.axes: "Achsen zum Einzeichnen. Waagerecht: {across}, von {first} bis {last}. Senkrecht: {up}, von 0 bis {top}."

# A formula as a screen reader says it in a PDF
math.over: "{a} durch {b}"
math.stacked: "{a} über {b}"
math.power: "{a} hoch {b}"
math.index: "{a} Index {b}"
math.from: "{a} von {b}"
math.to: "{a} bis {b}"
math.above: "{a} mit {b} darüber"
math.below: "{a} mit {b} darunter"
math.square-root: "Wurzel aus {a}"
math.root: "{b}-te Wurzel aus {a}"
math.struck: "{a} durchgestrichen"
math.blank: "Lücke"

# A figure in a question says what is drawn, and nothing that was computed.
caption.objects: "Jede Art von Objekt, die entsteht, einmal abgebildet."
caption.cards: "Was aus der umrandeten Zelle wird."
note.more: "Es kann mehr geben, als abgebildet sind."
alt.question: "Ein Bild, das zur Frage gehört."
alt.uncounted:
  one: "Ein Gitter, {width} Zelle breit und {height} hoch, in dem diese Zellen ausgefüllt sind."
  other: "Ein Gitter, {width} Zellen breit und {height} hoch, in dem diese Zellen ausgefüllt sind."
alt.crowded: "Es sind zu viele, um sie aufzuzählen."
alt.mark: "Umrandet in Zeile {rows}, Spalte {columns}."
alt.run: "Eine Animation der Generationen {first} bis {last}."
alt.shaded: "Die Zelle liegt in der Mitte, ihre Nachbarn sind getönt."
alt.becomes: "Danach ist die mittlere Zelle {state}."
alt.chart: "Ein Liniendiagramm. Waagerecht: {across}, von {first} bis {last}. Senkrecht: {up}."
alt.line: "Von links nach rechts verläuft die Linie {heights}."
alt.bottom: "ganz unten"
alt.low: "unten"
alt.middle: "auf halber Höhe"
alt.high: "oben"
alt.top: "ganz oben"

# Exercises
task.dying: "Lebende Zellen haben einen dunklen Rand; schattierte Zellen ohne Rand sterben gerade."
task.next.prompt: {one: "Zeichne die nächste Generation.", other: "Zeichne die nächsten {n} Generationen."}
task.next.prompt-list: {one: "Zeichne Generation {list}.", other: "Zeichne die Generationen {list}."}
task.next.hint: "Schreibe zuerst in jede Zelle die Zahl ihrer lebenden Nachbarn. Vergiss die toten Zellen rund um das Muster nicht."
task.sequential.hint: "Arbeite Zeile für Zeile von links oben, und ändere jede Zelle, bevor du die Nachbarn der nächsten zählst."
task.next.step: "Generation {generation}: {tallies}."
task.next.result:
  one: "Generation {generation} hat {n} lebende Zelle."
  other: "Generation {generation} hat {n} lebende Zellen."
tally.survival: {one: "{n} Zelle überlebt", other: "{n} Zellen überleben"}
tally.underpopulation: {one: "{n} stirbt an Einsamkeit", other: "{n} sterben an Einsamkeit"}
tally.overpopulation: {one: "{n} stirbt an Überbevölkerung", other: "{n} sterben an Überbevölkerung"}
tally.death: {one: "{n} stirbt", other: "{n} sterben"}
tally.birth: {one: "{n} wird geboren", other: "{n} werden geboren"}
tally.nothing: "keine Zelle lebt, und keine wird geboren"
task.count.prompt: "Schreibe in jede Zelle, wie viele lebende Nachbarn sie hat."
task.count.prompt-marked: "Schreibe in jede umrandete Zelle, wie viele lebende Nachbarn sie hat."
task.count.hint: "Eine Zelle ist nie ihr eigener Nachbar."
task.count.hint-joined: "Zähle auch über die verbundenen Ränder hinweg. Dieses Gitter ist so schmal, dass eine Zelle ihr eigener Nachbar sein kann."
task.count.answer: "Nach den Regeln von Life gilt: {tallies}."
task.count.meaning: "Jede Zelle hat {n} Nachbarn, und die Zahl sagt, wie viele davon leben."
task.count.meaning-box: "Abseits der Wände hat jede Zelle {n} Nachbarn, und die Zahl sagt, wie viele davon leben."
task.count.labelled:
  one: "{label}: {n} lebender Nachbar."
  other: "{label}: {n} lebende Nachbarn."
task.count.cell:
  one: "Die umrandete Zelle hat {n} lebenden Nachbarn."
  other: "Die umrandete Zelle hat {n} lebende Nachbarn."
task.count.across: "Von links nach rechts haben die umrandeten Zellen {counts} lebende Nachbarn."
task.count.rows: "Zeile für Zeile haben die umrandeten Zellen {counts} lebende Nachbarn."
task.classify.prompt:
  one: "Wie verhält sich dieses Muster? Schreibe seine Art darunter."
  other: "Wie verhält sich jedes Muster? Schreibe seine Art darunter."
task.classify.hint: "Berechne ein paar Generationen. Bleibt die Form, kehrt sie wieder, wandert sie oder verschwindet sie?"
task.period.prompt:
  one: "Nach wie vielen Generationen sieht dieses Muster zum ersten Mal wieder gleich aus? Schreibe seine Periode auf die Linie."
  other: "Nach wie vielen Generationen sieht jedes Muster zum ersten Mal wieder gleich aus? Schreibe seine Periode darunter."
task.period.spare: Vielleicht brauchst du weniger Gitter, vielleicht mehr.
task.period.hint: "Eine gedrehte oder gespiegelte Form gilt nicht als gleich."
task.period.is: "Periode {period}"
task.period.none: "keine Periode"
task.mistake.prompt: "Jemand hat Generation 1 gezeichnet, aber eine Zelle ist falsch. Kreise sie ein."
task.mistake.hint: "Zähle die Nachbarn nur in Generation 0. Die falsche Zelle kann auch eine sein, die fehlt."
task.mistake.place: "Die falsche Zelle ist umrandet: Zeile {row} von oben, Spalte {column} von links."
why.survival: {one: "Sie lebt und hat {n} lebenden Nachbarn, also überlebt sie.", other: "Sie lebt und hat {n} lebende Nachbarn, also überlebt sie."}
why.underpopulation:
  one: "Sie lebt und hat {n} lebenden Nachbarn, also stirbt sie an Einsamkeit."
  other: "Sie lebt und hat {n} lebende Nachbarn, also stirbt sie an Einsamkeit."
why.overpopulation:
  one: "Sie lebt und hat {n} lebenden Nachbarn, also stirbt sie an Überbevölkerung."
  other: "Sie lebt und hat {n} lebende Nachbarn, also stirbt sie an Überbevölkerung."
why.death: {one: "Sie lebt und hat {n} lebenden Nachbarn, also stirbt sie.", other: "Sie lebt und hat {n} lebende Nachbarn, also stirbt sie."}
why.birth:
  one: "Sie ist tot und hat {n} lebenden Nachbarn, also wird sie geboren."
  other: "Sie ist tot und hat {n} lebende Nachbarn, also wird sie geboren."
why.nothing:
  one: "Sie ist tot und hat {n} lebenden Nachbarn, also bleibt sie tot."
  other: "Sie ist tot und hat {n} lebende Nachbarn, also bleibt sie tot."
why.fading: "Sie stirbt gerade und verblasst daher um eine Stufe, egal welche Nachbarn sie hat."
why.arrangement: "Bei dieser Regel hängt das auch davon ab, wie sie angeordnet sind."
why.dying: "Sie verblasst zuerst und muss daher als sterbend schattiert sein, nicht leer."
task.complete.prompt: "Ergänze so wenige lebende Zellen wie möglich, sodass ein Stillleben entsteht."
task.complete.hint: "Jede lebende Zelle muss überleben, und keine tote darf geboren werden."
task.complete.answer: {one: "Ergänze {n} Zelle.", other: "Ergänze {n} Zellen."}
task.complete.already: "Es ist schon ein Stillleben, also ist keine Zelle zu ergänzen."
task.complete.unproved: "Vielleicht geht es mit weniger."
task.parent.prompt: "Geh rückwärts: Zeichne eine Generation 0, aus der genau diese Generation 1 wird."
task.parent.hint: "Jede lebende Zelle von Generation 1 muss überlebt haben oder geboren worden sein. Prüfe deine Zeichnung, indem du einen Schritt vorwärts rechnest."
task.parent.answer: {one: "Dieser Vorgänger hat {n} Zelle.", other: "Dieser Vorgänger hat {n} Zellen."}
task.solver.unique: "Es ist die einzige Lösung in diesem Gitter."
task.solver.only-sparsest: "In diesem Gitter gibt es weitere Lösungen, aber alle haben mehr Zellen."
task.solver.many: "In diesem Gitter gibt es weitere Lösungen."
task.solver.undecided: "In diesem Gitter kann es weitere Lösungen geben."
task.solver.none: "In diesem Gitter wurde keine Lösung gefunden."
task.design.still-life: "Erfinde ein Stillleben: ein Muster, das sich nie verändert."
task.design.oscillator: "Erfinde einen Oszillator: ein Muster, das sich verändert und dann wiederkehrt."
task.design.spaceship: "Erfinde ein Raumschiff: ein Muster, das an einem neuen Ort wiederkehrt."
task.design.dies: "Erfinde ein Muster, das völlig ausstirbt."
task.design.methuselah: "Erfinde einen Methusalem: höchstens 20 Zellen, die mindestens 100 Generationen brauchen, um sich zu stabilisieren."
task.design.settles: "Erfinde ein Muster, das sich eine Weile verändert und sich dann stabilisiert."
task.design.gun: "Erfinde eine Kanone: ein Muster, das an seinem Ort bleibt und Raumschiffe aussendet."
task.design.puffer: "Erfinde einen Puffer: ein Muster, das wandert und dabei etwas zurücklässt."
task.design.period: "Die Periode muss {period} sein."
task.design.hint: "Fang klein an, berechne die nächste Generation und ändere immer nur eine Zelle."
task.design.answer:
  one: "Jedes Muster, das sich so verhält, ist richtig; gezeigt ist ein Beispiel."
  other: "Jedes Muster, das sich so verhält, ist richtig; gezeigt sind {n} Beispiele."
task.design.none: "Es wurde kein Beispiel gefunden, das in dieses Gitter passt."
task.example: "Zum Beispiel:"
task.mistake.brief: "Zeile {row}, Spalte {column}"
task.name.hint: "Ein Muster behält seinen Namen, wenn es gedreht oder gespiegelt wird."
task.choice.next: "Welche ist die nächste Generation? Kreuze an."
task.choice.period: "Nach wie vielen Generationen sieht dieses Muster zum ersten Mal wieder gleich aus? Kreuze an."
task.choice.class: "Was macht dieses Muster? Kreuze an."
task.choice.name: "Wie heißt dieses Muster? Kreuze an."
task.choice.right: "{letter} ist richtig."
task.choice.wrong: "{letters}: {mistake}."
slip.births: "Geburten wurden übersehen"
slip.in-turn: "die Zellen wurden nacheinander geändert, nicht alle zugleich"
slip.at-once: "die Zellen wurden alle zugleich geändert, nicht nacheinander"
slip.diagonals: "diagonale Nachbarn wurden nicht gezählt"
slip.itself: "jede lebende Zelle wurde als ihr eigener Nachbar gezählt"
slip.overcrowding: "die Überbevölkerung wurde vergessen"
slip.loneliness: "die Einsamkeit wurde vergessen"
slip.deaths: "Zellen wurden geboren, aber keine ist gestorben"
slip.period.start: "Generation 0 wurde mitgezählt"
slip.period.short: "der letzte Schritt wurde nicht gezählt"
slip.period.double: "die erste Wiederkehr wurde übersehen"
slip.period.both: "die erste Wiederkehr wurde übersehen und Generation 0 mitgezählt"
slip.period.half: "die Form nach der halben Periode wurde für dieselbe gehalten"
slip.class.unchanged: "die Zellen, die sich ändern, wurden übersehen"
slip.class.miscounted: "die Nachbarn wurden falsch gezählt"
slip.class.moved: "die Bewegung an einen neuen Ort wurde übersehen"
slip.class.place: "Bleiben und Wandern wurden verwechselt"
slip.class.part: "ein Teil oder wenige Schritte wurden für das Ganze gehalten"
slip.class.early: "es wurde nicht lange genug verfolgt"
slip.name: "es wurde mit einem ähnlichen Muster verwechselt"
task.match.next: "Schreibe unter jedes Muster den Buchstaben seiner nächsten Generation."
task.match.period: "Schreibe unter jedes Muster den Buchstaben seiner Periode."
task.match.class: "Schreibe unter jedes Muster den Buchstaben seiner Klasse."
task.match.name: "Schreibe unter jedes Muster den Buchstaben seines Namens."
task.match.partners: "Nächste Generationen"
task.match.shared: "Ein Buchstabe darf mehrmals vorkommen."
task.population.work: "Berechne jede Generation und zähle ihre lebenden Zellen."
task.population.count: "Zähle die lebenden Zellen jeder Generation."
task.population.run: "Lass dieses Muster am Computer laufen und lies die Zahl der lebenden Zellen ab."
task.population.answer: "Die Populationen sind {list}."
task.table.prompt: "Fülle die Tabelle aus."
task.table.hint: "Zähle Zeile für Zeile, damit du keine Zelle übersiehst."
task.plot.prompt: "Fülle die Tabelle aus, zeichne dann die Punkte ein und verbinde sie."
task.plot.hint: "Jede Spalte der Tabelle ist ein Punkt: Geh nach rechts bis zur Generation, dann nach oben bis zur Zahl der Zellen."

# Marking: what an answer came to
slip.carried: "ein früherer Fehler wurde weitergeführt, dieser Schritt stimmte"
slip.copied: "das Muster wurde unverändert abgezeichnet"
slip.only-live: "nur die lebenden Zellen bekamen eine Zahl"
slip.forwards: "das Muster wurde vorwärts statt rückwärts gerechnet"
slip.extra-cells: "die Zeichnung ergibt das Muster, aber mit weiteren Zellen"
slip.changes: "die Zeichnung ändert sich in der nächsten Generation noch"
slip.too-many: "es ist ein Stillleben, aber es geht mit weniger Zellen"
slip.other-class: "das gezeichnete Muster gehört zu einer anderen Klasse"
slip.other-period: "die Klasse stimmt, die Periode nicht"
marks.in-the-text: "Im Text"
marks.table: "Tabelle"
marks.plot: "Diagramm"

# Marking: the mark book and the scores
marks.name: "Name"
marks.exercise: "Aufgabe"
marks.answer: "Antwort"
marks.score: "Punkte"
marks.comment: "Kommentar"
marks.total: "Summe"
marks.out-of: "Von"
marks.percent: "Prozent"
marks.to-score: "Zu bewerten"
marks.sheet: "Blatt"
marks.file: "Datei"
marks.note: "Hinweis"
marks.absent: "nichts abgegeben"
marks.drawing: "(eine Zeichnung: siehe Bericht)"
marks.other-version: "(aus einer anderen Fassung der Aufgabe)"

# Marking: the report and the feedback sheets

# Slides, and enlarging and saving a figure
player.present: "Präsentieren"
player.slides: "Folien"
player.slide-previous: "Vorige Folie"
player.slide-next: "Nächste Folie"
player.slide-hint: "Hinweis"
player.slide-answer: "Lösung zeigen"
player.slide-hide-answer: "Lösung verbergen"
player.slide-notes: "Notizen"
player.slide-keys: "← → blättern · P abspielen · S Schritt · H Hinweis · B schwarzes Bild · F Vollbild · Esc beenden"
player.full-screen: "Vollbild"
player.close-view: "Zurück zur Seite"
player.enlarge: "Vergrößern"
player.enlarged: "Vergrößerte Abbildung"
player.save-figure: "Als Bild speichern"
player.save-as: "Als {format} speichern"
player.not-saved: "Dieser Browser konnte die Datei nicht erstellen. Versuche ein anderes Format."

# The player and exercises on screen
player.play: "Abspielen"
player.pause: "Pause"
player.back: "Ein Schritt zurück"
player.forward: "Ein Schritt vor"
player.generation: "Generation"
player.status: "Generation {generation} · Population {population}"
player.status-in-question: "Generation {generation}"
player.thousands: "."
player.speed: "Tempo"
player.counts: "Nachbarn"
player.counts-help: "Zeigen, wie viele lebende Nachbarn jede Zelle hat"
player.edit: "Bearbeiten"
player.edit-help: "Klicke oder tippe Zellen an, um sie zu ändern, und spiele dann ab."
player.zoom-in: "Vergrößern"
player.zoom-out: "Verkleinern"
player.reset: "Zurücksetzen"
player.clear: "Leeren"
player.copy: "Kopieren"
player.copied: "Kopiert. Füge es in eine Lektion ein."
player.copy-by-hand: "Kopiere dies und füge es in eine Lektion ein."
player.draw: "Zeichnen"
player.draw-help: "Klicke oder ziehe, um Zellen zu ändern"
player.select: "Auswahl"
player.select-help: "Ziehe einen Rahmen um Zellen, um sie zu verschieben, zu drehen oder zu löschen"
player.move: "Schieben"
player.move-help: "Ziehe, um einen anderen Teil des Gitters zu sehen"
player.mark: "Markieren"
player.mark-help: "Klicke oder ziehe, um Zellen in der Abbildung zu umranden"
player.rotate: "Drehen"
player.flip: "Spiegeln"
player.delete: "Auswahl löschen"
player.fit: "Alles zeigen"
player.turned: "Gedreht"
player.flipped: "Gespiegelt"
player.deleted: "Gelöscht"
player.selected: "Ausgewählt: {width} mal {height}, ab Zeile {row}, Spalte {column}"
player.drawing-grid: "Gitter. Die Pfeiltasten wählen eine Zelle, die Eingabetaste ändert sie. Umschalt mit den Pfeiltasten wählt aus. R dreht, F spiegelt, Entf löscht."
player.undo: "Rückgängig"
player.redo: "Wiederholen"
player.start-here: "Hier beginnen"
player.start-here-help: "Diese Generation zu deiner Zeichnung machen"
player.running: "Zum Ändern drücke „Zurücksetzen“ oder „Hier beginnen“."
player.restored: "Das ist deine Zeichnung vom letzten Mal."
player.set-aside: "Die Lektion hat sich geändert. „Rückgängig“ holt deine Zeichnung zurück."
player.not-kept: "Dieser Browser kann deine Zeichnung nicht speichern. Kopiere sie, bevor du gehst."
player.counts-hidden: "Vergrößere, um die Zahlen zu sehen."
player.too-large: "Das Muster ist zu groß geworden, um hier weiterzulaufen."
player.grid: "Gitter. Die Pfeiltasten wählen eine Zelle, die Leertaste ändert sie."
player.cell: "Zeile {row}, Spalte {column}: {state}"
player.alive: "lebendig"
player.dead: "tot"
player.dying: "sterbend"
player.circled: "eingekreist"
player.answer: "Deine Antwort"
player.check: "Prüfen"
player.right: "Richtig!"
player.wrong: "Noch nicht. Versuch es noch einmal."
player.wrong-cells: "Noch nicht. Falsche Zellen: {n}."
player.wrong-outcome: "Noch nicht. In der nächsten Generation stimmen die markierten Zellen nicht: insgesamt {n}."
player.wrong-beyond: "Noch nicht. In der nächsten Generation werden Zellen außerhalb des Gitters geboren."
player.wrong-period: "Noch nicht. Die Periode ist {period}."
player.too-many: "Fast. Es geht mit weniger Zellen."
player.unanswered: "Trage zuerst deine Antwort ein."
player.undecided: "Diese Seite kann nicht erkennen, was dein Muster tut. Frag deine Lehrkraft."
player.axes: "Achsen. Die Pfeiltasten links und rechts wählen eine Generation, oben und unten bewegen ihren Punkt, und Entf löscht ihn."
player.no-point: "kein Punkt"

# Keeping work and handing it in
