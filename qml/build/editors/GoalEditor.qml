import Dramaturg

EditorPage {
    id: page

    Part {
        note: page.heading.purpose
        title: qsTr("The goal")
        wide: true

        LabelledScript {
            label: qsTr("Reached when")
            pointer: page.pointer + "/when"
        }
        FormRow {
            placeholder: qsTr("every verb")
            pointer: page.pointer + "/lexicon"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
