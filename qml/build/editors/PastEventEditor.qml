import QtQuick
import Dramaturg

// An event of the backstory.
EditorPage {
    id: page

    Part {
        note: qsTr("It is told in its verb’s words, and changes nothing")
        title: qsTr("What happened")
        wide: true

        FormRow {
            placeholder: qsTr("choose a verb")
            pointer: page.pointer + "/verb"
        }
        FillingRows {
            pointer: page.pointer
            tip: qsTr("Who or what had this part in it")
        }
        FormRow {
            pointer: page.pointer + "/stage"
        }
    }
    Part {
        note: qsTr("Others can hear of it, or read it on a prop that is inscribed with it")
        title: qsTr("Who knows")
        wide: true

        FormRow {
            pointer: page.pointer + "/known_by"
        }
        FormRow {
            label: qsTr("A lie by")
            placeholder: qsTr("nobody: it is true")
            pointer: page.pointer + "/claimed_by"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
