import Dramaturg

EditorPage {
    id: page

    Part {
        note: qsTr("See how often it is met in Storyboard (Ctrl+5).")
        title: qsTr("The aim")
        wide: true

        AimForm {
            pointer: page.pointer
        }
    }
    NotesPart {
        pointer: page.pointer
        titledByName: true
    }
}
