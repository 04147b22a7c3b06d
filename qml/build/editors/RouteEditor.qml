import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    Part {
        note: qsTr("The fewest jumps over open exits. A verb takes it by its “Route”.")
        title: qsTr("The way")
        wide: true

        FormRow {
            placeholder: qsTr("where the event happens")
            pointer: page.pointer + "/from"
        }
        FormRow {
            pointer: page.pointer + "/to"
        }
        FormRow {
            label: qsTr("Most jumps")
            placeholder: qsTr("no limit; the start is jump 1")
            pointer: page.pointer + "/limit"
        }
        Form {
            keys: ["limits_plan", "keeps_length"]
            pointer: page.pointer
        }
    }
    Part {
        id: stops

        note: qsTr("Before it leaves the stage that it has “reached”")
        title: qsTr("At each stop")

        ScriptRows {
            kind: Builder.Statements
            pointer: page.pointer + "/at_stop"
            width: stops.room
        }
    }
    Part {
        id: landing

        note: qsTr("Unless this stops it, the verb’s effects follow")
        title: qsTr("On landing")

        ScriptRows {
            kind: Builder.Statements
            pointer: page.pointer + "/on_landing"
            width: landing.room
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
