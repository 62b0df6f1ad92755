# Spanish, model-translated from en.yaml, which explains the format. Students are addressed as "tú".
# The space that groups digits, and that before %, do not break.

number.thousands: " "
number.point: ","
list.and: "{a} y {b}"
list.or: "{a} o {b}"

# Pages
page.course: "El juego de la vida"
page.lesson: "Lección {n}"
page.sheet: "Ficha {n}"
page.figure: "Figura {n}"
page.exercise: "Ejercicio {n}"
page.grid: "Cuadrícula {n}"
page.teacher-mark: "P"
page.teacher: "Edición para el profesorado"
page.key: "Solucionario"
page.every-sheet: "En todas las fichas"
page.no-answers: "Esta lección no tiene respuestas."
page.name: "Nombre"
page.date: "Fecha"
page.contents: "Índice"
page.previous: "Anterior"
page.next: "Siguiente"
page.pdf: "PDF para imprimir"
page.book: "El curso completo en PDF"
page.back: "Volver al texto"
page.ages: "Edad: {ages}"
page.minutes: {one: "{n} minuto", other: "{n} minutos"}
page.points: {one: "{n} punto", other: "{n} puntos"}
page.difficulty: "Dificultad {n} de 3"
page.ticked: "Casilla marcada"
page.unticked: "Casilla vacía"
page.definition: "Definición {n}"
page.theorem: "Teorema {n}"
page.equation: "Ecuación {n}"
page.worked: "Ejercicio resuelto {n}"
page.solution: Solución
page.score: Puntuación
page.total: Total
page.time: Tiempo
page.level: Nivel
page.blank: Hueco
page.choose-one: Elige una respuesta.
page.choose-several: Elige todas las respuestas correctas.
page.turn-over: Dar la vuelta a la tarjeta
page.logo: Logotipo
callout.note: "Nota"
callout.tip: "Consejo"
callout.important: "Importante"
callout.warning: "Advertencia"
callout.caution: "Atención"
callout.hint: "Pista"
callout.goals: Objetivos
callout.example: Ejemplo
callout.definition: Definición
callout.theorem: Teorema
callout.proof: Demostración
callout.answer: "Respuesta"
callout.teacher: "Para el profesorado"

# What `lifedoc serve` tells the author
preview.editions: "Edición"
preview.student: "Edición para el alumnado"
preview.errors: {one: "{n} error", other: "{n} errores"}
preview.warnings: {one: "{n} aviso", other: "{n} avisos"}
preview.correct: "La página se actualizará cuando guarde una corrección."
preview.stopped: "La vista previa se ha detenido y esta página ya no sigue sus cambios. Inicie lifedoc serve de nuevo y continuará."
preview.removed: "Esta lección se ha eliminado o ha cambiado de nombre. Está viendo su última versión."
preview.waiting: "Aún no hay página"
preview.waiting-help: "Aparecerá aquí cuando su lección se guarde sin errores."
preview.missing: "Esta lección no existe"
preview.missing-help: "Puede que se haya eliminado o que haya cambiado de nombre."
preview.home: "Ir a la primera página"

# What patterns do
class.still-life: "vida estática"
class.oscillator: "oscilador"
class.spaceship: "nave espacial"
class.dies: "se extingue"
class.methuselah: "matusalén"
class.settles: "se estabiliza"
class.gun: "cañón"
class.puffer: "locomotora"
class.unknown: "desconocido"
behaviour.still-life: "vida estática"
behaviour.oscillator: "oscilador, periodo {period}"
behaviour.spaceship: "nave espacial, periodo {period}, {speed}"
behaviour.dies: "se extingue en la generación {lifespan}"
behaviour.methuselah: "matusalén, se estabiliza en la generación {lifespan}"
behaviour.settles: "se estabiliza en la generación {lifespan}"
behaviour.settled: ya estable
behaviour.gun: "cañón, periodo {period}"
behaviour.puffer: "locomotora, periodo {period}"
behaviour.unknown: "destino desconocido"
reason.still-life: "Todas las células vivas sobreviven y no nace ninguna."
reason.oscillator: "La generación {period} es la primera que coincide con la generación 0."
reason.spaceship: "La generación {period} es la primera que recupera la forma de la generación 0, en otro lugar."
reason.grows: "Solo se repite su mecanismo, con periodo {period}: el patrón entero no deja de crecer."
direction.orthogonal: "ortogonal"
direction.diagonal: "diagonal"
direction.oblique: "oblicua"
rule.named: "{name} ({rule})"
grid.plane: "plano infinito"
grid.box: "caja de {width} × {height}"
grid.torus: "toro de {width} × {height}"
grid.klein: "botella de Klein de {width} × {height}"
update.simultaneous: "todas a la vez"
update.sequential: "una tras otra"
neighbourhood.moore: "Vecindad de Moore"
neighbourhood.von-neumann: "Vecindad de von Neumann"
neighbourhood.hexagonal: "Vecindad hexagonal"
neighbourhood.size: {one: "{n} vecina", other: "{n} vecinas"}

now.this: "Este patrón"
now.named: "El patrón «{name}»"
now.still-life: "{who} es ahora una vida estática."
now.oscillator: "{who} es ahora un oscilador de periodo {period}."
now.spaceship: "{who} es ahora una nave espacial de periodo {period} y velocidad {speed}."
now.dies: "{who} se extingue ahora en la generación {lifespan}."
now.empty: "{who} no tiene ahora ninguna célula viva."
now.methuselah: "{who} es ahora un matusalén que se estabiliza en la generación {lifespan}."
now.settles: "{who} se estabiliza ahora en la generación {lifespan}."
now.settled: "{who} es ahora estable desde el principio."
now.gun: "{who} es ahora un cañón de periodo {period}."
now.puffer: "{who} es ahora una locomotora de periodo {period}."
now.unknown: "{who} tiene ahora un destino que no se ha podido determinar."
now.mismatch: "Algunas partes del texto ya no encajan."
missing.name: "nombre desconocido"
missing.year: "año desconocido"
missing.discoverer: "descubridor desconocido"
missing.period: "sin periodo"
missing.speed: "sin velocidad"
missing.direction: "sin dirección"
missing.code: "sin código"
missing.ending: "nunca se estabiliza"
missing.pattern: "sin patrón"
missing.unknown: "no se sabe"

# Catalogue names that have a plural or a translation, in lower case with hyphens
pattern.block: {one: "bloque", other: "bloques"}
pattern.beehive: {one: "colmena", other: "colmenas"}
pattern.loaf: {one: "hogaza", other: "hogazas"}
pattern.boat: {one: "bote", other: "botes"}
pattern.ship: {one: "barco", other: "barcos"}
pattern.tub: {one: "bañera", other: "bañeras"}
pattern.pond: {one: "estanque", other: "estanques"}
pattern.long-boat: {one: "bote largo", other: "botes largos"}
pattern.barge: {one: "barcaza", other: "barcazas"}
pattern.mango: {one: "mango", other: "mangos"}
pattern.blinker: {one: "parpadeador", other: "parpadeadores"}
pattern.toad: {one: "sapo", other: "sapos"}
pattern.beacon: {one: "faro", other: "faros"}
pattern.pulsar: {one: "púlsar", other: "púlsares"}
pattern.glider: {one: "planeador", other: "planeadores"}
pattern.lightweight-spaceship: {one: "nave ligera", other: "naves ligeras"}
pattern.gosper-glider-gun: {one: "cañón de planeadores de Gosper", other: "cañones de planeadores de Gosper"}
pattern.acorn: {one: "bellota", other: "bellotas"}

# Labels, captions and the notes that follow them
label.generation: "Generación {n}"
label.cells: {one: "{n} célula", other: "{n} células"}
label.status: "Generación {generation} · Población {population}"
caption.pattern: {one: "un patrón de {n} célula", other: "un patrón de {n} células"}
caption.subject: "{name}: {behaviour}."
caption.rule: "Regla: {rule}."
caption.grid: "Cuadrícula: {grid}."
caption.cut-out: "Tarjetas para recortar."
caption.rules: "Las reglas de {rule}: qué le ocurre a la célula enmarcada."
caption.compare: "Comparación: {names}."
caption.census: "Lo que queda en la generación {generation}: {census}."
caption.emits: {one: "Lo que se añade en cada generación: {census}.", other: "Lo que se añade cada {n} generaciones: {census}."}
caption.sweep: "Sopas aleatorias tras {generation} generaciones. Cuadrícula: {grid}."
caption.streams:
  one: "Una célula a lo largo del tiempo: 1 es viva y 0 es muerta."
  other: "Células a lo largo del tiempo: 1 es viva y 0 es muerta."
note.counts: "Los números cuentan las vecinas vivas."
note.changes: "Un círculo señala una célula a punto de nacer, y una cruz, una a punto de morir."
note.age: "Cuanto más vieja es una célula, más intenso es su tono."
note.trail: "Las células pálidas estuvieron vivas antes."
note.dying: "Las células sombreadas están muriendo."
note.edges: "Los bordes con flechas iguales están unidos."
note.walls: "Más allá de las paredes, todas las células están muertas."
note.clipped: "No se muestran las células que han salido del encuadre."
note.partial: "Solo se muestra una parte del patrón."
note.moved: "El encuadre se desplaza para mantener células a la vista."
note.scales: "Cada imagen tiene su propia escala."
note.row-scales: "Cada fila tiene su propia escala."
note.outlined: "Enmarcado: {label}."
note.lettered: "{letter}: {label}."
note.two-sided: "Para imprimir a doble cara, girando por el borde largo."
note.sweep: {one: "Cada punto es una sopa.", other: "Cada punto es la media de {n} sopas, y la banda las abarca todas."}
census.nothing: "nada"
census.unknown: "No se ha visto que este patrón se estabilice, así que no tiene censo."
census.others: {one: "No se muestra {n} objeto menos frecuente.", other: "No se muestran {n} objetos menos frecuentes."}

# Plots
plot.generation: "Generación"
plot.population: "población"
plot.births: "nacimientos"
plot.deaths: "muertes"
plot.live-cells: "Células vivas"
plot.cells: "Células"
plot.peak: "máximo: {value} en la generación {generation}"
plot.settles: "se estabiliza en {generation}"
plot.dies: "se extingue en {generation}"
plot.start: "Proporción de células vivas al inicio"
plot.end: "Proporción al final"

# Rule cards. {counts} is a list such as "2 or 3", and {n} is its last number.
card.survival: "Supervivencia"
card.underpopulation: "Soledad"
card.overpopulation: "Superpoblación"
card.death: "Muerte"
card.birth: "Nacimiento"
card.fading: "Desvanecimiento"
card.exactly: "exactamente {n}"
card.range: "entre {first} y {last}"
card.survival-text: {one: "Una célula viva con {counts} vecina viva sigue viva.", other: "Una célula viva con {counts} vecinas vivas sigue viva."}
card.underpopulation-text: {one: "Una célula viva sin vecinas vivas muere.", other: "Una célula viva con menos de {n} vecinas vivas muere."}
card.overpopulation-text: {one: "Una célula viva con más de {n} vecina viva muere.", other: "Una célula viva con más de {n} vecinas vivas muere."}
card.death-text: {one: "Una célula viva con {counts} vecina viva muere.", other: "Una célula viva con {counts} vecinas vivas muere."}
card.birth-text: {one: "Una célula muerta con {counts} vecina viva cobra vida.", other: "Una célula muerta con {counts} vecinas vivas cobra vida."}
card.fading-text:
  one: "Una célula que muere se desvanece primero durante una generación."
  other: "Una célula que muere se desvanece primero durante {n} generaciones."
card.survival-always: "Una célula viva siempre sigue viva."
card.death-always: "Una célula viva siempre muere."
card.partly: "También importa cómo están colocadas."

# Searches
solve.parent:
  one: "Un predecesor de {cells} y aquello en lo que se convierte."
  other: "Un antepasado de {cells} y aquello en lo que se convierte en {n} generaciones."
solve.sparsest: "Dentro de {width} × {height} células, ninguno tiene menos."
solve.none: "Ningún patrón cumple las condiciones dentro de {width} × {height} células."
solve.eden: "Es un jardín del Edén: ningún patrón, sea del tamaño que sea, se convierte en él."
solve.budget: "La búsqueda agotó su presupuesto, así que puede que exista un patrón así o puede que no."
solve.all:
  one: "Salvo giros y reflejos, solo este patrón cumple las condiciones dentro de {width} × {height} células."
  other: "Salvo giros y reflejos, exactamente {n} patrones cumplen las condiciones dentro de {width} × {height} células."
solve.some:
  one: "Se encontró {n} dentro de {width} × {height} células antes de que la búsqueda se detuviera; puede haber más."
  other: "Se encontraron {n} dentro de {width} × {height} células antes de que la búsqueda se detuviera; puede haber más."
solve.first: "Se muestran los {n} primeros."

# Alt text
alt.grid:
  one: "Una cuadrícula de {width} células de ancho y {height} de alto, con {n} célula viva."
  other: "Una cuadrícula de {width} células de ancho y {height} de alto, con {n} células vivas."
alt.row: {one: "Fila {row}: columna {columns}.", other: "Fila {row}: columnas {columns}."}
alt.blank:
  one: "Una cuadrícula vacía de {width} célula de ancho y {height} de alto."
  other: "Una cuadrícula vacía de {width} células de ancho y {height} de alto."
alt.animation: "Una animación de las generaciones {first} a {last}. Generación 0:"
alt.neighbourhood: "La célula está en el centro, y sus vecinas están sombreadas y numeradas."
alt.plot: "Un gráfico de líneas de las generaciones {first} a {last}."
alt.series: "{name}: empieza en {start}, alcanza su máximo de {peak} en la generación {generation} y termina en {end}."
alt.sweep: "Un gráfico de líneas de la densidad final frente a la inicial. Las sopas que más dejan, un {end} %, son las que empiezan con un {start} %."
alt.counts: "Fila a fila, los números son {counts}."
alt.back: "En el reverso: {back}"
alt.table: "Una tabla para las células vivas de las generaciones {list}."
alt.axes: "Unos ejes para dibujar. En horizontal: {across}, de {first} a {last}. En vertical: {up}, de 0 a {top}."

# A formula as a screen reader says it in a PDF
math.over: "{a} entre {b}"
math.stacked: "{a} sobre {b}"
math.power: "{a} elevado a {b}"
math.index: "{a} sub {b}"
math.from: "{a} desde {b}"
math.to: "{a} hasta {b}"
math.above: "{a} con {b} encima"
math.below: "{a} con {b} debajo"
math.square-root: "raíz cuadrada de {a}"
math.root: "raíz de índice {b} de {a}"
math.struck: "{a} tachado"
math.blank: "hueco"

# A figure in a question says what is drawn, and nothing that was computed.
caption.objects: "Cada tipo de objeto que produce, mostrado una vez."
caption.cards: "Qué le ocurre a la célula enmarcada."
note.more: "Puede haber más de los que se muestran."
alt.question: "Una imagen que acompaña a la pregunta."
alt.uncounted:
  one: "Una cuadrícula de {width} célula de ancho y {height} de alto, con estas células rellenas."
  other: "Una cuadrícula de {width} células de ancho y {height} de alto, con estas células rellenas."
alt.crowded: "Son demasiadas para enumerarlas."
alt.mark: "Enmarcado en la fila {rows}, columna {columns}."
alt.run: "Una animación de las generaciones {first} a {last}."
alt.shaded: "La célula está en el centro, y sus vecinas están sombreadas."
alt.becomes: "Después, la célula central está {state}."
alt.chart: "Un gráfico de líneas. Eje horizontal: {across}, de {first} a {last}. Eje vertical: {up}."
alt.line: "De izquierda a derecha, la línea va {heights}."
alt.bottom: "abajo del todo"
alt.low: "abajo"
alt.middle: "a media altura"
alt.high: "arriba"
alt.top: "arriba del todo"

# Exercises
task.dying: "Las células vivas tienen un borde oscuro, y las sombreadas sin borde están muriendo."
task.next.prompt: {one: "Dibuja la generación siguiente.", other: "Dibuja las {n} generaciones siguientes."}
task.next.prompt-list: {one: "Dibuja la generación {list}.", other: "Dibuja las generaciones {list}."}
task.next.hint: "Escribe primero cuántas vecinas vivas tiene cada célula. No olvides las células muertas que rodean el patrón."
task.sequential.hint: "Avanza fila a fila desde arriba a la izquierda, y cambia cada célula antes de contar las vecinas de la siguiente."
task.next.step: "Generación {generation}: {tallies}."
task.next.result:
  one: "La generación {generation} tiene {n} célula viva."
  other: "La generación {generation} tiene {n} células vivas."
tally.survival: {one: "{n} célula sobrevive", other: "{n} células sobreviven"}
tally.underpopulation: {one: "{n} muere de soledad", other: "{n} mueren de soledad"}
tally.overpopulation: {one: "{n} muere por superpoblación", other: "{n} mueren por superpoblación"}
tally.death: {one: "{n} muere", other: "{n} mueren"}
tally.birth: {one: "{n} nace", other: "{n} nacen"}
tally.nothing: "no hay ninguna célula viva y no nace ninguna"
task.count.prompt: "Escribe en cada célula cuántas vecinas vivas tiene."
task.count.prompt-marked: "Escribe en cada célula enmarcada cuántas vecinas vivas tiene."
task.count.hint: "Una célula nunca es vecina de sí misma."
task.count.hint-joined: "Cuenta también a través de los bordes unidos. Esta cuadrícula es tan estrecha que una célula puede ser vecina de sí misma."
task.count.answer: "Con las reglas de Life, {tallies}."
task.count.meaning: "Cada célula tiene {n} vecinas, y el número dice cuántas están vivas."
task.count.meaning-box: "Lejos de las paredes, cada célula tiene {n} vecinas, y el número dice cuántas están vivas."
task.count.labelled:
  one: "{label}: {n} vecina viva."
  other: "{label}: {n} vecinas vivas."
task.count.cell:
  one: "La célula enmarcada tiene {n} vecina viva."
  other: "La célula enmarcada tiene {n} vecinas vivas."
task.count.across: "De izquierda a derecha, las células enmarcadas tienen {counts} vecinas vivas."
task.count.rows: "Fila a fila, las células enmarcadas tienen {counts} vecinas vivas."
task.classify.prompt: {one: "¿Qué hace este patrón? Escribe debajo de qué tipo es.", other: "¿Qué hace cada patrón? Escribe debajo de qué tipo es."}
task.classify.hint: "Calcula unas cuantas generaciones. ¿La forma se mantiene, reaparece, se desplaza o desaparece?"
task.period.prompt:
  one: "¿Al cabo de cuántas generaciones vuelve este patrón a verse igual por primera vez? Escribe su periodo en la línea."
  other: "¿Al cabo de cuántas generaciones vuelve cada patrón a verse igual por primera vez? Escribe su periodo debajo."
task.period.spare: Puede que necesites menos cuadrículas, o más.
task.period.hint: "Una forma girada o reflejada no cuenta como igual."
task.period.is: "periodo {period}"
task.period.none: "sin periodo"
task.mistake.prompt: "Alguien ha dibujado la generación 1, pero una célula está mal. Rodéala."
task.mistake.hint: "Cuenta las vecinas solo en la generación 0. El error puede ser una célula que falta."
task.mistake.place: "La célula equivocada está recuadrada: fila {row} desde arriba, columna {column} desde la izquierda."
why.survival: {one: "Está viva y tiene {n} vecina viva, así que sobrevive.", other: "Está viva y tiene {n} vecinas vivas, así que sobrevive."}
why.underpopulation:
  one: "Está viva y tiene {n} vecina viva, así que muere de soledad."
  other: "Está viva y tiene {n} vecinas vivas, así que muere de soledad."
why.overpopulation:
  one: "Está viva y tiene {n} vecina viva, así que muere por superpoblación."
  other: "Está viva y tiene {n} vecinas vivas, así que muere por superpoblación."
why.death: {one: "Está viva y tiene {n} vecina viva, así que muere.", other: "Está viva y tiene {n} vecinas vivas, así que muere."}
why.birth: {one: "Está muerta y tiene {n} vecina viva, así que nace.", other: "Está muerta y tiene {n} vecinas vivas, así que nace."}
why.nothing:
  one: "Está muerta y tiene {n} vecina viva, así que sigue muerta."
  other: "Está muerta y tiene {n} vecinas vivas, así que sigue muerta."
why.fading: "Está muriendo, así que se desvanece un paso más, sean cuales sean sus vecinas."
why.arrangement: "Con esta regla, eso depende también de cómo están colocadas."
why.dying: "Se desvanece antes de desaparecer, así que debe estar sombreada como moribunda, no vacía."
task.complete.prompt: "Añade el menor número posible de células vivas para formar una vida estática."
task.complete.hint: "Todas las células vivas deben sobrevivir y no puede nacer ninguna."
task.complete.answer: {one: "Hay que añadir {n} célula.", other: "Hay que añadir {n} células."}
task.complete.already: "Ya es una vida estática, así que no hay que añadir ninguna célula."
task.complete.unproved: "Quizá sea posible con menos."
task.parent.prompt: "Ve hacia atrás: dibuja una generación 0 que se convierta exactamente en esta generación 1."
task.parent.hint: "Cada célula viva de la generación 1 ha sobrevivido o acaba de nacer. Comprueba tu dibujo calculando la generación siguiente."
task.parent.answer: {one: "Este predecesor tiene {n} célula.", other: "Este predecesor tiene {n} células."}
task.solver.unique: "Es la única solución dentro de esta cuadrícula."
task.solver.only-sparsest: "Hay otras soluciones dentro de esta cuadrícula, pero todas tienen más células."
task.solver.many: "Hay otras soluciones dentro de esta cuadrícula."
task.solver.undecided: "Puede haber otras soluciones dentro de esta cuadrícula."
task.solver.none: "No se ha encontrado ninguna solución dentro de esta cuadrícula."
task.design.still-life: "Inventa una vida estática: un patrón que nunca cambia."
task.design.oscillator: "Inventa un oscilador: un patrón que cambia y luego reaparece."
task.design.spaceship: "Inventa una nave espacial: un patrón que reaparece en otro lugar."
task.design.dies: "Inventa un patrón que se extinga por completo."
task.design.methuselah: "Inventa un matusalén: como mucho 20 células que tarden 100 generaciones o más en estabilizarse."
task.design.settles: "Inventa un patrón que cambie durante un tiempo y luego se estabilice."
task.design.gun: "Inventa un cañón: un patrón que se queda en su sitio y lanza naves espaciales."
task.design.puffer: "Inventa una locomotora: un patrón que se desplaza y deja restos a su paso."
task.design.period: "Su periodo debe ser {period}."
task.design.hint: "Empieza con algo pequeño, calcula la generación siguiente y cambia las células de una en una."
task.design.answer:
  one: "Cualquier patrón que haga esto es correcto; se muestra un ejemplo."
  other: "Cualquier patrón que haga esto es correcto; se muestran {n} ejemplos."
task.design.none: "No se ha encontrado ningún ejemplo que quepa en esta cuadrícula."
task.example: "Por ejemplo:"
task.mistake.brief: "fila {row}, columna {column}"
task.name.hint: "Un patrón conserva su nombre aunque se gire o se refleje."
task.choice.next: "¿Cuál es la generación siguiente? Marca una."
task.choice.period: "¿Tras cuántas generaciones vuelve a verse igual este patrón por primera vez? Marca una opción."
task.choice.class: "¿Qué hace este patrón? Marca una opción."
task.choice.name: "¿Cómo se llama este patrón? Marca una opción."
task.choice.right: "La correcta es la {letter}."
task.choice.wrong: "{letters}: {mistake}."
slip.births: "se han olvidado los nacimientos"
slip.in-turn: "las células se han cambiado una a una, no todas a la vez"
slip.at-once: "las células se han cambiado todas a la vez, no una a una"
slip.diagonals: "no se han contado las vecinas en diagonal"
slip.itself: "cada célula viva se ha contado como vecina de sí misma"
slip.overcrowding: "se ha olvidado la superpoblación"
slip.loneliness: "se ha olvidado la soledad"
slip.deaths: "han nacido células, pero no ha muerto ninguna"
slip.period.start: "se ha contado también la generación 0"
slip.period.short: "no se ha contado el último paso"
slip.period.double: "se ha pasado por alto la primera repetición"
slip.period.both: "se ha pasado por alto la primera repetición y se ha contado la generación 0"
slip.period.half: "la forma a mitad de camino se ha tomado por la misma"
slip.class.unchanged: "no se han visto las células que cambian"
slip.class.miscounted: "se han contado mal las vecinas"
slip.class.moved: "no se ha visto que cambia de lugar"
slip.class.place: "se ha confundido quedarse en el sitio con desplazarse"
slip.class.part: "se ha tomado una parte o unos pocos pasos por el todo"
slip.class.early: "no se ha seguido el tiempo suficiente"
slip.name: "se ha confundido con un patrón parecido"
task.match.next: "Escribe debajo de cada patrón la letra de su generación siguiente."
task.match.period: "Escribe debajo de cada patrón la letra de su periodo."
task.match.class: "Escribe debajo de cada patrón la letra de su tipo."
task.match.name: "Escribe debajo de cada patrón la letra de su nombre."
task.match.partners: "Generaciones siguientes"
task.match.shared: "Una letra puede usarse más de una vez."
task.population.work: "Calcula cada generación y cuenta sus células vivas."
task.population.count: "Cuenta las células vivas de cada generación."
task.population.run: "Ejecuta este patrón en un ordenador y anota su número de células vivas."
task.population.answer: "Las poblaciones son {list}."
task.table.prompt: "Completa la tabla."
task.table.hint: "Cuenta fila a fila para no saltarte ninguna célula."
task.plot.prompt: "Completa la tabla y después dibuja los puntos y únelos."
task.plot.hint: "Cada columna de la tabla es un punto: avanza hasta su generación y sube hasta su número de células."

# Marking: what an answer came to
slip.carried: "se arrastró un error anterior, y este paso era correcto"
slip.copied: "el patrón se copió sin cambios"
slip.only-live: "solo se contó en las células vivas"
slip.forwards: "el patrón se calculó hacia delante, no hacia atrás"
slip.extra-cells: "el dibujo da el patrón, pero con células de más"
slip.changes: "el dibujo aún cambia en la siguiente generación"
slip.too-many: "es estable, pero bastan menos células"
slip.other-class: "el patrón dibujado es de otra clase"
slip.other-period: "la clase es correcta, pero no el periodo"
marks.in-the-text: "En el texto"
marks.table: "Tabla"
marks.plot: "Gráfica"

# Marking: the mark book and the scores
marks.name: "Nombre"
marks.exercise: "Ejercicio"
marks.answer: "Respuesta"
marks.score: "Puntos"
marks.comment: "Comentario"
marks.total: "Total"
marks.out-of: "Sobre"
marks.percent: "Porcentaje"
marks.to-score: "Por puntuar"
marks.sheet: "Hoja"
marks.file: "Archivo"
marks.note: "Observación"
marks.absent: "sin entregar"
marks.drawing: "(un dibujo: ver el informe)"
marks.other-version: "(de otra versión de la pregunta)"

# Marking: the report and the feedback sheets

# Slides, and enlarging and saving a figure
player.present: "Presentar"
player.slides: "Diapositivas"
player.slide-previous: "Diapositiva anterior"
player.slide-next: "Diapositiva siguiente"
player.slide-hint: "Pista"
player.slide-answer: "Ver respuesta"
player.slide-hide-answer: "Ocultar respuesta"
player.slide-notes: "Notas"
player.slide-keys: "← → pasar · P reproducir · S paso · H pista · B pantalla negra · F pantalla completa · Esc salir"
player.full-screen: "Pantalla completa"
player.close-view: "Volver a la página"
player.enlarge: "Ampliar"
player.enlarged: "Figura ampliada"
player.save-figure: "Guardar como imagen"
player.save-as: "Guardar como {format}"
player.not-saved: "Este navegador no ha podido crear el archivo. Prueba otro formato."

# The player and exercises on screen
player.play: "Reproducir"
player.pause: "Pausa"
player.back: "Retroceder un paso"
player.forward: "Avanzar un paso"
player.generation: "Generación"
player.status: "Generación {generation} · Población {population}"
player.status-in-question: "Generación {generation}"
player.thousands: " "
player.speed: "Velocidad"
player.counts: "Vecinas"
player.counts-help: "Mostrar cuántas vecinas vivas tiene cada célula"
player.edit: "Editar"
player.edit-help: "Pulsa las células para cambiarlas y luego reproduce."
player.zoom-in: "Acercar"
player.zoom-out: "Alejar"
player.reset: "Restablecer"
player.clear: "Borrar"
player.copy: "Copiar"
player.copied: "Copiado. Pégalo en una lección."
player.copy-by-hand: "Copia esto y pégalo en una lección."
player.draw: "Dibujar"
player.draw-help: "Pulsa o arrastra para cambiar células"
player.select: "Elegir"
player.select-help: "Encuadra células para moverlas, girarlas o eliminarlas"
player.move: "Mover"
player.move-help: "Arrastra para ver otra parte de la cuadrícula"
player.mark: "Marcar"
player.mark-help: "Pulsa o arrastra para recuadrar células en la figura"
player.rotate: "Girar"
player.flip: "Reflejar"
player.delete: "Eliminar la selección"
player.fit: "Mostrar todo"
player.turned: "Girado"
player.flipped: "Reflejado"
player.deleted: "Eliminado"
player.selected: "Selección: {width} por {height}, desde la fila {row}, columna {column}"
player.drawing-grid: "Cuadrícula. Las flechas eligen una célula e Intro la cambia. Mayús con las flechas selecciona. R gira, F refleja y Supr elimina."
player.undo: "Deshacer"
player.redo: "Rehacer"
player.start-here: "Empezar aquí"
player.start-here-help: "Convertir esta generación en tu dibujo"
player.running: "Para cambiar células, pulsa Restablecer o Empezar aquí."
player.restored: "Este es tu dibujo de la última vez."
player.set-aside: "La lección ha cambiado. Deshacer recupera tu dibujo."
player.not-kept: "Este navegador no puede guardar tu dibujo. Cópialo antes de salir."
player.counts-hidden: "Acerca para ver los números."
player.too-large: "El patrón ha crecido demasiado para continuar aquí."
player.grid: "Cuadrícula. Las flechas eligen una célula y la barra espaciadora la cambia."
player.cell: "Fila {row}, columna {column}: {state}"
player.alive: "viva"
player.dead: "muerta"
player.dying: "moribunda"
player.circled: "rodeada"
player.answer: "Tu respuesta"
player.check: "Comprobar"
player.right: "¡Correcto!"
player.wrong: "Todavía no. Inténtalo de nuevo."
player.wrong-cells: "Todavía no. Células equivocadas: {n}."
player.wrong-outcome: "Todavía no. En la generación siguiente, las células marcadas salen mal: {n} en total."
player.wrong-beyond: "Todavía no. En la generación siguiente nacen células fuera de la cuadrícula."
player.wrong-period: "Todavía no. Su periodo es {period}."
player.too-many: "Casi. Se puede hacer con menos células."
player.unanswered: "Escribe primero tu respuesta."
player.undecided: "Esta página no puede saber qué hace tu patrón. Pregunta a tu docente."
player.axes: "Ejes. Las flechas izquierda y derecha eligen una generación, arriba y abajo mueven su punto y Supr lo borra."
player.no-point: "sin punto"

# Keeping work and handing it in
