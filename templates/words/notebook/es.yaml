# Model-translated from en.yaml.

# Everywhere
close: Cerrar
cancel: Cancelar

# The page
bar.lessons: Lecciones
bar.undo: Deshacer
bar.redo: Rehacer
bar.edition: Edición
bar.student: Alumnado
bar.teacher: Docente
bar.view: Vista
bar.notebook: Cuaderno
bar.markdown: Markdown
bar.paper: Papel
bar.print: Imprimir…
history.changed: Esa lección se ha cambiado después en otro sitio, así que se queda como está.
problem.error: Error
problem.warning: Revisa
problem.line: "línea {n}"
problem.show: Mostrar
problem.fix: "Cambiar por «{text}»"
cell.text: Texto
cell.question: Pregunta
cell.secret: Solo en la edición del docente
cell.pageBreak: Página nueva
cell.figure: Figura
cell.exercise: Ejercicio
cell.definition: Patrón oculto
cell.aside: No se imprime aquí
cell.has-answer: La respuesta está en la edición del docente
cell.key: Solución
cell.working: Calculando…
cell.add: Añadir debajo
cell.add-above: Añadir encima…
cell.menu: Mover, copiar o eliminar
cell.edit: Editar
cell.edit-words: Escribir pistas y respuestas
cell.up: Subir
cell.down: Bajar
cell.duplicate: Duplicar
cell.copy: Copiar
cell.delete: Eliminar
cell.copied: Copiado. Elige Pegar donde añadas algo, en cualquier lección.
cell.deleted: Eliminado.
add.title: Añadir a la lección
add.words: Textos e imágenes
add.figures: Figuras
add.exercises: Ejercicios
add.text: Texto
add.heading: Título
add.list: Lista
add.table: Tabla
add.picture: Imagen
add.equation: Ecuación
add.note: Nota
add.teacher: Nota del docente
add.page-break: Página nueva
add.question: Pregunta
add.choices: Casillas
add.exercise: Ejercicio
add.paste: Pegar
add.more: Más…
new.question: Escribe aquí la pregunta.
new.answer: Escribe aquí la respuesta.
new.right: La respuesta correcta
new.wrong: Una respuesta incorrecta
new.item: "Elemento {n}"
new.column: "Columna {n}"
new.note: Algo que recordar.
new.teacher: El alumnado no ve esto.

# Course
course.lessons: Lecciones
course.course: Curso
course.new: Nueva lección
course.menu: "Más para «{title}»"
course.rename: Cambiar el nombre
course.duplicate: Duplicar
course.copy: "{title} (copia)"
course.up: Subir
course.down: Bajar
course.close-gaps: Numerar sin saltos
course.delete: Eliminar
course.deleted: "Se ha eliminado «{title}»."
course.undo: Deshacer
course.unsaved: La lección aún no está guardada, así que no se ha cambiado nada.
course.add-summary: Añadir un resumen
course.welcome: Te damos la bienvenida a lifedoc
course.invitation: Tú escribes y dibujas. lifedoc calcula las imágenes y las respuestas. ¿Qué quieres hacer?
course.blank: Lección en blanco
course.blank.about: Una página vacía para tus textos y patrones.
course.worksheet: Ficha de ejercicios
course.worksheet.about: Las reglas y cuatro ejercicios para imprimir, con soluciones.
course.quiz: Prueba
course.quiz.about: Cada estudiante puede tener otros patrones, y tú todas las soluciones.
course.bundled: Curso ya hecho
course.bundled.about: Lecciones desde las cuatro reglas hasta la computación, en inglés.
settings: Ajustes
settings.scope: Ajustes para
settings.lesson: Esta lección
settings.course: Todo el curso
settings.lesson.help: Lo que no cambies sigue al curso.
settings.course.help: Para toda lección que no tenga su propio ajuste.
settings.inherited: "{value} (como en el curso)"
settings.default: "{value} (predeterminado)"
settings.done: Listo
settings.unreadable: No se pueden leer estos ajustes. Corrige su texto o vacíalo para empezar de nuevo.
settings.text: Los ajustes como texto
settings.apply: Usar este texto
settings.title: Título
settings.summary: Resumen
settings.summary.help: Una frase bajo el título.
settings.author: Autoría
settings.ages: Edades
settings.ages.help: Por ejemplo, 11–14.
settings.minutes: Minutos
settings.minutes.help: Cuánto dura la lección.
settings.lang: Idioma
settings.lang.help: El de los rótulos, tareas y soluciones de lifedoc.
settings.paper: Papel
settings.paper.a4: A4
settings.paper.letter: Carta
settings.theme: Colores
settings.theme.help: El blanco y negro va bien para fotocopiar.
settings.theme.colour: Color
settings.theme.mono: Blanco y negro
settings.text-size: Tamaño del texto
settings.text-size.help: Las figuras crecen con él.
settings.text-size.small: Pequeño
settings.text-size.normal: Normal
settings.text-size.large: Letra grande
settings.name-line: Nombre y fecha
settings.name-line.help: Una línea para ellos al principio de la hoja.
settings.name-line.unset: Si hay ejercicios
settings.name-line.true: Siempre
settings.name-line.false: Nunca
settings.self-check: Autocorrección
settings.self-check.help: La página web corrige las respuestas, así que contiene las soluciones.
settings.self-check.true: Activada
settings.self-check.false: Desactivada
settings.rule: Regla
settings.rule.help: Un nombre como HighLife, o cifras como B36/S23.

# Saving
saving.saved: ✓ Guardado
saving.saving: Guardando…
saving.failed: Sin guardar
saving.stopped: lifedoc se ha detenido.
saving.restart: Vuelve a abrir lifedoc para continuar.
saving.all-saved: Todo tu trabajo está guardado.
saving.cannot: "No se puede guardar «{name}»."
saving.kept: Este navegador conserva tu texto hasta que se pueda guardar.
saving.not-kept: Descarga tu texto antes de cerrar esta página.
saving.download: Descargar mi texto
saving.retry: Reintentar
saving.still-failing: Sigue sin funcionar.
saving.busy: Otro programa está escribiendo en el archivo.
saving.too-large: Es demasiado grande para lifedoc.
saving.recovered: "Se han recuperado y guardado tus cambios en «{name}»."
saving.other-version: otra versión
saving.collided: "«{name}» se ha cambiado en el mismo punto aquí y en otro sitio. No se pierde nada: conserva tu texto, y el otro está en «{other}»."
saving.open-other: Abrir la otra versión
saving.made-again: "«{name}» se ha eliminado o renombrado en otro sitio. Se ha vuelto a crear para conservar tu texto nuevo."
saving.utf8: "«{name}» se guarda ahora en UTF-8, porque su codificación anterior no admitía tu texto. No se pierde ninguna letra."

# Text
text.tools: Herramientas de texto
text.placeholder: Escribe aquí…
text.style: Estilo
text.style.p: Texto
text.style.h2: Título
text.style.h3: Subtítulo
text.bold: Negrita
text.italic: Cursiva
text.code: Código
text.link: Enlace
text.bullets: Viñetas
text.numbers: Lista numerada
text.ticks: Casillas
text.right-answer: Marcada
text.table: Tabla
text.formula: Fórmula
text.picture: Imagen
text.fact: Dato
text.source: Editar como Markdown
text.only-source: Esta parte solo se puede editar como Markdown.
text.done: Hecho
text.remove: Quitar
text.comment: Comentario, en ninguna edición
text.footnote: Nota al pie
text.page-break: Página nueva
text.pattern: Un patrón. Haz clic para cambiarlo.
text.add-row: "+ Fila"
text.add-column: "+ Columna"
text.remove-row: Quitar fila
text.remove-column: Quitar columna
text.kind: Recuadro
text.kind.note: "Nota"
text.kind.tip: "Consejo"
text.kind.important: "Importante"
text.kind.warning: "Advertencia"
text.kind.caution: "Atención"
text.kind.hint: "Pista"
text.kind.answer: "Respuesta"
text.kind.teacher: "Para el profesorado"
text.kind.question: Pregunta
text.secret: El alumnado no lo ve.
text.points: Puntos
text.worth: {one: "{n} punto", other: "{n} puntos"}
text.lines: Líneas
text.difficulty: Nivel
text.difficulty.1: Fácil
text.difficulty.2: Medio
text.difficulty.3: Difícil
text.add-hint: "+ Pista"
text.add-answer: "+ Respuesta"
text.link.address: Dirección web
text.link.blocks: O una figura o un ejercicio
text.link.lessons: U otra lección
text.dealt-anew: Al elegirlo, sus células se sortean de nuevo, una vez.
text.math.help: Escribe números y letras, y usa los botones para lo demás. Tab pasa al siguiente hueco.
text.math.own-line: En su propia línea
text.math.fraction: Fracción
text.math.power: Potencia
text.math.index: Subíndice
text.math.root: Raíz cuadrada
text.math.words: Palabras
text.picture.alt: Descripción
text.picture.alt-help: Se lee en voz alta a quien no puede ver la imagen.
text.picture.caption: Pie de imagen
text.picture.width: Anchura
text.picture.own-size: Su propio tamaño
text.picture.as-now: Como ahora
text.picture.share: "{n} % de la línea"
text.fact.help: Un dato se calcula a partir de un patrón y cambia con él.
text.fact.search: Buscar un patrón
text.fact.own: En esta lección
text.fact.catalogue: Patrones conocidos
text.fact.no-pattern: Ningún patrón se llama así.
text.fact.generation: Contar y medir en la generación
text.fact.working: Calculando…
text.facts.name: Nombre
text.facts.class: Tipo de patrón
text.facts.period: Periodo
text.facts.speed: Velocidad
text.facts.direction: Dirección
text.facts.population: Células vivas
text.facts.population-at: "Células vivas en la generación {what}"
text.facts.width: Anchura
text.facts.width-at: "Anchura en la generación {what}"
text.facts.height: Altura
text.facts.height-at: "Altura en la generación {what}"
text.facts.lifespan: Generaciones hasta estabilizarse
text.facts.final_population: Células vivas al final
text.facts.max_population: Máximo de células vivas
text.facts.max_generation: Generación del máximo
text.facts.census: Lo que deja
text.facts.count: "Cuántos deja: {what}"
text.facts.apgcode: Código de catálogo
text.facts.rule: Regla
text.facts.discoverer: Descubierto por
text.facts.year: Año del descubrimiento
text.facts.solutions: Número de soluciones

# Blocks

# Paper
paper.title: "En papel"
paper.a4: "A4"
paper.letter: "Carta"
paper.pages: {one: "{n} página", other: "{n} páginas"}
paper.page: "Página impresa {page} de {n}"
paper.enlarge: "Ampliar"
paper.grey: "Gris"
paper.grey-help: "Ver las páginas en gris, como salen de la fotocopiadora"
paper.no-lesson: "Abra una lección para ver sus páginas impresas."
paper.incomplete: "Faltan las partes con errores. Corríjalas antes de imprimir."
paper.failed: "No se han podido actualizar las páginas."
paper.unreachable: "El programa lifedoc no responde. ¿Sigue abierta su ventana?"
print.title: "Imprimir"
print.nothing: "Aún no hay ninguna lección que imprimir."
print.book-of: {one: "Un libro de {n} lección, con portada e índice", other: "Un libro de {n} lecciones, con portada e índice"}
print.scope: "Qué"
print.scope.lesson: "Esta lección"
print.scope.book: "Todo el curso"
print.edition: "Edición"
print.edition.student: "Ficha del alumnado"
print.edition.teacher: "Solucionario"
print.paper: "Papel"
print.paper.a4: "A4"
print.paper.letter: "Carta"
print.sheets: "Fichas"
print.sheets.same: "La misma para todos"
print.sheets.different: "Una por estudiante"
print.class-size: "Estudiantes"
print.varies: "Cada estudiante recibe una ficha numerada con sus propios patrones aleatorios. Todas van en un solo PDF."
print.never-varies: "Nada es aleatorio en esta lección, así que todas las fichas serían iguales. Para que varíen, dé un patrón aleatorio a un ejercicio."
print.make: "Crear el PDF"
print.making.handout: "Creando el PDF…"
print.making.classSet: {one: "Creando {n} ficha…", other: "Creando {n} fichas…"}
print.making.book: "Creando el libro…"
print.ready: "Su PDF está listo."
print.ready-set.student: "Las fichas están listas. Cree ahora su solucionario: si cambia los ejercicios más tarde, uno nuevo podría no coincidir."
print.ready-set.teacher: "El solucionario está listo. Cada ficha resuelve la del alumnado que lleva el mismo número."
print.warnings: {one: "Un punto que revisar", other: "{n} puntos que revisar"}
print.stopped: "No se ha podido crear el PDF. Esto lo impide:"
print.place: "{file}, línea {line}"
print.open-lesson: "Abrir la lección"
print.again: "Imprimir"
print.open: "Abrir"
print.download: "Descargar"
print.key: "Crear el solucionario"
print.back: "Atrás"
print.done: "Listo"
print.file.book: "Curso"
print.file.lesson: "Lección"
print.file.sheets: {one: "{n} ficha", other: "{n} fichas"}
print.file.key: "solucionario"
