//! What a question leaves in the students' folder, hidden files included.

use crate::course::Course;

#[test]
fn only_the_teachers_folder_keeps_a_questions_search_and_data() {
    let course = Course::page(
        "> [!QUESTION]\n> ```life solve\n> goal: parent\n>\n> OOO\n> ```\n>\n\
         > ```life plot\n> pattern: toad\n> ```\n",
    );
    let outputs = course.outputs();
    for ending in [".found", ".csv"] {
        let kept: Vec<_> = outputs
            .keys()
            .filter(|path| path.ends_with(ending))
            .collect();
        assert!(
            kept.len() == 1 && kept[0].starts_with("teacher/"),
            "{kept:?}"
        );
    }
}
