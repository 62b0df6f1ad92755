//! Every message, by its `type`. `notebook/protocol.js` has the same list for the page.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;

use super::{Ask, Notebook};
use crate::diagnostic::Fault;

macro_rules! messages {
    ($($Variant:ident: $Fields:ty,)*) => {
        #[derive(Deserialize)]
        #[serde(tag = "type", rename_all = "camelCase")]
        enum Message {
            $($Variant($Fields),)*
        }

        impl Message {
            fn answer(self, notebook: &Notebook) -> Result<String, Fault> {
                match self {
                    $(Self::$Variant(fields) => reply(fields, notebook),)*
                }
            }
        }
    };
}

messages! {
    // The page
    Start: super::start::Start,
    Outline: super::outline::Outline,
    View: super::view::View,
    NewBlocks: super::new_blocks::NewBlocks,

    // Course
    Course: super::course::ListCourse,
    PlanChange: super::course::PlanChange,
    ChangeFiles: super::course::ChangeFiles,
    Settings: super::course::SettingsForm,
    SetSetting: super::course::SetSetting,

    // Saving
    Read: super::saving::Read,
    Save: super::saving::Save,
    Poll: super::saving::Poll,

    // Text
    Prose: super::text::prose::Prose,
    ProseValues: super::text::values::ProseValues,
    Formula: super::text::formula::Formula,
    AddPicture: super::text::picture::AddPicture,
    AddAttachment: super::text::attachment::AddAttachment,
    Attachment: super::text::attachment::Attachment,
    Targets: super::text::targets::Targets,
    Facts: super::text::facts::Facts,

    // Blocks
    BlockChoices: super::block::BlockChoices,
    EditBlock: super::block::EditBlock,
    BlockCells: super::block::BlockCells,
    DescribeBlock: super::block::DescribeBlock,
    ImportPattern: super::block::ImportPattern,
    SaveFigure: super::block::SaveFigure,

    // Paper
    Pages: super::paper::Pages,
    PrintChoices: super::paper::PrintChoices,
    ClassList: super::paper::ReadClassList,
    Print: super::paper::Print,

    // Sharing
    Share: super::sharing::Share,
    Export: super::sharing::Export,
    Homework: super::sharing::Homework,

    // Marking
    UnpackAnswers: super::marking::UnpackAnswers,
    Mark: super::marking::Mark,
    SaveScores: super::marking::SaveScores,
    ForgetScores: super::marking::ForgetScores,
    MarksFile: super::marking::MarksFile,
    Feedback: super::marking::Feedback,
}

impl Notebook<'_> {
    /// Gives `{"ok": …}`, or `{"fault": {"message": …, "hints": […]}}`.
    pub fn answer(&self, message: &[u8]) -> String {
        let message = serde_json::from_slice::<Message>(message)
            .map_err(|error| Fault::new(format!("the message cannot be read: {error}")));
        match message.and_then(|message| message.answer(self)) {
            Ok(reply) => reply,
            Err(Fault { message, hints, .. }) => {
                json!({ "fault": { "message": message, "hints": hints } }).to_string()
            }
        }
    }
}

fn reply(fields: impl Ask, notebook: &Notebook) -> Result<String, Fault> {
    let reply = BTreeMap::from([("ok", fields.answer(notebook)?)]);
    serde_json::to_string(&reply).map_err(|error| Fault::new(error.to_string()))
}
