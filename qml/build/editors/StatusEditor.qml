import Dramaturg

EditorPage {
    id: page

    Part {
        note: qsTr("Add “Give a status” to any effects")
        title: qsTr("The status")
        wide: true

        FormRow {
            placeholder: qsTr("such as: ailments")
            pointer: page.pointer + "/slot"
        }
        FormRow {
            placeholder: qsTr("such as: fevers")
            pointer: page.pointer + "/category"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
