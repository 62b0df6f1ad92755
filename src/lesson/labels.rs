//! The words by which authors mark an answer, a teacher's note or a hint, in the four languages.

pub const HOW_TO_HIDE: &str = "write `> [!ANSWER]` above an answer, `> [!TEACHER]` above a note \
     for the teacher or `> [!NOTE]` above one for students, and start each line with `>`";
pub const TAKEN_FOR_ANSWER: &str =
    "this is taken for an answer or a note, so only the teacher's edition has it";

/// Of two labels, the first is the safer to go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Teacher,
    Answer,
    Hint,
}

const WORDS: [(Label, &str); 3] = [
    (
        Label::Teacher,
        "teacher teachers instructor lehrer lehrerin lehrkraft lehrkräfte lehrerhinweis \
         professeur enseignant enseignante profesor profesora profesorado docente",
    ),
    (
        Label::Answer,
        "answer answers solution solutions spoiler antwort antworten lösung lösungen loesung \
         musterlösung auflösung réponse réponses reponse corrigé corrigés respuesta respuestas \
         solución solucion soluciones solucionario",
    ),
    (
        Label::Hint,
        "hint hints clue hinweis tipp indice pista pistas",
    ),
];
/// Words that may stand beside those in a label.
const FILLERS: &str = "correct right model sample suggested possible expected final key show see \
     reveal click to for only note notes richtige anzeigen zeigen zu zur für die bonne correcte \
     voir afficher la le de du pour correcta ver mostrar el al del para nota notas";
const CLICKS: &str = "details here me expand open hier klicken cliquez ici clic aquí";
/// Fillers too, but not right after them: "Answer the question" is an instruction.
const OBJECTS: &str =
    "the question exercise task problem aufgabe frage exercice ejercicio pregunta";

/// In lower case.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether it is empty, or only asks for a click.
pub fn says_nothing(title: &str) -> bool {
    let is_empty = |word: String| is_among(&word, FILLERS) || is_among(&word, CLICKS);
    words(title).all(is_empty) && !title.contains(|sign: char| sign.is_ascii_digit())
}

impl Label {
    fn named(word: &str) -> Option<Self> {
        let found = WORDS.iter().find(|(_, list)| is_among(word, list));
        found.map(|&(label, _)| label)
    }

    /// What any word of the text names.
    pub fn within(text: &str) -> Option<Self> {
        words(text).filter_map(|word| Self::named(&word)).min()
    }

    /// What the text names, if it says nothing else: "Answer 3", "**Show the solution**".
    pub fn of(text: &str) -> Option<Self> {
        let (mut found, mut follows) = (None, false);
        for word in words(text) {
            let label = Self::named(&word);
            let is_filler = word.chars().count() == 1
                || is_among(&word, FILLERS)
                || (!follows && is_among(&word, OBJECTS));
            if label.is_none() && !is_filler {
                return None;
            }
            follows = label.is_some();
            found = found.into_iter().chain(label).min();
        }
        // In "Answer: 5", more follows the label.
        let rest = text.split_once(':').map_or("", |(_, rest)| rest);
        found.filter(|_| !rest.contains(char::is_alphanumeric))
    }

    /// The same for what comes before a colon: "Answer: it dies".
    pub fn leading(text: &str) -> Option<Self> {
        Self::of(text.split(':').next()?)
    }

    /// The name of its call-out.
    pub fn marker(self) -> &'static str {
        match self {
            Self::Teacher => "teacher",
            Self::Answer => "answer",
            Self::Hint => "hint",
        }
    }
}
