import Dramaturg

EditorPage {
    id: page

    Part {
        note: page.heading.purpose
        title: qsTr("Steps")
        wide: true

        PatternForm {
            pointer: page.pointer
        }
    }
    NotesPart {
        pointer: page.pointer
        titledByName: true
    }
}
