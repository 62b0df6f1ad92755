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

# Saving

# Text

# Blocks

# Paper
