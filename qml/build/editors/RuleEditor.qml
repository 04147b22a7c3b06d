import Dramaturg

EditorPage {
    id: page

    Part {
        note: page.heading.purpose
        title: qsTr("The rule")
        wide: true

        Cards {
            addText: qsTr("Parameter")
            keys: ["type"]
            pointer: page.pointer + "/parameters"
        }
        FormRow {
            label: qsTr("Answer")
            pointer: page.pointer + "/value"
        }
        FormRow {
            label: qsTr("The game answers")
            pointer: page.pointer + "/from_game"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
