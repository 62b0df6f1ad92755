//! What the headings of a class list mean, in English, German, French and Spanish.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Given,
    Family,
    /// The whole name, or beside one of the two above, the other.
    Name,
    Level,
    /// One that shows its row to be the header, and is not needed.
    Other,
}

// All are in lower case and without accents.
const GIVEN: &str = "first firstname given givenname forename forenames vorname vornamen rufname \
     prenom prenoms pila";
const FAMILY: &str = "last lastname family familyname surname surnames nachname familienname \
     zuname famille apellido apellidos";
const NAME: &str = "name names namen fullname studentname pupilname schulername nom noms nombre \
     nombres pupil pupils student students learner learners child children schuler schulerin \
     schulerinnen kind eleve eleves etudiant etudiante alumno alumna alumnos alumnas alumnado \
     estudiante estudiantes";
const LEVEL: &str = "level levels niveau niveaustufe stufe nivel";
/// They may stand beside those, and change nothing.
const FILLERS: &str = "full legal display of the and s vollstandiger des der und in innen complet \
     de du d l et e completo del la y a o primer segundo 1 2";
const OTHER: &str = "no nr n num number nummer numero id email mail courriel correo class klasse \
     classe clase group gruppe groupe grupo";
/// The first words of a line above or below the names.
const TITLES: &str = "class klasse klassenliste classe clase grupo group gruppe groupe year list \
     liste lista total gesamt summe anzahl";
/// A mark book has these where the names are.
const SUMMARIES: &str = "average,class average,median,total,date,points,points possible,\
     max points,maximum,minimum,durchschnitt,mittelwert,gesamt,summe,datum,punkte,moyenne,\
     moyenne de la classe,bareme,promedio,nota media,fecha,puntos";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfd().filter(|&it| !is_combining_mark(it)).collect();
    let lower = plain.to_lowercase();
    let words = lower.split(|it: char| !it.is_alphanumeric() || it == 'º');
    words
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// A heading with any unknown word, such as "Parent's name", is not about the pupil's name.
pub fn heading(cell: &str) -> Option<Heading> {
    let mut words = words(cell);
    words.retain(|word| !is_among(FILLERS, word));
    let has = |list: &str| words.iter().any(|word| is_among(list, word));
    let has_only = |lists: &[&str]| {
        let is_known = |word: &String| lists.iter().any(|list| is_among(list, word));
        words.iter().all(is_known)
    };
    // "Student 1" and "Student A" stand for pupils, but "Apellido 1" is a heading.
    let is_counted = cell
        .rsplit_once(' ')
        .is_some_and(|(_, end)| end.chars().count() == 1);
    if is_counted && !has(FAMILY) {
        None
    } else if has(LEVEL) && has_only(&[LEVEL, NAME]) {
        Some(Heading::Level)
    } else if has(OTHER) && has_only(&[OTHER, NAME]) {
        Some(Heading::Other)
    } else if words.is_empty() || !has_only(&[GIVEN, FAMILY, NAME]) {
        None
    } else {
        Some(match (has(GIVEN), has(FAMILY)) {
            (true, false) => Heading::Given,
            (false, true) => Heading::Family,
            _ => Heading::Name,
        })
    }
}

pub fn is_name_heading(cell: &str) -> bool {
    matches!(
        heading(cell),
        Some(Heading::Given | Heading::Family | Heading::Name)
    )
}

/// "Kind" and "Child" are surnames too, so one heading among several cells is not always enough.
pub fn is_header(cells: &[String]) -> bool {
    let is_surname = |cell: &&String| ["Kind", "Child", "Last"].contains(&cell.as_str());
    let headings = cells.iter().filter(|cell| heading(cell).is_some()).count();
    let mut names = cells.iter().filter(|cell| is_name_heading(cell));
    names.any(|cell| headings > 1 || cells.len() == 1 || !is_surname(&cell))
}

/// Such as "Class 7b" or "Total: 28".
pub fn is_title(cell: &str) -> bool {
    let words = words(cell);
    let starts_as_one = words.first().is_some_and(|word| is_among(TITLES, word));
    let is_counted = words.len() == 1 || cell.contains(|it: char| it.is_ascii_digit());
    cell.starts_with("# ") || cell.ends_with(':') || (starts_as_one && is_counted)
}

pub fn is_summary(name: &str) -> bool {
    let name = words(name).join(" ");
    SUMMARIES.split(',').any(|known| known == name)
}
