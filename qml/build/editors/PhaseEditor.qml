import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    FieldPresenter {
        id: seam

        pointer: page.pointer + "/seam"
    }
    Part {
        note: page.heading.purpose
        title: qsTr("The phase")
        wide: true

        Form {
            keys: ["minutes", "seam"]
            pointer: page.pointer
        }
        LabelledScript {
            kind: Builder.Statements
            label: qsTr("At its start")
            pointer: page.pointer + "/on_start"
        }
        LabelledScript {
            kind: Builder.Statements
            label: qsTr("At its end")
            pointer: page.pointer + "/on_end"
        }
    }
    Part {
        note: seam.text === "true" ? qsTr("A seam has none, so these have no effect") : qsTr("In each of its minutes")
        title: qsTr("Turns")
        wide: true

        FormRow {
            placeholder: qsTr("a list of actors; everybody by default")
            pointer: page.pointer + "/order"
        }
        FormRow {
            pointer: page.pointer + "/actions"
        }
        LabelledScript {
            kind: Builder.Statements
            label: qsTr("After each turn")
            pointer: page.pointer + "/after_turn"
        }
    }
    DayPart {
        current: page.pointer
    }
    NotesPart {
        pointer: page.pointer
    }
}
